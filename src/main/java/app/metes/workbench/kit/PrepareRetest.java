package app.metes.workbench.kit;

import app.metes.kit.RunKit;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.record.Case;
import app.metes.model.record.Clearance;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.edit.StartRetest;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Starts a retest and writes its kit, whose one archive brings the new configuration and the new results. */
public record PrepareRetest(Engagement engagement) {
    /** @param waiting the tests that no authority covers on it */
    public record Prepared(Key revision, RunKit kit, List<Key> waiting) {}

    /** A retest that has been started and has no evidence yet. It gets the new kit, and no further revision is added. */
    public static Optional<Revision> awaited(Snapshot records) {
        return records.lastRevision()
                .filter(last -> last.follows() != null
                        && records.evidence().stream()
                                .noneMatch(item -> item.revision().equals(last.key())));
    }

    /** The tests that an authority lets run on the revision, now or later. */
    public static List<Key> cleared(Snapshot records, Revision revision, Instant now) {
        List<Case> waiting = PlanTests.waiting(records, revision, now);
        return records.cases().stream()
                .filter(tested -> Clearance.of(records, revision, tested).mayRun() && !waiting.contains(tested))
                .map(Case::key)
                .toList();
    }

    /** Where no test may run, the kit only collects. */
    public Prepared run(@Nullable String title, boolean renew, OutputFiles.Target folder, Progress progress) {
        WriteKit.requireRoom(folder);
        Key key = awaited(engagement.snapshot())
                .map(Revision::key)
                .orElseGet(() -> new StartRetest(engagement).run(title, renew));
        Snapshot records = engagement.snapshot();
        Revision revision = records.find(Revision.class, key).orElseThrow();
        Instant now = Instant.now();
        WriteKit write = new WriteKit(engagement);
        return new Prepared(
                key,
                cleared(records, revision, now).isEmpty()
                        ? write.collectOnly(folder, key, progress)
                        : write.run(folder, key, progress),
                PlanTests.waiting(records, revision, now).stream()
                        .map(Case::key)
                        .toList());
    }
}
