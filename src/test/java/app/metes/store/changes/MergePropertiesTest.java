package app.metes.store.changes;

import static app.metes.store.changes.Replica.recordsOf;
import static app.metes.store.changes.Replica.union;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Entry;
import app.metes.model.record.Fixture;
import app.metes.model.record.Keyed;
import app.metes.model.record.Snapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;

/** Three copies work apart and merge in random pairs. The repetition's number seeds the edits. */
class MergePropertiesTest {
    @RepeatedTest(60)
    void mergingIsCommutativeAndIdempotentAndLeavesSoundRecords(RepetitionInfo repetition) {
        Random random = new Random(repetition.getCurrentRepetition());
        Replica origin = new Replica(
                new ChangeLog(List.of(new ChangeDraft().seal(ChangeKind.CREATE, List.of(), "a", ""))), random);
        origin.work(12);
        List<Replica> copies = new ArrayList<>(
                Stream.generate(() -> new Replica(origin.log, random)).limit(3).toList());
        for (int round = 0; round < 5; round++) {
            copies.forEach(copy -> copy.work(random.nextInt(10)));
            Collections.shuffle(copies, random);
            ChangeLog ours = copies.get(0).log;
            ChangeLog theirs = copies.get(1).log;
            assertThat(recordsOf(new ChangeLog(ours.changes().reversed())))
                    .as("reloaded")
                    .isEqualTo(recordsOf(ours));

            ChangeLog merged = union(ours, theirs);
            ChangeLog mirrored = union(theirs, ours);
            Snapshot records = recordsOf(merged);
            assertThat(recordsOf(mirrored)).as("commutative").isEqualTo(records);
            assertThat(union(merged, theirs).changes()).as("idempotent").isEqualTo(merged.changes());
            assertThat(union(merged, merged).changes()).as("with itself").isEqualTo(merged.changes());
            assertThat(recordsOf(union(merged, mirrored)))
                    .as("merged both ways")
                    .isEqualTo(records);
            assertThat(merged.changes()).containsAll(ours.changes()).containsAll(theirs.changes());
            assertSound(records);

            copies.get(0).log = merged;
            if (random.nextBoolean()) {
                copies.get(1).log = mirrored;
            }
        }
    }

    private static void assertSound(Snapshot records) {
        assertThat(records.entries().stream().filter(Keyed.class::isInstance).map(Entry::label))
                .doesNotHaveDuplicates();
        assertThat(records.cases().stream().map(Case::fixture).filter(Objects::nonNull))
                .allMatch(key -> records.find(Fixture.class, key).isPresent());
        assertThat(records.all(Authority.class).stream().flatMap(authority -> authority.cases().stream()))
                .allMatch(key -> records.find(Case.class, key).isPresent());
    }
}
