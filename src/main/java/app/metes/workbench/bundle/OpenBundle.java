package app.metes.workbench.bundle;

import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.HandOver;
import app.metes.model.record.Comment;
import app.metes.model.record.Dependency;
import app.metes.model.record.Edit;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.model.record.WorkingCopy;
import app.metes.seal.bag.Bag;
import app.metes.seal.bag.BagReader;
import app.metes.seal.bag.BundleCheck;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfFiles;
import app.metes.store.EngagementFile;
import app.metes.workbench.Engagement;
import app.metes.workbench.review.Replies;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks a bundle, and gives a read-only engagement over it that lives in memory. */
public final class OpenBundle {
    /**
     * @param engagement the caller closes it; a redacted copy stands in for its original there
     */
    public record Opened(Engagement engagement, BundleCheck check, HandOver handOver, byte[] pdf) {}

    /** An altered bundle opens too, with its problems in the check, so long as its verdicts can be recomputed. */
    public Opened run(Path path, Trust trust, char @Nullable [] passphrase, Progress progress) {
        try (BagReader bag = BagReader.open(path, passphrase)) {
            var examination = new BundleExamination(bag, trust, progress);
            Supplier<BadInput> refusal = () -> new BadInput(path + " cannot be opened. "
                    + String.join(" ", examination.result().problems()));
            HandOver signed = examination.signedAssessment(null).orElseThrow(refusal);
            Engagement engagement = holderFor(signed, bag, examination, path);
            try {
                show(
                        examination
                                .recompute(signed, engagement)
                                .orElseThrow(refusal)
                                .records(),
                        signed,
                        bag.bytes(Bag.PDF).orElseThrow(),
                        examination.standIns(),
                        engagement);
            } catch (RuntimeException e) {
                engagement.close();
                throw e;
            }
            return new Opened(
                    engagement, examination.result(), signed, bag.bytes(Bag.PDF).orElseThrow());
        } catch (IOException e) {
            throw new BadInput(path + " cannot be read as a bundle: " + e.getMessage() + ".", e);
        }
    }

    /** @param pdf one whose verdicts are to be compared, in place of the bundle's own */
    static BundleCheck check(
            Path path, byte @Nullable [] pdf, Trust trust, char @Nullable [] passphrase, Progress progress) {
        try (BagReader bag = BagReader.open(path, passphrase)) {
            var examination = new BundleExamination(bag, trust, progress);
            examination.signedAssessment(pdf).ifPresent(signed -> {
                try (Engagement holder = holderFor(signed, bag, examination, path)) {
                    examination.recompute(signed, holder);
                }
            });
            return examination.result();
        } catch (IOException e) {
            return BundleCheck.unreadable(path + " cannot be read as a bundle: " + e.getMessage() + ".");
        }
    }

    /** With the bundle's history where that leads to the signed records, and empty otherwise. */
    private static Engagement holderFor(HandOver signed, BagReader bag, BundleExamination examination, Path path) {
        Optional<EngagementFile> file = historyOf(bag, path);
        if (file.isPresent()
                && file.get().isAsReportedAt(signed.head())
                && file.get().snapshot().reported().equals(signed.records())) {
            return new Engagement(file.get());
        }
        file.ifPresent(EngagementFile::close);
        examination.problem("Changed: " + Bag.HISTORY + " does not lead to the records in the signed PDF.");
        return new Engagement(EngagementFile.inMemory(path, Engagement.defaultAuthor()));
    }

    private static Optional<EngagementFile> historyOf(BagReader bag, Path path) {
        try {
            return Optional.of(BundleHistory.load(bag.bytes(Bag.HISTORY).orElse(new byte[0]), path));
        } catch (IOException | RuntimeException damaged) {
            return Optional.empty();
        }
    }

    /** Makes the engagement's records those that were judged. What is absent becomes a dependency, so it cannot flatter. */
    private static void show(
            Snapshot judged, HandOver signed, byte[] pdf, Map<String, String> standIns, Engagement engagement) {
        Snapshot held = engagement.snapshot();
        List<Edit> edits = new ArrayList<>();
        judged.entries().forEach(entry -> edits.add(Edit.put(held, entry)));
        List<Evidence> absent = signed.records().evidence().stream()
                .filter(item -> judged.find(Section.EVIDENCE, item.label()).isEmpty())
                .toList();
        absent.stream()
                .filter(item -> held.find(Section.EVIDENCE, item.label()).isPresent())
                .forEach(item -> edits.add(new Edit.Remove(item)));
        if (!absent.isEmpty()) {
            Dependency owed = Records.blank(Dependency.class, judged.nextKey(Section.DEPENDENCIES));
            owed = Records.with(
                    owed,
                    Dependency::material,
                    absent.stream().anyMatch(item -> !item.format().equals(Evidence.ATTACHMENT)));
            owed = Records.with(owed, Dependency::prevents, "Recomputing the verdicts that rested on it.");
            edits.add(new Edit.Add(Records.with(
                    owed,
                    Dependency::missing,
                    "Not in the bundle: " + absent.stream().map(Evidence::name).collect(Collectors.joining(", "))
                            + ".")));
        }
        Set<Entry> shared =
                Set.copyOf(Replies.in(held, signed.engagement(), Trust.NOBODY).withAnswers(held));
        List<Comment> comments = held.all(Comment.class);
        comments.stream()
                .filter(comment -> !shared.contains(comment))
                .forEach(withoutItsWords -> edits.add(new Edit.Remove(withoutItsWords)));
        String assessment = PdfFiles.assessmentDigest(pdf, Bag.PDF).orElseThrow();
        edits.add(Edit.put(
                held,
                new WorkingCopy(
                        WorkingCopy.KEY,
                        assessment,
                        signed.assessment().revision(),
                        standIns,
                        comments.stream().map(Comment::label).toList())));
        engagement.file().takeIn("Open the bundle", edits);
        // Filed under today's head, so that no purge in the history keeps it out.
        engagement.file().reports().file(assessment, engagement.file().head(), pdf);
        engagement.file().freeze();
    }
}
