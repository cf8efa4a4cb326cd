package app.metes.workbench.upkeep;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.record.Evidence;
import app.metes.model.record.Purge;
import app.metes.plan.Json;
import app.metes.store.AtomicFiles;
import app.metes.store.EngagementFile;
import app.metes.store.Removal;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Writes down what was purged and blanked, by whom, when and why. */
public record ExportDeletionRecord(Engagement engagement) {
    private static final int FORMAT_VERSION = 1;

    /** As JSON where the name ends in {@code .json}, and otherwise as text. */
    public DeletionRecord run(OutputFiles.Target target) {
        checkTarget(target);
        DeletionRecord record = read();
        AtomicFiles.write(
                target.path(),
                (typeOf(target) == OutputFiles.Type.JSON ? Json.pretty(record) + "\n" : record.text()).getBytes(UTF_8));
        return record;
    }

    /** Refuses a place where the record cannot be written, which is better learnt before a purge than after it. */
    public void checkTarget(OutputFiles.Target target) {
        OutputFiles.require(target, typeOf(target), engagement);
    }

    private static OutputFiles.Type typeOf(OutputFiles.Target target) {
        return target.path().toString().toLowerCase(Locale.ROOT).endsWith(".json")
                ? OutputFiles.Type.JSON
                : OutputFiles.Type.TEXT;
    }

    public DeletionRecord read() {
        EngagementFile file = engagement.file();
        Removal removal = new Removal(file);
        List<DeletionRecord.Purged> purged =
                removal.purged().stream().map(ExportDeletionRecord::describe).toList();
        return new DeletionRecord(
                FORMAT_VERSION,
                file.snapshot().frame().title(),
                file.id(),
                file.head(),
                Instant.now().truncatedTo(ChronoUnit.SECONDS),
                purged,
                removal.blanks(),
                file.reports().list().stream().filter(report -> !report.held()).toList(),
                removal.purgeable().size());
    }

    private static DeletionRecord.Purged describe(Evidence item) {
        Purge purge = Objects.requireNonNull(item.purged());
        return new DeletionRecord.Purged(
                item.name(),
                item.sha256(),
                item.size(),
                item.revision(),
                item.source(),
                purge.at(),
                purge.by(),
                purge.reason());
    }
}
