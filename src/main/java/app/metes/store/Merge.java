package app.metes.store;

import app.metes.model.BadInput;
import app.metes.model.NaturalOrder;
import app.metes.model.Progress;
import app.metes.model.record.Evidence;
import app.metes.model.record.Snapshot;
import app.metes.store.changes.Change;
import app.metes.store.changes.ChangeLog;
import app.metes.store.changes.Erasures;
import app.metes.store.changes.Narration;
import app.metes.store.changes.Projection;
import app.metes.store.changes.Union;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Brings another copy of an engagement into this one, whole or not at all. The other file is only read. */
public final class Merge implements AutoCloseable {
    private final EngagementFile file;
    private final EngagementFile other;

    public Merge(EngagementFile file, Path otherPath) {
        this.file = file;
        other = EngagementFile.openReadOnly(otherPath, file.author());
        if (!other.id().equals(file.id())) {
            other.close();
            throw new BadInput(otherPath + " and " + file.path() + " are different engagements, and cannot be merged."
                    + " Only copies of one file can. To reuse records, export them as a plan and apply that.");
        }
        if (other.snapshot().workingCopy().isPresent()
                || file.snapshot().workingCopy().isPresent()) {
            other.close();
            throw new BadInput(
                    (other.snapshot().workingCopy().isPresent() ? otherPath : file.path())
                            + " is a reviewer's working copy, and cannot be merged with an engagement. Ask the reviewer for their signed reply, and merge that.");
        }
    }

    /** The records as the merge would leave them. */
    public Snapshot records() {
        return file.locked(() ->
                file.loaded().projection().next(union(file.currentLog()).log()).snapshot());
    }

    public Snapshot theirRecords() {
        return other.snapshot();
    }

    public FiledReports theirReports() {
        return other.reports();
    }

    public MergeSummary preview() {
        return file.locked(() -> summarise(union(file.currentLog())));
    }

    public MergeSummary run(Progress progress) {
        if (file.readOnly()) {
            throw SqlFaults.readOnly(file.path());
        }
        Union planned = file.locked(() -> union(file.currentLog()));
        List<String> digests = arrivingEvidence(planned.log());
        MergeSummary summary = file.locked(() -> summarise(planned));
        try {
            for (int i = 0; i < digests.size(); i++) {
                copy(digests.get(i), progress, (double) i / digests.size());
            }
            progress.report("Merging the records", -1);
            synchronized (file.database()) {
                if (!summary.changes().isEmpty()) {
                    file.backUp();
                }
                new Rewriting(file).commit(log -> {
                    ChangeLog merged = union(log).log();
                    fileReports(merged);
                    return merged;
                });
            }
        } finally {
            file.evidence().discardUnpublished(digests);
        }
        return summary;
    }

    @Override
    public void close() {
        other.close();
    }

    private Union union(ChangeLog ours) {
        Set<String> theirs = other.evidence().publishedDigests();
        return new Union(
                ours,
                other.loaded().log(),
                sha256 -> theirs.contains(sha256) || file.evidence().has(sha256),
                file.author(),
                "Merge " + other.path().getFileName());
    }

    private List<String> arrivingEvidence(ChangeLog merged) {
        Set<String> arriving = new TreeSet<>(other.evidence().publishedDigests());
        arriving.retainAll(merged.evidenceKept());
        arriving.removeAll(file.evidence().publishedDigests());
        return List.copyOf(arriving);
    }

    private List<FiledReport> arrivingReports() {
        Set<String> ours =
                file.reports().list().stream().map(FiledReport::sha256).collect(Collectors.toSet());
        return other.reports().list().stream()
                .filter(report -> !ours.contains(report.sha256()))
                .toList();
    }

    private void copy(String sha256, Progress progress, double done) {
        try (ChunkWriter writer = file.evidence().begin()) {
            boolean sound = other.evidence().checkEach(sha256, sha256, packed -> {
                progress.report("Copying evidence", done);
                writer.add(packed);
            });
            if (!sound) {
                throw new DamagedFile(other.path(), "The evidence " + Change.abbreviate(sha256) + " has changed.");
            }
            writer.finish(sha256);
        }
    }

    private void fileReports(ChangeLog merged) {
        Erasures erasures = new Erasures(merged);
        for (FiledReport report : arrivingReports()) {
            byte[] pdf = erasures.couldBeQuotedAt(report.head())
                    ? null
                    : other.reports().readIntact(report).orElse(null);
            file.reports().insert(report, pdf);
        }
    }

    private MergeSummary summarise(Union union) {
        ChangeLog ours = file.loaded().log();
        ChangeLog merged = union.log();
        Projection after = file.loaded().projection().next(merged);
        List<Evidence> items = after.evidenceEverAdded(merged);
        List<String> notes = new ArrayList<>(union.notes());
        namesOf(items, item -> merged.isPurged(item.sha256()) && file.evidence().has(item.sha256()))
                .forEach(name -> notes.add("The other copy purged " + name + ". Its bytes go from this file too."));
        if (!other.loaded().log().blanked().stream().allMatch(ours.blanked()::contains)) {
            notes.add("The other copy blanked a secret. It goes from this file and its history too.");
        }
        int reportsLost = file.reports().quoting(merged).size();
        if (reportsLost > 0) {
            notes.add("Filed PDFs that could quote what was removed go too: " + reportsLost + ".");
        }
        Set<String> arriving = Set.copyOf(arrivingEvidence(merged));
        return new MergeSummary(
                new Narration(merged, after)
                        .of(id -> !ours.contains(id) && other.loaded().log().contains(id)),
                namesOf(items, item -> arriving.contains(item.sha256())),
                arrivingReports().size(),
                after.openConflicts().stream()
                        .filter(conflict ->
                                file.snapshot().findAny(conflict.key()).isEmpty())
                        .toList(),
                notes,
                !merged.purged().equals(ours.purged()) || !merged.blanked().equals(ours.blanked()));
    }

    private static List<String> namesOf(List<Evidence> items, Predicate<Evidence> wanted) {
        return items.stream()
                .filter(wanted)
                .map(Evidence::name)
                .distinct()
                .sorted(NaturalOrder::compare)
                .toList();
    }
}
