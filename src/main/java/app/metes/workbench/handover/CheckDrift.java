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
import app.metes.model.assessment.Obstacle;
import app.metes.model.fact.Reading;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Snapshot;
import app.metes.model.record.Source;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.secret.Masking;
import app.metes.store.EngagementFile;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.MaskSecrets;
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
            // Its cache holds only what the import has just read.
            List<Reading> readings = records.evidence().stream()
                    .map(new StoredEvidence(today.file(), records, true)::reading)
                    .toList();
            boolean tooMany =
                    readings.stream().anyMatch(reading -> !reading.setAside().isEmpty());
            if (!tooMany
                    && readings.stream()
                            .allMatch(reading -> reading.observations().isEmpty()
                                    && reading.versions().isEmpty())) {
                throw new BadInput(configuration.stream().map(Path::toString).collect(Collectors.joining(", "))
                        + ": no sandbox configuration or version was found here, so drift cannot be judged.");
            }
            List<String> described = readings.stream()
                    .flatMap(reading -> reading.workloads().stream())
                    .toList();
            Snapshot compared = DriftRules.recordsFor(handOver, records.evidence(), described, tooMany);
            EvidenceLookup lookup = new StoredEvidence(today.file(), compared, true);
            Masking masking = new MaskSecrets(today).masking(records, lookup, MaskSecrets.Purpose.SIGNING, progress);
            // The signed one is masked, so this one must be for their texts to compare.
            Assessment assessed = masking.maskAll(Judge.assess(compared, null, lookup, LocalDate.now(ZoneOffset.UTC)));
            if (assessed.obstacles().stream().anyMatch(one -> one.code() == Obstacle.Code.WORKLOADS_NOT_PICKED)) {
                throw new BadInput("The workloads to compare have more pods and containers than can be read at once,"
                        + " so drift cannot be judged. Collect only the namespaces that were assessed.");
            }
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
