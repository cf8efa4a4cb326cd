package app.metes.workbench.review;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.record.Comment;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Edit;
import app.metes.model.record.Entry;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.model.record.WorkingCopy;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.Signer;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.seal.reply.ReplyFile;
import app.metes.seal.reply.SignedReply;
import app.metes.store.FiledReport;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.assess.MaskSecrets;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a reviewer's signed reply in the engagement, and opens a disagreement for each objection in it. */
public record MergeReply(Engagement engagement) {
    private static final String UNCHANGED = " Nothing was merged.";

    /**
     * @param comments those that the engagement did not hold
     * @param lapsed how many marks among them are about something that has changed since
     * @param disagreements which the objections become
     */
    public record Brought(
            SignatureCheck signature,
            String reviewer,
            List<Comment> comments,
            int lapsed,
            List<Disagreement> disagreements) {
        public String summary() {
            return "It holds " + WriteReply.tally(comments) + "."
                    + (lapsed == 0
                            ? ""
                            : " Of the marked items, " + lapsed + (lapsed == 1 ? " has" : " have")
                                    + " changed since the bundle was written.");
        }
    }

    private record Planned(Brought brought, List<Edit> edits) {}

    /** What {@link #run} would do. Nothing is changed. */
    public Brought preview(Path path, Trust trust, Progress progress) {
        return plan(path, trust, progress).brought();
    }

    /** It cannot be undone. */
    public Brought run(Path path, Trust trust, Progress progress) {
        Planned planned = plan(path, trust, progress);
        engagement.file().takeIn("Merge the reply of " + planned.brought().reviewer(), planned.edits());
        return planned.brought();
    }

    /** @param subject starts the sentence */
    static void refuseAssessor(Engagement engagement, String assessment, Signer signer, String subject) {
        if (engagement
                .file()
                .reports()
                .newest(assessment)
                .flatMap(pdf -> PdfVerifier.verify(pdf, Trust.NOBODY).signatureOf(SignerRole.ASSESSOR))
                .filter(signature -> signer.equals(signature.signer()))
                .isPresent()) {
            throw new BadInput(subject
                    + " the key that signed this report as its assessor. A reply needs the reviewer's own key.");
        }
    }

    private Planned plan(Path path, Trust trust, Progress progress) {
        Snapshot records = engagement.snapshot();
        WorkingCopy.refuseIn(records, "take a reply");
        SignedReply reply = read(path, trust);
        Replies held = Replies.in(records, engagement.file().id(), trust);
        if (held.sound().stream()
                .anyMatch(earlier -> earlier.signer().equals(reply.signer())
                        && earlier.body().equals(reply.body()))) {
            return new Planned(
                    new Brought(reply.signature(), reply.signer().name(), List.of(), 0, List.of()), List.of());
        }
        refuseForeignOrStale(path, reply, held);
        refuseAssessor(engagement, reply.body().assessment(), reply.signer(), path + " was signed with");
        Replies arriving = new Replies(List.of(reply), List.of());
        if (arriving.reviewerAlteredBy(
                        new MaskSecrets(engagement).masking(records, MaskSecrets.Purpose.SIGNING, progress)::mask)
                .isPresent()) {
            throw new BadInput(path
                    + " holds one of this engagement's secrets, and signed words cannot be masked. Ask the reviewer to take it out and sign again."
                    + UNCHANGED);
        }
        Set<List<Object>> known =
                held.said().stream().map(Replies.Said::identity).collect(Collectors.toSet());
        List<Replies.Said> fresh = arriving.said().stream()
                .filter(said -> !known.contains(said.identity()))
                .toList();
        ReviewQueue queue = ReviewQueue.of(new Assess(engagement).of(records, revisionOf(reply, records), progress));
        Iterator<Key> keys = records.nextKeys(Section.DISAGREEMENTS).iterator();
        List<Disagreement> opened = fresh.stream()
                .filter(said -> said.comment().mark() == Comment.Stance.OBJECT)
                .map(said -> disagreement(keys.next(), said, queue))
                .toList();
        List<Comment> comments = fresh.stream().map(Replies.Said::comment).toList();
        long lapsed = comments.stream()
                .filter(comment -> comment.mark() != null
                        && queue.find(comment.about())
                                .filter(item -> item.seen().equals(comment.seen()))
                                .isEmpty())
                .count();
        return new Planned(
                new Brought(reply.signature(), reply.signer().name(), comments, (int) lapsed, opened),
                Stream.<Entry>concat(Stream.of(reply.stored()), opened.stream())
                        .<Edit>map(Edit.Add::new)
                        .toList());
    }

    private static SignedReply read(Path path, Trust trust) {
        try {
            return ReplyFile.read(path, trust);
        } catch (BadInput unsound) {
            throw new BadInput(unsound.problem() + UNCHANGED + " Ask the reviewer for a fresh copy.", unsound);
        }
    }

    private void refuseForeignOrStale(Path path, SignedReply reply, Replies held) {
        if (!reply.body().engagement().equals(engagement.file().id())) {
            throw new BadInput(path + " is a reply about another engagement." + UNCHANGED
                    + " Open the engagement whose bundle was reviewed.");
        }
        Map<String, FiledReport> issues = new LinkedHashMap<>();
        engagement
                .file()
                .reports()
                .list()
                .reversed()
                .forEach(report -> issues.putIfAbsent(report.assessment(), report));
        FiledReport reviewed = issues.get(reply.body().assessment());
        if (reviewed == null) {
            throw new BadInput(path + " is a reply to a report that was not signed from " + engagement.path() + "."
                    + UNCHANGED + " Merge the copy that signed it first.");
        }
        if (!List.copyOf(issues.values()).getLast().head().equals(reviewed.head())) {
            throw new BadInput(
                    path + " is stale: it answers the report of " + English.time(reviewed.filedAt())
                            + ", and a later one has been signed since." + UNCHANGED
                            + " Send the reviewer the new bundle. They keep their marks by merging their old working copy into the new one.");
        }
        if (held.sound().stream()
                .anyMatch(earlier -> earlier.signer().equals(reply.signer())
                        && earlier.body().written().isAfter(reply.body().written()))) {
            throw new BadInput(path + " is stale: a later reply from "
                    + reply.signer().name() + " is merged already." + UNCHANGED);
        }
    }

    private @Nullable Key revisionOf(SignedReply reply, Snapshot records) {
        return engagement
                .file()
                .reports()
                .newest(reply.body().assessment())
                .flatMap(pdf -> PdfFiles.handOverIn(pdf, "The filed PDF"))
                .flatMap(signed ->
                        records.find(Revision.class, signed.assessment().revision()))
                .map(Revision::key)
                .orElse(null);
    }

    private static Disagreement disagreement(Key key, Replies.Said said, ReviewQueue queue) {
        Comment comment = said.comment();
        String title = queue.titles().getOrDefault(comment.about(), comment.about());
        return new Disagreement(
                key,
                queue.disputable(comment.about()),
                "A reviewer objects to “" + English.clip(title, 120) + "”.",
                comment.disputes(),
                said.material(),
                said.objection(),
                List.of(),
                null,
                List.of());
    }
}
