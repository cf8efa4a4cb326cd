package app.metes.workbench.compare;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Records;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.Issue;
import app.metes.seal.bag.Bag;
import app.metes.seal.bag.BagReader;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.Signer;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.workbench.Engagement;
import app.metes.workbench.FileKind;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.handover.ReadIssues;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the assessments that two PDFs embed. It needs no engagement, and judges nothing again. */
public final class CompareIssues {
    /**
     * One side of a comparison.
     *
     * @param sha256 of the embedded assessment; null for records that are in no PDF yet
     * @param signer null for a draft
     */
    public record Source(
            HandOver handOver,
            @Nullable String sha256,
            @Nullable Signer signer) {
        /** A PDF, or the one that a bundle holds. */
        public static Source read(Path path, Function<Path, char[]> passphrase) {
            return of(pdfAt(path, passphrase), path.toString());
        }

        /** Refuses a PDF that was altered. A draft has no signature to break. */
        public static Source of(byte[] pdf, String name) {
            PdfCheck check = PdfVerifier.verify(pdf, Trust.NOBODY);
            if (!check.problems().isEmpty()) {
                throw new BadInput(name + " is " + check.state().id() + ", so it was not compared. "
                        + String.join(" ", check.problems()));
            }
            return new Source(
                    PdfFiles.handOverIn(pdf, name)
                            .orElseThrow(() -> new BadInput(
                                    name + " embeds no assessment, so it cannot be compared. Give a full report.")),
                    PdfFiles.assessmentDigest(pdf, name).orElseThrow(),
                    check.signatureOf(SignerRole.ASSESSOR)
                            .map(SignatureCheck::signer)
                            .orElse(null));
        }

        private Comparison.Side side() {
            Issue issue = handOver.issue();
            return new Comparison.Side(
                    issue == null ? null : issue.number(),
                    handOver.issued(),
                    handOver.assessment().revision(),
                    handOver.assessment().conclusion(),
                    signer);
        }

        private boolean precedes(Source other) {
            Issue mine = handOver.issue();
            Issue theirs = other.handOver.issue();
            return mine != null
                            && theirs != null
                            && mine.number() != theirs.number()
                            && handOver.engagement().equals(other.handOver.engagement())
                    ? mine.number() < theirs.number()
                    : handOver.issued().isBefore(other.handOver.issued());
        }
    }

    public Comparison run(Source before, Source after) {
        return new Comparison(
                before.side(),
                after.side(),
                notes(before, after),
                Stream.concat(
                                VerdictChanges.between(before.handOver(), after.handOver()).stream(),
                                RecordChanges.between(before.handOver(), after.handOver()).stream())
                        .sorted(Comparator.comparing(Comparison.Change::part))
                        .toList());
    }

    /** For two that come in no order. */
    public Comparison olderFirst(Source one, Source other) {
        return other.precedes(one) ? run(other, one) : run(one, other);
    }

    /** From the last issue to the report that would be signed now. Empty where the engagement holds no such PDF. */
    public Optional<Comparison> sinceLastIssue(Engagement engagement, HandOver today) {
        return new ReadIssues(engagement)
                .lastPdf()
                .map(pdf -> run(Source.of(pdf, "The last issue"), new Source(today, null, null)))
                // That issue may print what has proved to be a secret since.
                .map(found ->
                        Records.with(found, Comparison::changes, new MaskSecrets(engagement).run(found.changes())));
    }

    /** The first of these files that is the issue named, or its bundle. Those that cannot be read at once are passed over. */
    public Optional<Source> find(Issue.Earlier wanted, List<Path> candidates) {
        return candidates.stream()
                .filter(path -> digestAt(path).equals(Optional.of(wanted.sha256())))
                .findFirst()
                .map(path -> Source.read(path, _ -> new char[0]));
    }

    /** Whether the file is a PDF or a bundle that embeds an assessment, and not the one in this PDF. */
    public boolean isAnotherIssue(Path path, byte[] pdf) {
        return digestAt(path)
                .filter(digest -> !PdfFiles.assessmentDigest(pdf, "The PDF").equals(Optional.of(digest)))
                .isPresent();
    }

    private static Optional<String> digestAt(Path path) {
        try {
            FileKind kind = FileKind.of(path);
            return kind == FileKind.PDF || kind == FileKind.BUNDLE
                    ? PdfFiles.assessmentDigest(pdfAt(path, _ -> new char[0]), path.toString())
                    : Optional.empty();
        } catch (BadInput unreadable) {
            return Optional.empty();
        }
    }

    private static byte[] pdfAt(Path path, Function<Path, char[]> passphrase) {
        FileKind kind = FileKind.of(path);
        if (kind == FileKind.PDF) {
            return PdfFiles.read(path);
        }
        if (!kind.isBundle()) {
            throw new BadInput(
                    path + " is not a PDF or a bundle. Give two reports that Metes wrote, or their bundles.");
        }
        try (BagReader bag = BagReader.open(path, kind == FileKind.BUNDLE ? null : passphrase.apply(path))) {
            return bag.bytes(Bag.PDF).orElseThrow(() -> new IOException("its PDF is missing or damaged"));
        } catch (IOException e) {
            throw new BadInput(path + " cannot be read as a bundle: " + e.getMessage() + ".", e);
        }
    }

    private static List<String> notes(Source before, Source after) {
        HandOver was = before.handOver();
        HandOver now = after.handOver();
        Issue.Earlier superseded = now.issue() == null ? null : now.issue().supersedes();
        List<String> notes = new ArrayList<>();
        if (!was.engagement().equals(now.engagement())) {
            notes.add("They come from different engagements, so the same key may name different things.");
        } else if (after.precedes(before)) {
            notes.add("The newer one was given first, so each change reads backwards.");
        } else if (superseded != null
                && before.signer() != null
                && Objects.requireNonNull(now.issue()).superseded().stream()
                        .noneMatch(one -> one.sha256().equals(before.sha256()))
                && !Objects.equals(before.sha256(), after.sha256())) {
            notes.add("The newer one supersedes issue " + superseded.number() + " of "
                    + English.day(superseded.issued()) + ", which is another document than the older one here.");
        }
        if (before.signer() != null
                && after.signer() != null
                && !before.signer().fingerprint().equals(after.signer().fingerprint())) {
            notes.add("They were signed with different keys.");
        }
        if (Stream.of(before, after).anyMatch(side -> side.signer() == null && side.sha256() != null)) {
            notes.add("Nobody has signed the draft, so anyone may have changed it.");
        }
        if (was.rulesVersion() != now.rulesVersion() || was.readersVersion() != now.readersVersion()) {
            notes.add("They were judged by different rules, those of " + was.product() + " and " + now.product()
                    + ". A verdict can differ for that reason alone.");
        }
        return notes;
    }
}
