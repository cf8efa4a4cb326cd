package app.metes.store;

import app.metes.model.Progress;
import app.metes.model.record.Evidence;
import app.metes.model.record.Snapshot;
import app.metes.model.record.WorkingCopy;
import app.metes.store.changes.ChangeLog;
import app.metes.store.changes.Projection;
import app.metes.store.changes.Salvaging;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a new file from a log, and from as much evidence and as many PDFs as a source still yields. */
final class Copying {
    private final @Nullable Database source;
    private final String author;
    private final Progress progress;
    private final List<String> losses = new ArrayList<>();
    private int changes;
    private int evidence;
    private int reports;

    Copying(@Nullable Database source, String author, Progress progress) {
        this.source = source;
        this.author = author;
        this.progress = progress;
    }

    Salvaged to(Path target, ChangeLog log) {
        Snapshot records = new Projection(log).snapshot();
        EngagementFile.build(target, copy -> {
            Set<String> kept = copyEvidence(copy, log, records);
            List<Evidence> lost = records.evidence().stream()
                    .filter(item -> item.purged() == null && !kept.contains(item.sha256()))
                    .toList();
            lost.forEach(item -> losses.add("The bytes of " + item.name()
                    + " could not be read. Import it again, or merge in a copy that holds it."));
            ChangeLog written = lost.isEmpty() ? log : Salvaging.withoutEvidence(log, lost, author);
            EngagementFile.fill(copy, written.changes());
            copyReports(copy, written);
            changes = log.changes().size();
            evidence = kept.size();
        });
        return new Salvaged(target, changes, evidence, reports, List.copyOf(losses), List.of());
    }

    private Set<String> copyEvidence(Database copy, ChangeLog log, Snapshot records) {
        Set<String> kept = new HashSet<>();
        if (source == null) {
            return kept;
        }
        EvidenceStore from = new EvidenceStore(source, () -> log);
        EvidenceStore into = new EvidenceStore(copy, () -> log);
        List<String> digests = List.copyOf(log.evidenceKept());
        for (int i = 0; i < digests.size(); i++) {
            double done = (double) i / digests.size();
            try (ChunkWriter writer = into.begin()) {
                if (from.checkEach(digests.get(i), WorkingCopy.heldFor(digests.get(i), records), packed -> {
                    progress.report("Copying evidence", done);
                    writer.add(packed);
                })) {
                    writer.finish(digests.get(i));
                    kept.add(digests.get(i));
                }
            }
        }
        into.flush();
        copy.write(() -> into.publish(kept::contains));
        return kept;
    }

    private void copyReports(Database copy, ChangeLog log) {
        if (source == null) {
            return;
        }
        FiledReports from = new FiledReports(source, () -> log);
        FiledReports into = new FiledReports(copy, () -> log);
        Optional<List<FiledReport>> filed = Database.ifReadable(from::list);
        if (filed.isEmpty()) {
            losses.add("The list of filed PDFs could not be read, so none was kept.");
        }
        for (FiledReport report : filed.orElse(List.of())) {
            Optional<byte[]> pdf =
                    Database.ifReadable(() -> from.readIntact(report)).flatMap(read -> read);
            if (pdf.isPresent()) {
                reports++;
            } else if (report.held()) {
                losses.add(
                        "The PDF filed at " + report.filedAt().truncatedTo(ChronoUnit.SECONDS) + " could not be read.");
            }
            copy.write(() -> into.insert(report, pdf.orElse(null)));
        }
    }
}
