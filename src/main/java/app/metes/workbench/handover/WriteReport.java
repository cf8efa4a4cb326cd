package app.metes.workbench.handover;

import app.metes.judge.checklist.Checklist;
import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.ChecklistItem;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.record.Evidence;
import app.metes.model.record.Frame;
import app.metes.report.PdfReport;
import app.metes.report.ReportOptions;
import app.metes.report.print.Rendered;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.KeySource;
import app.metes.seal.key.Signer;
import app.metes.seal.key.SigningKey;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfSigner;
import app.metes.store.AtomicFiles;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.assess.SignedPapers;
import app.metes.workbench.firm.FirmSettings;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the assessment as a PDF. With a key it is signed and filed in the engagement; without one it is a draft. */
public record WriteReport(Engagement engagement) {
    /**
     * @param key null for a draft
     * @param revision null for the last
     * @param paper null for the engagement's own choice
     * @param finding the one finding to write alone, or null for the whole assessment
     */
    public record Request(
            OutputFiles.Target out,
            @Nullable KeySource key,
            @Nullable Key revision,
            Frame.@Nullable Paper paper,
            @Nullable Key finding) {}

    /**
     * The document before it is signed, with what its author should know first.
     *
     * @param warnings about fonts, images and filing
     */
    public record Draft(byte[] pdf, HandOver handOver, List<ChecklistItem> checklist, List<String> warnings) {
        public Conclusion conclusion() {
            return handOver.assessment().conclusion();
        }
    }

    /** @param signer null for a draft */
    public record Written(
            Path path,
            @Nullable Signer signer,
            Conclusion conclusion,
            List<ChecklistItem> checklist,
            List<String> warnings) {}

    /** For a live preview. It writes nothing. */
    public Draft draft(@Nullable Key revision, Frame.@Nullable Paper paper, Progress progress) {
        return render(new PrepareHandOver(engagement).draft(revision, progress), paper, null, true, progress);
    }

    public Draft draft(HandOver handOver, Progress progress) {
        return render(handOver, null, null, true, progress);
    }

    public Written run(Request request, Progress progress) {
        return run(request, progress, _ -> {});
    }

    /** A bad key, passphrase or folder fails before any work. */
    public Written run(Request request, Progress progress, Consumer<Draft> beforeSigning) {
        KeySource source = request.key();
        Path out = request.out().path();
        OutputFiles.requireApart(out, source == null ? null : source.path(), "the signing key");
        OutputFiles.require(request.out(), OutputFiles.Type.PDF, engagement);
        try (SigningKey key = source == null ? null : source.unlock()) {
            PrepareHandOver prepare = new PrepareHandOver(engagement);
            HandOver handOver = key == null
                    ? prepare.draft(request.revision(), progress)
                    : prepare.run(request.revision(), progress);
            Draft draft = render(handOver, request.paper(), request.finding(), key == null, progress);
            beforeSigning.accept(draft);
            byte[] pdf = key == null ? draft.pdf() : sign(draft, key, progress);
            AtomicFiles.write(out, pdf);
            if (key != null && request.finding() == null) {
                file(handOver, pdf);
            }
            return new Written(
                    out, key == null ? null : key.signer(), draft.conclusion(), draft.checklist(), draft.warnings());
        }
    }

    public byte[] signAndFile(HandOver handOver, SigningKey key, Progress progress) {
        byte[] signed = sign(render(handOver, null, null, false, progress), key, progress);
        file(handOver, signed);
        return signed;
    }

    /** With the firm's settings, and the engagement's pictures. */
    public ReportOptions options(Frame.@Nullable Paper paper, boolean draft) {
        return ReportOptions.of(paper, draft, new EvidenceImages(engagement))
                .withFirm(FirmSettings.ofUser().read());
    }

    private Draft render(
            HandOver handOver, Frame.@Nullable Paper paper, @Nullable Key finding, boolean draft, Progress progress) {
        Rendered rendered = PdfReport.render(
                finding == null ? handOver : Records.with(handOver, HandOver::issue, null),
                options(paper, draft).withFinding(finding),
                progress);
        List<String> warnings = new ArrayList<>(rendered.warnings());
        if (!draft && engagement.readOnly()) {
            warnings.add("The engagement is read-only, so it will keep no copy of the signed PDF.");
        }
        Assessment assessment = handOver.assessment();
        return new Draft(
                rendered.bytes(),
                handOver,
                Checklist.of(handOver.records().asOf(assessment.revision()), assessment, handOver.letters()),
                List.copyOf(warnings));
    }

    private byte[] sign(Draft draft, SigningKey key, Progress progress) {
        requireAnotherKey(draft.handOver(), key.signer());
        progress.report("Signing", -1);
        return PdfSigner.sign(draft.pdf(), key, Declaration.assessor(), Instant.now());
    }

    /** Until a report is signed, Metes may not know which key is the assessor's. */
    private void requireAnotherKey(HandOver handOver, Signer signer) {
        Set<String> letters =
                handOver.letters().stream().map(SignedLetter::sha256).collect(Collectors.toSet());
        List<String> papers = new SignedPapers(engagement)
                .passedOff(handOver.records(), letters, signer).stream()
                        .map(Evidence::name)
                        .toList();
        if (!papers.isEmpty()) {
            throw new BadInput("Nothing was signed. An assessor's key signed " + English.list(papers)
                    + " for the owner, so the report would show the assessor's word as the owner's."
                    + " Undo that filing or purge the file, and ask the owner to sign with a key of their own.");
        }
    }

    private void file(HandOver handOver, byte[] signed) {
        if (!engagement.readOnly()) {
            String assessment = PdfFiles.assessmentDigest(signed, "The report").orElseThrow();
            engagement.file().reports().file(assessment, handOver.head(), signed);
        }
    }
}
