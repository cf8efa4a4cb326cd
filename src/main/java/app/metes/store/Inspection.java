package app.metes.store;

import app.metes.model.BadInput;
import app.metes.model.Digests;
import app.metes.model.Progress;
import app.metes.model.record.Evidence;
import app.metes.model.record.WorkingCopy;
import app.metes.store.changes.Change;
import app.metes.store.changes.ChangeLog;
import app.metes.store.changes.Erasures;
import app.metes.store.changes.LogCheck;
import app.metes.store.changes.Projection;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Checks every change, every byte of evidence and every filed PDF of an engagement file. */
public final class Inspection {
    private final Database database;
    private final Function<byte[], List<String>> headSignedBy;
    private final Progress progress;
    private final List<String> problems = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    private Inspection(Database database, Function<byte[], List<String>> headSignedBy, Progress progress) {
        this.database = database;
        this.headSignedBy = headSignedBy;
        this.progress = progress;
    }

    /**
     * Damage is a result. A file that is missing, is no engagement or is in a newer format is bad input.
     *
     * @param headSignedBy the head that a PDF's signature vouches for, or {@link BadInput} where it vouches for none
     */
    public static Integrity of(Path path, Function<byte[], List<String>> headSignedBy, Progress progress) {
        DiskFile disk = new DiskFile(path);
        try {
            Database database = disk.connect(Schema.CURRENT, !disk.isWritable());
            try {
                return new Inspection(database, headSignedBy, progress).run();
            } finally {
                disk.release(database);
            }
        } catch (DamagedFile damage) {
            return new Integrity(List.of("The file is damaged. " + damage.finding()), List.of(), 0, 0, 0, 0);
        }
    }

    private Integrity run() {
        progress.report("Checking the change log", -1);
        LogCheck check = new LogCheck(new ChangeTable(database).all());
        problems.addAll(check.problems());

        if (check.changes().isEmpty()) {
            return new Integrity(problems, notes, 0, 0, 0, 0);
        }
        ChangeLog log = new ChangeLog(check.changes());
        Projection projection = new Projection(log);
        if (projection.snapshot().workingCopy().isPresent()) {
            notes.add(
                    "This is a reviewer's working copy. What its bundle redacted or left out cannot be checked here: verify the bundle itself.");
        } else {
            problems.addAll(check.unvouched());
        }
        FiledReports reports = new FiledReports(database, () -> log);
        List<FiledReport> filed = reports.list();
        Set<String> signed = log.knownAt(filed.stream()
                .flatMap(report -> checkedHead(report, reports, log).stream())
                .collect(Collectors.toSet()));
        check.losses().forEach((loss, change) -> (signed.contains(change) ? problems : notes).add(loss));
        int evidence = checkEvidence(log, projection);
        checkPages();
        for (Change change : log.changes()) {
            if (!change.header().replaces().isEmpty()) {
                notes.add("Values blanked by " + change.describe() + ": "
                        + change.header().replaces().size() + ".");
            }
        }
        if (signed.size() < log.changes().size()) {
            notes.add(
                    filed.isEmpty()
                            ? "No signed PDF is filed, so this shows accidents but not a deliberate rewriting of the log."
                            : "Changes since the last signed PDF, for which no signature vouches: "
                                    + (log.changes().size() - signed.size()) + ".");
        }
        int held = (int) filed.stream().filter(FiledReport::held).count();
        return new Integrity(problems, notes, log.changes().size(), signed.size(), evidence, held);
    }

    private List<String> checkedHead(FiledReport report, FiledReports reports, ChangeLog log) {
        String name = "PDF filed at " + report.filedAt().truncatedTo(ChronoUnit.SECONDS);
        List<String> head = report.head();
        byte[] pdf = reports.read(report.sha256()).orElse(null);
        if (pdf == null) {
            if (new Erasures(log).couldBeQuotedAt(head)) {
                notes.add("The " + name + " went with a purge or blank. Its digest and head remain.");
            } else {
                notes.add("The " + name + " is no longer held. Its digest and head remain.");
            }
        } else if (!Digests.hex(pdf).equals(report.sha256())) {
            problems.add("The " + name + " has changed: it no longer has the digest " + report.sha256() + ".");
        } else {
            try {
                head = headSignedBy.apply(pdf);
            } catch (BadInput unsound) {
                problems.add("The " + name + " vouches for nothing. " + unsound.getMessage());
            }
        }
        head.stream()
                .filter(id -> !log.contains(id))
                .forEach(id -> problems.add("Change " + Change.abbreviate(id) + ", which the " + name
                        + " signed, is not in the log: it was removed, or it or an earlier change was rewritten."));
        return head;
    }

    private int checkEvidence(ChangeLog log, Projection projection) {
        EvidenceStore store = new EvidenceStore(database, () -> log);
        Set<String> inRecords =
                projection.snapshot().evidence().stream().map(Evidence::sha256).collect(Collectors.toSet());
        Map<String, Evidence> items = new LinkedHashMap<>();
        projection.evidenceEverAdded(log).forEach(item -> items.putIfAbsent(item.sha256(), item));
        double total =
                Math.max(1, items.values().stream().mapToLong(Evidence::size).sum());
        AtomicLong done = new AtomicLong();
        int checked = 0;
        for (Evidence item : items.values()) {
            String name = "Evidence " + item.name() + " (" + Change.abbreviate(item.sha256()) + ")";
            if (!store.has(item.sha256())) {
                if (item.purged() == null && inRecords.contains(item.sha256())) {
                    problems.add(name + " is missing, and was not purged.");
                }
            } else if (log.isPurged(item.sha256())) {
                problems.add(name + " was purged, but its bytes are in the file.");
            } else {
                checked++;
                if (!store.checkEach(
                        item.sha256(),
                        WorkingCopy.heldFor(item.sha256(), projection.snapshot()),
                        packed -> progress.report(
                                "Checking evidence",
                                done.addAndGet(packed.chunk().length()) / total))) {
                    problems.add(name + " has changed: its bytes no longer have that digest.");
                }
            }
        }
        return checked;
    }

    private void checkPages() {
        progress.report("Checking the file's structure", -1);
        try {
            database.first("PRAGMA integrity_check(1)", row -> row.getString(1))
                    .filter(finding -> !finding.equals("ok"))
                    .ifPresent(finding -> problems.add("The file's structure is damaged: "
                            + finding.lines().reduce((_, last) -> last).orElse("") + "."));
        } catch (DamagedFile damage) {
            problems.add("The file is damaged. " + damage.finding());
        }
    }
}
