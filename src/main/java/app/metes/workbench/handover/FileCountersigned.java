package app.metes.workbench.handover;

import app.metes.evidence.Import;
import app.metes.model.BadInput;
import app.metes.model.Digests;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.record.Authority;
import app.metes.model.record.Citation;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Source;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.store.FiledReport;
import app.metes.store.FiledReports;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.EditRecords;
import app.metes.workbench.evidence.ImportEvidence;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a PDF that the owner or a reviewer has signed in the engagement that issued it: an assessment among its reports, and a letter as its authority's evidence. */
public record FileCountersigned(Engagement engagement) {
    /**
     * @param check in which nobody is trusted
     * @param letter null for an assessment
     */
    public record Kept(PdfCheck check, @Nullable SignedLetter letter) {}

    public Kept run(Path path) {
        byte[] pdf = PdfFiles.read(path);
        PdfCheck check = PdfVerifier.verify(pdf, Trust.NOBODY);
        Countersign.requireIntact(check, path);
        Optional<LetterTerms> letter = LetterTerms.in(pdf, path.toString());
        if (letter.isPresent()) {
            return new Kept(check, fileLetter(path, pdf, check, letter.get()));
        }
        Countersign.requireIssued(check, path);
        fileAssessment(path.toString(), pdf, check);
        return new Kept(check, null);
    }

    private SignedLetter fileLetter(Path path, byte[] pdf, PdfCheck check, LetterTerms terms) {
        if (check.signatureOf(SignerRole.OWNER).isEmpty()) {
            throw new BadInput(path + " is a letter of authority that the owner has not signed yet.");
        }
        Key key = terms.authority().key();
        Authority authority = engagement
                .snapshot()
                .find(Authority.class, key)
                .filter(_ -> terms.engagement().equals(engagement.file().id()))
                .orElseThrow(() -> new BadInput(path + " is the letter for authority " + key
                        + " of another engagement, or for one that " + engagement.path() + " no longer has."));
        String digest = Digests.hex(pdf);
        Import.Request request = new Import.Request(
                List.of(),
                authority.revisions().stream().findFirst().orElse(null),
                Source.HOST,
                Evidence.ATTACHMENT,
                0,
                null,
                null,
                null);
        Import.Result imported =
                new ImportEvidence(engagement).run(String.valueOf(path.getFileName()), pdf, request, Progress.NONE);
        if (!imported.refused().isEmpty()) {
            throw new BadInput(imported.refused().getFirst().message());
        }
        Citation citation = new Citation(
                imported.items().getFirst().evidence().name(),
                digest,
                null,
                null,
                false,
                "The signed letter of authority.");
        if (authority.cites().stream().noneMatch(cited -> digest.equals(cited.sha256()))) {
            new EditRecords(engagement)
                    .run(
                            "File the letter of authority " + key,
                            List.of(Edit.set(
                                    authority,
                                    Authority::cites,
                                    Stream.concat(authority.cites().stream(), Stream.of(citation))
                                            .toList())));
        }
        return new ReadLetters(engagement)
                .run().stream()
                        .filter(letter -> letter.sha256().equals(digest))
                        .findFirst()
                        .orElseThrow(() -> new BadInput(
                                path + " was kept as evidence, but it is too large to be checked as a letter."));
    }

    private void fileAssessment(String name, byte[] pdf, PdfCheck check) {
        String assessment =
                PdfFiles.assessmentDigest(pdf, name).orElseThrow(() -> new BadInput(name + " embeds no assessment."));
        FiledReports reports = engagement.file().reports();
        // The assessment alone could be copied into other pages, so the copy must grow from the issued file.
        FiledReport issued = reports.list().stream()
                .filter(report -> report.assessment().equals(assessment))
                .filter(report -> !report.held()
                        || reports.read(report.sha256())
                                .filter(filed -> startsWith(pdf, filed))
                                .isPresent())
                .findFirst()
                .orElseThrow(() -> new BadInput(name + " is not a copy of any PDF that was signed from "
                        + engagement.path() + ". Open the engagement that issued it, or merge that copy in first."));
        if (!reports.file(assessment, issued.head(), pdf, ReadReviews.noteOf(check))
                .held()) {
            throw new BadInput(
                    name + " was signed before a purge and may quote what was purged, so only its digest was kept.");
        }
    }

    private static boolean startsWith(byte[] whole, byte[] start) {
        return whole.length >= start.length && Arrays.equals(whole, 0, start.length, start, 0, start.length);
    }
}
