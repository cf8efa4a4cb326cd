package app.metes.workbench.handover;

import app.metes.judge.checklist.Checklist;
import app.metes.model.Digests;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.ChecklistItem;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.HandOver;
import app.metes.model.record.Frame;
import app.metes.report.PdfReport;
import app.metes.report.ReportOptions;
import app.metes.report.print.Rendered;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.Signer;
import app.metes.seal.key.SigningKey;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfSigner;
import app.metes.store.AtomicFiles;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes the assessment as a PDF. With a key it is signed and filed in the engagement; without one it is a draft. */
public record WriteReport(Engagement engagement) {
    /**
     * @param key a PKCS#12 file, or null for a draft
     * @param revision null for the last
     * @param paper null for the engagement's own choice
     */
    public record Request(
            Path out,
            @Nullable Path key,
            char[] passphrase,
            @Nullable Key revision,
            Frame.@Nullable Paper paper) {}

    /**
     * The document before it is signed, with what its author should know first.
     *
     * @param warnings about fonts, images and filing
     */
    public record Draft(byte[] pdf, Conclusion conclusion, List<ChecklistItem> checklist, List<String> warnings) {}

    /** @param signer null for a draft */
    public record Written(
            Path path,
            @Nullable Signer signer,
            Conclusion conclusion,
            List<ChecklistItem> checklist,
            List<String> warnings) {}

    /** For a live preview. It writes nothing. */
    public Draft draft(@Nullable Key revision, Frame.@Nullable Paper paper, Progress progress) {
        return render(new PrepareHandOver(engagement).draft(revision, progress), paper, true, progress);
    }

    public Written run(Request request, Progress progress) {
        return run(request, progress, _ -> {});
    }

    /** A bad key, passphrase or folder fails before any work. */
    public Written run(Request request, Progress progress, Consumer<Draft> beforeSigning) {
        OutputFiles.requireApart(request.out(), engagement.path(), "the engagement");
        OutputFiles.requireApart(request.out(), request.key(), "the signing key");
        AtomicFiles.requireWritable(request.out());
        SigningKey key = request.key() == null ? null : SigningKey.read(request.key(), request.passphrase());
        if (key != null) {
            key.requireValidAt(Instant.now());
        }
        PrepareHandOver prepare = new PrepareHandOver(engagement);
        HandOver handOver =
                key == null ? prepare.draft(request.revision(), progress) : prepare.run(request.revision(), progress);
        Draft draft = render(handOver, request.paper(), key == null, progress);
        beforeSigning.accept(draft);
        if (key == null) {
            AtomicFiles.write(request.out(), draft.pdf());
        } else {
            byte[] signed = sign(draft, key, progress);
            AtomicFiles.write(request.out(), signed);
            file(handOver, signed);
        }
        return new Written(
                request.out(),
                key == null ? null : key.signer(),
                draft.conclusion(),
                draft.checklist(),
                draft.warnings());
    }

    public byte[] signAndFile(HandOver handOver, SigningKey key, Progress progress) {
        byte[] signed = sign(render(handOver, null, false, progress), key, progress);
        file(handOver, signed);
        return signed;
    }

    private Draft render(HandOver handOver, Frame.@Nullable Paper paper, boolean draft, Progress progress) {
        Rendered rendered =
                PdfReport.render(handOver, ReportOptions.of(paper, draft, new EvidenceImages(engagement)), progress);
        List<String> warnings = new ArrayList<>(rendered.warnings());
        if (!draft && engagement.readOnly()) {
            warnings.add("The engagement is read-only, so it will keep no copy of the signed PDF.");
        }
        Assessment assessment = handOver.assessment();
        return new Draft(
                rendered.bytes(),
                assessment.conclusion(),
                Checklist.of(handOver.records(), assessment),
                List.copyOf(warnings));
    }

    private static byte[] sign(Draft draft, SigningKey key, Progress progress) {
        progress.report("Signing", -1);
        return PdfSigner.sign(draft.pdf(), key, Declaration.assessor(), Instant.now());
    }

    private void file(HandOver handOver, byte[] signed) {
        if (!engagement.readOnly()) {
            String assessment =
                    Digests.hex(PdfFiles.assessmentJson(signed, "The report").orElseThrow());
            engagement.file().reports().file(assessment, handOver.head(), signed);
        }
    }
}
