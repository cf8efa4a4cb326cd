package app.metes.workbench.handover;

import app.metes.evidence.StoredEvidence;
import app.metes.formats.Configurations;
import app.metes.formats.Formats;
import app.metes.judge.Judge;
import app.metes.judge.drift.DriftRules;
import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Drift;
import app.metes.model.assessment.HandOver;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Snapshot;
import app.metes.model.record.Source;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.secret.Masking;
import app.metes.store.EngagementFile;
import app.metes.workbench.Engagement;
import app.metes.workbench.evidence.ImportEvidence;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says whether a signed assessment still fits today's configuration. It needs no engagement file. */
public final class CheckDrift {
    /** @param drift null where the PDF is not intact, and so is nothing to compare with */
    public record Result(PdfCheck check, @Nullable Drift drift) {}

    public Result run(Path pdf, List<Path> configuration, Trust trust, Progress progress) {
        OpenSignedPdf.Opened opened = new OpenSignedPdf().run(pdf, trust);
        HandOver handOver = opened.handOver();
        if (!opened.check().state().intact()) {
            return new Result(opened.check(), null);
        }
        if (handOver == null) {
            throw new BadInput(pdf + " holds no Metes assessment to compare with.");
        }
        // Today's files go the way that the assessed ones went, into an engagement that exists only in memory.
        try (Engagement today = new Engagement(EngagementFile.inMemory(pdf, Engagement.defaultAuthor()))) {
            ImportEvidence.Result imported = new ImportEvidence(today)
                    .run(ImportEvidence.Request.of(configuration, null, Source.HOST), progress);
            if (!imported.refused().isEmpty()) {
                throw new BadInput(imported.refused().stream()
                        .map(ImportEvidence.Refusal::message)
                        .collect(Collectors.joining("\n")));
            }
            Snapshot records = today.snapshot();
            EvidenceLookup lookup = new StoredEvidence(today.file(), records, false);
            if (records.evidence().stream()
                    .map(lookup::reading)
                    .allMatch(reading -> reading.observations().isEmpty()
                            && reading.versions().isEmpty())) {
                throw new BadInput(configuration.stream().map(Path::toString).collect(Collectors.joining(", "))
                        + ": no sandbox configuration or version was found here, so drift cannot be judged.");
            }
            List<String> described = records.evidence().stream()
                    .flatMap(item -> lookup.reading(item).workloads().stream())
                    .toList();
            Masking masking = Masking.of(records, lookup);
            // The signed one is masked, so this one must be for their texts to compare.
            Assessment assessed = masking.maskAll(Judge.assess(
                    DriftRules.recordsFor(handOver, records.evidence(), described),
                    null,
                    lookup,
                    LocalDate.now(ZoneOffset.UTC)));
            return new Result(
                    opened.check(),
                    new DriftGaps(handOver.assessment(), assessed)
                            .addedTo(DriftRules.compare(
                                    handOver,
                                    assessed,
                                    new DriftRules.Readers(Formats.READERS_VERSION, Configurations::isConfiguration))));
        }
    }
}
