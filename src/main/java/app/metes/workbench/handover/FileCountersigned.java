package app.metes.workbench.handover;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.evidence.Import;
import app.metes.judge.OwnerDecisions;
import app.metes.model.BadInput;
import app.metes.model.Digests;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.OwnerDecision;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.record.Authority;
import app.metes.model.record.Citation;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.model.record.Source;
import app.metes.seal.key.Paper;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.Signer;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.store.FiledReport;
import app.metes.store.FiledReports;
import app.metes.text.Unreadable;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.assess.ReadSheets;
import app.metes.workbench.assess.SheetTerms;
import app.metes.workbench.assess.SignedPapers;
import app.metes.workbench.edit.EditRecords;
import app.metes.workbench.evidence.ImportEvidence;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a PDF that the owner or a reviewer has signed in the engagement that issued it: an assessment among its reports, and a letter or a decision sheet as evidence. */
public record FileCountersigned(Engagement engagement) {
    /**
     * @param check in which nobody is trusted
     * @param what such as "the letter for authority A1, signed by Owner"; null for an assessment
     * @param warnings each way in which it does not cover what the records now say
     */
    public record Kept(PdfCheck check, @Nullable String what, List<String> warnings) {}

    /** Whether it is a letter of authority or a decision sheet, signed or not. */
    public static boolean isOwnersPaper(Path path) {
        try {
            return SignedPapers.isNamedAsPdf(path.toString())
                    && PdfFiles.paperOf(PdfFiles.read(path), path.toString()) != Paper.ASSESSMENT;
        } catch (BadInput other) {
            return false;
        }
    }

    public Kept run(Path path) {
        byte[] pdf = PdfFiles.read(path);
        PdfCheck check = PdfVerifier.verify(pdf, Trust.NOBODY);
        Countersign.requireIntact(check, path);
        PdfFiles.Terms terms = PdfFiles.termsIn(pdf, path.toString()).orElse(null);
        if (terms == null) {
            Countersign.requireIssued(check, path);
            fileAssessment(path.toString(), pdf, check);
            return new Kept(check, null, List.of());
        }
        SignatureCheck owners = check.signatureOf(SignerRole.OWNER)
                .orElseThrow(() ->
                        new BadInput(path + " is a " + terms.paper().noun() + " that the owner has not signed yet."));
        Signer owner = owners.signer();
        // A letter that bears the same key twice says so itself, wherever it is shown.
        if (owner != null
                && (check.isAssessor(owner)
                        ? terms.paper() != Paper.LETTER
                        : new SignedPapers(engagement).isAssessor(owner, terms.paper(), engagement.snapshot()))) {
            throw new BadInput(
                    path
                            + " was signed for the owner with the assessor's own key or name, so it is not the owner's word. Ask the owner to sign with a key of their own.");
        }
        byte[] json = terms.json().getBytes(UTF_8);
        if (terms.paper() == Paper.DECISION_SHEET) {
            return fileSheet(path, pdf, check, SheetTerms.read(json, path.toString()));
        }
        if (!Paper.LETTER.isConsent(owners.statement())) {
            throw new BadInput(path + " gives no permission. " + notConsent(owners.statement()));
        }
        SignedLetter letter = fileLetter(path, pdf, LetterTerms.read(json, path.toString()));
        return new Kept(
                check,
                "the letter for authority " + letter.authority() + ", signed by " + letter.signer(),
                letter.differences());
    }

