package app.metes.workbench.assess;

import static app.metes.cli.Run.metes;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.record.Evidence;
import app.metes.model.record.Snapshot;
import app.metes.store.Examples;
import app.metes.workbench.Engagement;
import app.metes.workbench.sample.BuildSamples;
import app.metes.workbench.sample.SampleEngagement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever is done to an engagement, what its cache gives is what a copy with no cache gives. */
@Slow
class RecallPropertiesTest {
    private enum Step {
        EDIT,
        UNDO,
        REDO,
        IMPORT,
        MERGE,
        PURGE,
        RETEST
    }

    @TempDir
    private Path folder;

    private Random random;
    private Path file;
    private Path colleague;

    @ParameterizedTest
    @EnumSource(names = {"CODING_WORKER", "CODING_AGENT"})
    void cachedAndFreshResultsAreEqual(SampleEngagement sample) throws IOException {
        random = new Random(sample.ordinal());
        file = folder.resolve("ours.metes");
        new BuildSamples().build(sample, file, Progress.NONE);
        colleague = Files.copy(file, folder.resolve("theirs.metes"));
        List<Step> steps = new ArrayList<>(List.of(Step.values()));
        Collections.shuffle(steps, random);
        Snapshot records = compare();
        for (Step step : steps) {
            take(step, records);
            records = compare();
        }
    }

    private void take(Step step, Snapshot records) throws IOException {
        switch (step) {
            case EDIT -> edit(file, records);
            case UNDO, REDO -> {
                edit(file, records);
                metes("status", file).succeeded();
                metes("undo", file).succeeded();
                if (step == Step.REDO) {
                    metes("status", file).succeeded();
                    metes("redo", file).succeeded();
                }
            }
            case IMPORT -> {
                Path inspect = Files.writeString(
                        folder.resolve("more.json"), """
                        [{"Id": "5c1f0a7e9b3d", "Name": "/more", "State": {"Status": "running"},
                          "HostConfig": {"Privileged": %b}, "Config": {"Env": ["DB_PASSWORD=Zq%xWv"]}}]
                        """.formatted(random.nextBoolean(), random.nextLong()));
                metes("import", file, inspect, "--source", "host").succeeded();
            }
            case MERGE -> {
                edit(colleague, records);
                metes("status", colleague).succeeded();
                metes("merge", file, colleague).succeeded();
            }
            case PURGE -> {
                Evidence item = any(records.evidence());
                metes("purge", file, item.sha256(), "--reason", "No longer needed")
                        .succeeded();
            }
            case RETEST -> metes("retest", file).succeeded();
        }
    }

    private void edit(Path engagement, Snapshot records) throws IOException {
        String plan = "cases: [{key: %s, title: Titel %d für später}]"
                .formatted(any(records.cases()).key(), random.nextInt());
        metes("apply", engagement, Files.writeString(folder.resolve("plan.yaml"), plan))
                .succeeded();
    }

    private Snapshot compare() throws IOException {
        Path bare = Files.copy(file, folder.resolve("bare.metes"), StandardCopyOption.REPLACE_EXISTING);
        Examples.tamper(bare, "DELETE FROM cache");
        Key revision;
        Assessed fresh;
        try (Engagement engagement = Engagement.open(bare)) {
            revision = random.nextBoolean()
                    ? null
                    : any(engagement.snapshot().revisions()).key();
            fresh = new Assess(engagement).run(revision, Progress.NONE);
        }
        try (Engagement engagement = Engagement.openToShow(file)) {
            assertSame(new Recall(engagement).assessed(revision, Progress.NONE), fresh);
        }
        try (Engagement engagement = Engagement.openToShow(file)) {
            assertSame(new Recall(engagement).remembered(revision).orElseThrow(), fresh);
        }
        return fresh.snapshot();
    }

    private static void assertSame(Assessed found, Assessed fresh) {
        assertThat(found.snapshot().entries()).isEqualTo(fresh.snapshot().entries());
        assertThat(found.assessment())
                .isEqualTo(fresh.assessment())
                .hasToString(fresh.assessment().toString());
        assertThat(found.isSameAs(fresh)).isTrue();
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
