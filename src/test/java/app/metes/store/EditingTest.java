package app.metes.store;

import static app.metes.store.Examples.aCase;
import static app.metes.store.Examples.aFixture;
import static app.metes.store.Examples.add;
import static app.metes.store.Examples.approving;
import static app.metes.store.Examples.get;
import static app.metes.store.Examples.keys;
import static app.metes.store.Examples.remove;
import static app.metes.store.Examples.set;
import static app.metes.store.Examples.using;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Fixture;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.store.changes.HistoryItem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditingTest {
    @TempDir
    Path folder;

    private EngagementFile file;

    @BeforeEach
    void start() {
        file = EngagementFile.create(folder.resolve("a b?#%ü.metes"), "assessor");
        add(file, using(aCase("C1", "Read the key"), "F1"), aFixture("F1", "/etc/key"), approving("A1", "C1"));
    }

    @AfterEach
    void end() {
        file.close();
    }

    private void restart() {
        Snapshot before = file.snapshot();
        file.close();
        file = EngagementFile.open(file.path(), "reviewer");
        assertThat(file.snapshot()).isEqualTo(before);
    }

    @Test
    void referencesFollowARename() {
        set(file, Fixture.class, "F1", Fixture::key, Key.of("key-file"));
        restart();
        assertThat(get(file, Case.class, "C1").fixture()).isEqualTo(Key.of("key-file"));
    }

    @Test
    void twoRecordsCanSwapKeys() {
        add(file, aCase("C2", "Other"));
        file.commit(
                "Swap",
                List.of(
                        Edit.set(get(file, Case.class, "C1"), Case::key, Key.of("C2")),
                        Edit.set(get(file, Case.class, "C2"), Case::key, Key.of("C1"))));
        assertThat(get(file, Case.class, "C1").title()).isEqualTo("Other");
        assertThat(get(file, Authority.class, "A1").cases()).isEqualTo(keys("C2"));
    }

    @Test
    void aKeyThatNamesNoRecordStaysAsWritten() {
        Disagreement about = Records.with(
                Records.blank(Disagreement.class, Key.of("D1")), Disagreement::about, Key.of("host-path:/srv"));
        add(file, about);
        restart();
        assertThat(get(file, Disagreement.class, "D1")).isEqualTo(about);
    }

    @Test
    void anUpdateFromAnOldSnapshotKeepsOtherEdits() {
        add(file, aCase("C2", "Two"), aCase("C3", "Three"));
        Authority old = get(file, Authority.class, "A1");
        try (EngagementFile other = EngagementFile.open(file.path(), "colleague")) {
            set(other, Authority.class, "A1", Authority::grantedBy, "Owner");
            set(other, Authority.class, "A1", Authority::cases, keys("C1", "C2"));
        }
        file.commit("Approve", List.of(Edit.set(old, Authority::cases, keys("C1", "C3"))));
        assertThat(get(file, Authority.class, "A1").grantedBy()).isEqualTo("Owner");
        assertThat(get(file, Authority.class, "A1").cases()).isEqualTo(keys("C1", "C2", "C3"));
        assertThat(file.changedElsewhere()).isTrue();
        assertThat(file.changedElsewhere()).isFalse();
    }

    @Test
    void aCommitThatChangesNothingWritesNothing() throws IOException {
        byte[] before = Files.readAllBytes(file.path());
        set(file, Case.class, "C1", Case::title, "Read the key");
        file.commit("Again", List.of(Edit.put(file.snapshot(), file.snapshot().frame())));
        assertThat(file.path()).hasBinaryContent(before);
    }

    @Test
    void unsoundEditsAreRefusedWhole() {
        Snapshot before = file.snapshot();
        assertThatThrownBy(() -> add(file, aCase("C2", "Fine"), aCase("F1", "Taken")))
                .hasMessage("The key F1 is already taken by fixture F1. Choose another.");
        assertThatThrownBy(() -> add(file, aCase("C1", "Again"))).hasMessageContaining("already taken");
        assertThatThrownBy(() -> add(file, aCase(" ", "Blank"))).hasMessageContaining("needs a key");
        assertThatThrownBy(() -> remove(file, "F1")).hasMessageContaining("test C1 refers to it");
        assertThatThrownBy(() -> remove(file, "C1"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("Withdraw it");
        restart();
        assertThat(file.snapshot()).isEqualTo(before);
    }

    @Test
    void undoAndRedoSurviveARestart() {
        Snapshot first = file.snapshot();
        set(file, Case.class, "C1", Case::title, "Second");
        remove(file, "A1");
        Snapshot last = file.snapshot();
        restart();
        assertThat(file.undo(List.of())).contains("Remove A1");
        assertThat(file.undo(List.of())).contains("Edit C1");
        assertThat(file.snapshot()).isEqualTo(first);
        assertThat(file.undo(List.of())).contains("Add");
        assertThat(file.snapshot()).isEqualTo(Snapshot.EMPTY);
        assertThat(file.undo(List.of())).isEmpty();
        restart();
        IntStream.range(0, 3).forEach(_ -> file.redo());
        assertThat(file.snapshot()).isEqualTo(last);
        file.undo(List.of());
        add(file, aCase("C2", "New"));
        assertThat(file.nextRedo()).isEmpty();
    }

    @Test
    void historySaysWhoChangedWhat() {
        restart();
        set(file, Case.class, "C1", Case::title, "Second");
        add(file, aCase("C2", "Other"));
        List<HistoryItem> history = file.history(new Subject(Section.CASES, "C1"), 10);
        assertThat(history).extracting(HistoryItem::author).containsExactly("reviewer", "assessor");
        assertThat(history.getFirst().records().getFirst().describe()).isEqualTo("Changed test C1: title");
        assertThat(history.getFirst().records().getFirst().fields())
                .containsExactly(new HistoryItem.FieldChange("title", "Read the key", "Second"));
        assertThat(file.history(null, 10)).hasSize(4);
    }

    @Test
    void evidenceComesBackByteForByte() {
        byte[] bytes = Examples.noise(1, 200_000);
        Evidence item = Examples.keep(file, "noise.bin", bytes);
        Evidence empty = Examples.keep(file, "empty", new byte[0]);
        file.cache().put(item.sha256(), "answer", new byte[] {1}, file.cache().era());
        restart();
        assertThat(file.snapshot().evidence()).containsExactlyInAnyOrder(item, empty);
        assertThat(Examples.bytesOf(file, item.sha256())).isEqualTo(bytes);
        assertThat(Examples.bytesOf(file, empty.sha256())).isEmpty();
        assertThat(file.cache().get(item.sha256(), "answer")).contains(new byte[] {1});
    }

    @Test
    void anyTextSurvivesTheFile() {
        add(file, aCase("C2", "nul \0, emoji \uD83D\uDE00, quote \" and '); DROP TABLE change"));
        add(file, aCase("C3", "half a pair \uD83D"));
        restart();
        assertThat(get(file, Case.class, "C2").title()).contains("\0", "\uD83D\uDE00");
    }
}