    /** One that the owner refused is kept too, so that its decisions show as refused. */
    private Kept fileSheet(Path path, byte[] pdf, PdfCheck check, SheetTerms terms) {
        if (!terms.engagement().equals(engagement.file().id())
                || engagement.snapshot().find(Revision.class, terms.revision()).isEmpty()) {
            throw new BadInput(path + " is the decision sheet for revision " + terms.revision()
                    + " of another engagement, or for one that " + engagement.path() + " no longer has.");
        }
        Evidence kept = keep(path, pdf, terms.revision());
        String digest = Digests.hex(pdf);
        OwnerDecision.Signature signature = new ReadSheets(engagement)
                .in(engagement.snapshot(), terms.engagement()).stream()
                        .map(OwnerDecisions.Sheet::signature)
                        .filter(one -> one.sheet().sha256().equals(digest))
                        .findFirst()
                        .orElseThrow(() -> new BadInput(path
                                + " was kept as evidence, but it is too large to be checked as a decision sheet."));
        if (signature.objection() != null) {
            noteRefusal(kept, signature);
        }
        List<String> warnings = signature.objection() != null
                ? List.of("None of its decisions counts as signed, and a disagreement now blocks a pass. "
                        + notConsent(signature.objection()))
                : new Assess(engagement)
                        .run(terms.revision(), Progress.NONE).assessment().decisions().stream()
                                .filter(one -> one.standing() != OwnerDecision.Standing.SIGNED)
                                .map(one -> "The decision on " + one.key() + " is "
                                        + one.standing().meaning() + ".")
                                .toList();
        return new Kept(
                check,
                "the decision sheet for revision " + terms.revision() + ", signed by " + signature.signer(),
                warnings);
    }

    /** No claim may pass on permits that the owner has refused. */
    private void noteRefusal(Evidence sheet, OwnerDecision.Signature signature) {
        Snapshot records = engagement.snapshot();
        Citation cited = new Citation(sheet.name(), sheet.sha256(), null, null, false, "The refused decision sheet.");
        if (records.all(Disagreement.class).stream()
                .noneMatch(one -> one.cites().contains(cited))) {
            Disagreement refusal = Records.blank(Disagreement.class, records.nextKey(Section.DISAGREEMENTS));
            refusal = Records.with(
                    refusal,
                    Disagreement::question,
                    "The owner did not accept the decision sheet. Which of its decisions stand?");
            refusal = Records.with(refusal, Disagreement::disputes, Disagreement.Matter.COVERAGE);
            refusal = Records.with(refusal, Disagreement::material, true);
            refusal = Records.with(
                    refusal,
                    Disagreement::positions,
                    List.of(new Disagreement.Position(signature.signer(), signature.objection(), List.of())));
            new EditRecords(engagement)
                    .run(
                            "Note the owner's refusal",
                            List.of(new Edit.Add(Records.with(refusal, Disagreement::cites, List.of(cited)))));
        }
    }

    private static String notConsent(@Nullable String statement) {
        return "The owner signed with the words " + Unreadable.quote(String.valueOf(statement))
                + ", which are not plain consent. If they do agree, ask them to sign with no reason, or with “Accepted.” alone.";
    }

    /** Such papers are later found by their names. */
    private Evidence keep(Path path, byte[] pdf, @Nullable Key revision) {
        String name = path.getFileName() + (SignedPapers.isNamedAsPdf(path.toString()) ? "" : ".pdf");
        Import.Request request =
                new Import.Request(List.of(), revision, Source.HOST, Evidence.ATTACHMENT, 0, null, null, null);
        Import.Result imported = new ImportEvidence(engagement).run(name, pdf, request, Progress.NONE);
        if (!imported.refused().isEmpty()) {
            throw new BadInput(imported.refused().getFirst().message());
        }
        return imported.items().getFirst().evidence();
    }

    private SignedLetter fileLetter(Path path, byte[] pdf, LetterTerms terms) {
        Key key = terms.authority().key();
        Authority authority = engagement
                .snapshot()
                .find(Authority.class, key)
                .filter(_ -> terms.engagement().equals(engagement.file().id()))
                .orElseThrow(() -> new BadInput(path + " is the letter for authority " + key
                        + " of another engagement, or for one that " + engagement.path() + " no longer has."));
        String digest = Digests.hex(pdf);
        Citation citation = new Citation(
                keep(path, pdf, authority.revisions().stream().findFirst().orElse(null))
                        .name(),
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
