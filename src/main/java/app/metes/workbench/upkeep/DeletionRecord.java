package app.metes.workbench.upkeep;

import app.metes.model.Key;
import app.metes.model.record.Source;
import app.metes.store.FiledReport;
import app.metes.store.Removal;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that was ever purged or blanked in one copy of an engagement.
 *
 * @param engagement its id
 * @param head the log's latest changes when this was written
 * @param reports the filed PDFs that are no longer held
 */
public record DeletionRecord(
        int formatVersion,
        @Nullable String title,
        String engagement,
        List<String> head,
        Instant written,
        List<Purged> evidence,
        List<Removal.Blank> blanks,
        List<FiledReport> reports,
        int evidenceStillHeld) {

    public record Purged(
            String name,
            String sha256,
            long size,
            Key revision,
            Source source,
            Instant at,
            @Nullable String by,
            String reason) {}

    /** For people to read and file. */
    public String text() {
        List<String> lines = new ArrayList<>(List.of(
                "Deletion record" + (title == null ? "" : ": " + title),
                "",
                "Engagement: " + engagement,
                "Log head:   " + String.join(", ", head),
                "Written:    " + written,
                "",
                "Evidence purged: " + evidence.size() + ". Still held: " + evidenceStillHeld + "."));
        for (Purged item : evidence) {
            lines.add("  %s (%d bytes, revision %s, %s)"
                    .formatted(
                            item.name(),
                            item.size(),
                            item.revision(),
                            item.source().id()));
            lines.add("    SHA-256 " + item.sha256());
            lines.add("    Purged at %s by %s: %s".formatted(item.at(), item.by(), item.reason()));
        }
        if (!evidence.isEmpty()) {
            lines.add("");
            lines.addAll(PurgeEvidence.KEPT);
        }
        lines.addAll(List.of("", "Secrets blanked: " + blanks.size() + "."));
        blanks.forEach(blank -> lines.add(
                "  At %s by %s: %s (values: %d)".formatted(blank.at(), blank.by(), blank.reason(), blank.values())));
        lines.addAll(List.of("", "Filed PDFs removed: " + reports.size() + "."));
        reports.forEach(report -> lines.add("  SHA-256 " + report.sha256() + ", filed at "
                + report.filedAt().truncatedTo(ChronoUnit.SECONDS)));
        lines.addAll(List.of(
                "",
                "This covers one copy of the engagement file, its caches and its backups. It does not cover other",
                "copies, the files that were imported, exported PDFs and bundles, or what the drive itself retains."));
        return lines.stream()
                .map(line -> line.replaceAll("\\p{Cc}", " ") + "\n")
                .collect(Collectors.joining());
    }
}
