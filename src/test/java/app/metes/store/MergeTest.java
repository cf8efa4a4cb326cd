package app.metes.store;

import static app.metes.store.Examples.aCase;
import static app.metes.store.Examples.aFixture;
import static app.metes.store.Examples.add;
import static app.metes.store.Examples.approving;
import static app.metes.store.Examples.get;
import static app.metes.store.Examples.keep;
import static app.metes.store.Examples.keys;
import static app.metes.store.Examples.merge;
import static app.metes.store.Examples.noise;
import static app.metes.store.Examples.remove;
import static app.metes.store.Examples.set;
import static app.metes.store.Examples.using;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Operation;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Fixture;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Snapshot;
import app.metes.store.changes.HistoryItem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeTest {
    @TempDir
    Path folder;

    private EngagementFile ours;
    private EngagementFile theirs;

    @BeforeEach
    void part() {
        ours = EngagementFile.create(folder.resolve("ours.metes"), "first");
        add(ours, aCase("C1", "One"), aCase("C2", "Two"), aFixture("F1", "/one"), approving("A1", "C1"));
        theirs = Examples.copy(ours, folder.resolve("theirs.metes"), "second");
    }

    @AfterEach
    void end() {
        ours.close();
        theirs.close();
    }

    private List<Disagreement> disagreements() {
        return ours.snapshot().all(Disagreement.class);
    }

    @Test
    void editsToDifferentFieldsCombineWithAllEvidenceAndHistory() throws IOException {
        set(ours, Case.class, "C1", Case::title, "Ours");
        set(theirs, Case.class, "C1", Case::rationale, "Theirs");
        Evidence item = keep(theirs, "theirs.log", noise(1, 100_000));
        theirs.reports().file("assessment", theirs.head(), new byte[] {1, 2});
        byte[] untouched = Files.readAllBytes(theirs.path());

        MergeSummary summary = merge(ours, theirs);

        assertThat(get(ours, Case.class, "C1")).isEqualTo(Records.with(aCase("C1", "Ours"), Case::rationale, "Theirs"));
        assertThat(disagreements()).isEmpty();
        assertThat(Examples.bytesOf(ours, item.sha256())).isEqualTo(noise(1, 100_000));
        assertThat(ours.reports().newest("assessment")).contains(new byte[] {1, 2});
        assertThat(summary.evidence()).containsExactly("theirs.log");
        assertThat(summary.changes()).extracting(HistoryItem::author).containsExactly("second", "second");
        assertThat(theirs.path()).hasBinaryContent(untouched);
    }

    @Test
    void aPreviewTellsTheSameAndChangesNothing() throws IOException {
        set(ours, Case.class, "C1", Case::title, "Ours");
        set(theirs, Case.class, "C1", Case::title, "Theirs");
        byte[] untouched = Files.readAllBytes(ours.path());
        try (Merge merge = new Merge(ours, theirs.path())) {
            MergeSummary preview = merge.preview();
            assertThat(ours.path()).hasBinaryContent(untouched);
            assertThat(merge.run(Progress.NONE)).isEqualTo(preview);
            assertThat(preview.conflicts()).hasSize(1).isEqualTo(disagreements());
        }
    }

    @Test
    void conflictingEditsBecomeAnOpenDisagreementWithBothValues() {
        set(ours, Case.class, "C1", Case::title, "Ours");
        set(theirs, Case.class, "C1", Case::title, "Theirs");
        set(ours, Case.class, "C2", Case::operation, Operation.READ);
        set(theirs, Case.class, "C2", Case::operation, Operation.WRITE);
        merge(ours, theirs);
        Map<String, Disagreement> about = disagreements().stream()
                .collect(Collectors.toMap(one -> one.about().text(), one -> one));
        assertThat(about.get("C1").positions())
                .extracting(position -> position.by() + ": " + position.says())
                .containsExactlyInAnyOrder("first: Ours", "second: Theirs");
        assertThat(about.get("C1").material()).isFalse();
        assertThat(about.get("C2").material()).isTrue();
        assertThat(disagreements()).allMatch(Disagreement::open);
    }

    @Test
    void editingTheFieldSettlesTheConflictAndUndoReopensIt() {
        set(ours, Case.class, "C1", Case::title, "Ours");
        set(theirs, Case.class, "C1", Case::title, "Theirs");
        merge(ours, theirs);
        Snapshot merged = ours.snapshot();
        set(ours, Case.class, "C1", Case::title, "Agreed");
        assertThat(disagreements()).singleElement().satisfies(settled -> {
            assertThat(settled.resolution().says()).isEqualTo("Set to: Agreed");
            assertThat(settled.positions()).hasSize(2);
        });
        ours.undo(List.of());
        assertThat(ours.snapshot()).isEqualTo(merged);
        assertThat(ours.nextUndo()).isEmpty();
    }

    @Test
    void resolvingTheDisagreementKeepsTheValueShownInBothCopies() {
        set(ours, Case.class, "C1", Case::title, "Ours");
        set(theirs, Case.class, "C1", Case::title, "Theirs");
        merge(ours, theirs);
        String key = disagreements().getFirst().label();
        assertThatThrownBy(() -> remove(ours, key)).hasMessageContaining("Resolve it");
        set(
                ours,
                Disagreement.class,
                key,
                Disagreement::resolution,
                new Disagreement.Resolution(Disagreement.Ending.SETTLED, "first", "It stands"));
        merge(theirs, ours);
        assertThat(disagreements()).singleElement().matches(one -> !one.open());
        assertThat(theirs.snapshot()).isEqualTo(ours.snapshot());
    }

    @Test
    void recordsMadeApartUnderOneKeyBothSurviveWithTheirReferences() {
        add(ours, aFixture("F2", "/ours"), using(aCase("C3", "Ours"), "F2"));
        add(theirs, aFixture("F2", "/theirs"), using(aCase("C3", "Theirs"), "F2"));
        assertThat(merge(ours, theirs).notes()).hasSize(2).anyMatch(note -> note.contains("test C3-2"));
        assertThat(Stream.of("C3", "C3-2").map(key -> get(ours, Case.class, key)))
                .extracting(one -> one.title()
                        + get(ours, Fixture.class, one.fixture().text()).resource())
                .containsExactlyInAnyOrder("Ours/ours", "Theirs/theirs");
    }

    @Test
    void blankRecordsFilledInDifferentlyAreNotTwins() {
        for (EngagementFile copy : List.of(ours, theirs)) {
            add(copy, aCase("C3", null));
            set(copy, Case.class, "C3", Case::title, copy.author());
        }
        merge(ours, theirs);
        assertThat(ours.snapshot().cases()).hasSize(4);
        assertThat(disagreements()).isEmpty();
    }

    @Test
    void twinsInterfacesAndEvidenceAreOneRecordWhereverTheyWereMade() {
        InterfaceNote note = Records.blank(InterfaceNote.class, InterfaceKey.parse("host-path:/srv"));
        for (EngagementFile copy : List.of(ours, theirs)) {
            add(copy, aFixture("F2", "/same"), using(aCase("C3", "Same"), "F2"));
            keep(copy, copy.author() + ".log", noise(1, 1000));
        }
        set(ours, Case.class, "C3", Case::title, "Reworded");
        add(ours, Records.with(note, InterfaceNote::note, "Seen"));
        add(theirs, Records.with(note, InterfaceNote::permitted, "By design"));
        merge(ours, theirs);
        assertThat(ours.snapshot().cases()).extracting(Case::title).containsExactly("One", "Two", "Reworded");
        assertThat(ours.snapshot().revisions()).hasSize(1);
        assertThat(ours.snapshot().evidence()).hasSize(1);
        assertThat(ours.snapshot().noteOn(note.key()))
                .extracting("note", "permitted")
                .containsExactly("Seen", "By design");
        assertThat(disagreements()).isEmpty();
    }

    @Test
    void listsOfReferencesMergeAsSets() {
        add(theirs, aCase("C3", "Three"));
        set(ours, Authority.class, "A1", Authority::cases, keys("C2"));
        set(theirs, Authority.class, "A1", Authority::cases, keys("C1", "C3"));
        merge(ours, theirs);
        assertThat(get(ours, Authority.class, "A1").cases()).containsExactlyInAnyOrderElementsOf(keys("C2", "C3"));
        assertThat(disagreements()).isEmpty();
    }

    @Test
    void aRemovedRecordIsKeptOnlyWhereTheOtherCopyEditedOrUsedIt() {
        Stream.of("A1", "C2", "F1").forEach(key -> remove(ours, key));
        set(theirs, Case.class, "C2", Case::title, "Still wanted");
        set(theirs, Case.class, "C1", Case::fixture, Key.of("F1"));
        assertThat(merge(ours, theirs).notes()).hasSize(2);
        assertThat(ours.snapshot().entries())
                .extracting(Entry::label)
                .contains("C2", "F1")
                .doesNotContain("A1");
    }

    @Test
    void anotherEngagementIsRefused() {
        try (EngagementFile stranger = EngagementFile.create(folder.resolve("stranger.metes"), "third")) {
            assertThatThrownBy(() -> merge(ours, stranger)).hasMessageContaining("different engagements");
        }
    }

    @Test
    void aCopyLeftMidWriteIsRefusedUntilItHasBeenOpened() throws IOException {
        set(theirs, Case.class, "C1", Case::title, "Theirs");
        Path torn = folder.resolve("torn.metes");
        Path journal = folder.resolve("torn.metes-journal");
        Database writing = theirs.database();
        writing.execute(
                "PRAGMA cache_size = 1",
                "BEGIN",
                "DELETE FROM change",
                "INSERT INTO cache VALUES ('a', 'b', zeroblob(500000))");
        Files.copy(theirs.path(), torn);
        Files.copy(folder.resolve("theirs.metes-journal"), journal);
        writing.execute("ROLLBACK");
        byte[] untouched = Files.readAllBytes(torn);

        assertThatThrownBy(() -> new Merge(ours, torn)).hasMessageContainingAll("middle of a write", "open it once");
        assertThat(torn).hasBinaryContent(untouched);
        assertThat(journal).exists();

        try (EngagementFile mended = EngagementFile.open(torn, "second")) {
            merge(ours, mended);
        }
        assertThat(get(ours, Case.class, "C1").title()).isEqualTo("Theirs");
    }

    @Test
    void changedEvidenceInTheOtherCopyStopsTheWholeMerge() {
        keep(theirs, "theirs.log", noise(1, 100_000));
        Examples.tamper(theirs.path(), "DELETE FROM chunk WHERE n = 1");
        Snapshot before = ours.snapshot();
        assertThatThrownBy(() -> merge(ours, theirs)).isInstanceOf(DamagedFile.class);
        assertThat(ours.snapshot()).isEqualTo(before);
        assertThat(ours.database().number("SELECT count(*) FROM chunk")).isZero();
    }
}
