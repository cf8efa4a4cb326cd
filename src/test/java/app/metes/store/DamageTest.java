package app.metes.store;

import static app.metes.store.Examples.aCase;
import static app.metes.store.Examples.add;
import static app.metes.store.Examples.get;
import static app.metes.store.Examples.inspect;
import static app.metes.store.Examples.keep;
import static app.metes.store.Examples.noise;
import static app.metes.store.Examples.set;
import static app.metes.store.Examples.tamper;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.model.Progress;
import app.metes.model.record.Case;
import app.metes.model.record.Dependency;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Evidence;
import app.metes.model.record.Snapshot;
import app.metes.store.changes.Change;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamageTest {
    @TempDir
    Path folder;

    private Path path;
    private Snapshot records;
    private final List<String> changes = new ArrayList<>();

    /** Six changes: create, add, two edits and two imports. A report signs all but the last. */
    @BeforeEach
    void write() {
        path = folder.resolve("a.metes");
        try (EngagementFile file = EngagementFile.create(path, "assessor")) {
            add(file, aCase("C1", "First"));
            set(file, Case.class, "C1", Case::rationale, "Chosen with care");
            set(file, Case.class, "C1", Case::title, "Second");
            keep(file, "small.log", noise(1, 500));
            file.reports()
                    .file("assessment", file.head(), file.head().getFirst().getBytes(UTF_8));
            keep(file, "large.log", noise(2, 300_000));
            records = file.snapshot();
            file.history(null, 10).reversed().forEach(item -> changes.add(Change.abbreviate(item.id())));
            file.saveCopy(folder.resolve("copy.metes"), Progress.NONE);
        }
    }

    private Salvaged recover() {
        return new Recovery(path, "assessor", Progress.NONE).into(folder.resolve("recovered.metes"));
    }

    private void backUp() {
        try (EngagementFile file = EngagementFile.open(path, "assessor")) {
            file.backUp();
        }
    }

    private void rewriteBytes(UnaryOperator<byte[]> damage) throws IOException {
        Files.write(path, damage.apply(Files.readAllBytes(path)));
    }

    @Test
    void anUntouchedFileIsIntactAndSaysHowFarASignatureReaches() {
        Integrity found = inspect(path);
        assertThat(found).isEqualTo(new Integrity(List.of(), found.notes(), 6, 5, 2, 1));
        assertThat(found.notes()).singleElement().asString().contains("since the last signed PDF");
    }

    @Test
    void anEditedValueIsNamedAndTheFileIsNotOpened() {
        tamper(path, "UPDATE change SET content = replace(content, 'with care', 'at random')");
        assertThat(inspect(path).problems()).singleElement().asString().contains(changes.get(2), "edited", "rationale");
        assertThatThrownBy(() -> EngagementFile.open(path, "a"))
                .hasMessageContainingAll("damaged", "Recover the engagement");
    }

    @Test
    void anEditedAuthorIsNamed() {
        tamper(path, "UPDATE change SET header = replace(header, 'assessor', 'owner') WHERE seq = 2");
        assertThat(inspect(path).problems()).singleElement().asString().contains(changes.get(1), "edited");
    }

    @Test
    void aRemovedChangeIsNamed() {
        tamper(path, "DELETE FROM change WHERE seq = 3");
        assertThat(inspect(path).problems()).singleElement().asString().contains(changes.get(2) + " was removed");
    }

    @Test
    void removingTheLatestChangesShowsOnceOneOfThemWasSigned() {
        tamper(
                path,
                "DELETE FROM change WHERE seq > 4",
                "UPDATE report SET head = (SELECT id FROM change WHERE seq = 4)");
        assertThat(inspect(path).problems()).singleElement().asString().contains(changes.get(4), "signed");
    }

    @Test
    void aReorderedChangeIsNamed() {
        tamper(path, "UPDATE change SET seq = 99 WHERE seq = 3");
        assertThat(inspect(path).problems()).singleElement().asString().contains(changes.get(2) + " is out of order");
    }

    @Test
    void oneChangedByteOfEvidenceIsNamed() throws IOException {
        rewriteBytes(bytes -> {
            bytes[new String(bytes, ISO_8859_1).indexOf(new String(noise(1, 40), ISO_8859_1)) + 9] ^= 1;
            return bytes;
        });
        assertThat(inspect(path).problems()).singleElement().asString().contains("small.log", "has changed");
    }

    @Test
    void aTruncatedFileYieldsItsRecordsAndAMergeBringsBackTheLostEvidence() throws IOException {
        rewriteBytes(bytes -> Arrays.copyOf(bytes, bytes.length - 100_001));
        backUpFromTheCopy();
        byte[] damaged = Files.readAllBytes(path);
        assertThat(inspect(path).intact()).isFalse();

        Salvaged salvaged = recover();

        assertThat(path).hasBinaryContent(damaged);
        assertThat(salvaged.losses()).singleElement().asString().contains("large.log");
        assertThat(inspect(salvaged.path()).problems()).isEmpty();
        try (EngagementFile file = EngagementFile.open(salvaged.path(), "assessor");
                EngagementFile copy = EngagementFile.open(folder.resolve("copy.metes"), "colleague")) {
            assertThat(file.snapshot().evidence()).extracting(Evidence::name).containsExactly("small.log");
            assertThat(file.snapshot().all(Dependency.class)).singleElement().matches(Dependency::material);
            Examples.merge(file, copy);
            assertThat(file.snapshot()).isEqualTo(records);
        }
        assertThat(inspect(salvaged.path()).evidence()).isEqualTo(2);
    }

    private void backUpFromTheCopy() {
        try (EngagementFile copy = EngagementFile.open(folder.resolve("copy.metes"), "assessor")) {
            new Backups(path).keepRecords(copy.loaded().log().changes());
        }
    }

    @Test
    void aDestroyedHeaderLosesNothing() throws IOException {
        rewriteBytes(bytes -> {
            Arrays.fill(bytes, 0, 4096, (byte) 0);
            return bytes;
        });
        Salvaged salvaged = recover();
        assertThat(salvaged).isEqualTo(new Salvaged(salvaged.path(), 6, 2, 1, List.of(), salvaged.notes()));
        try (EngagementFile file = EngagementFile.open(salvaged.path(), "assessor")) {
            assertThat(file.snapshot()).isEqualTo(records);
        }
    }

    @Test
    void backupsMendEditedAndRemovedChanges() {
        backUp();
        tamper(
                path,
                "DELETE FROM change WHERE seq = 4",
                "UPDATE change SET content = replace(content, 'care', 'haste')");
        Salvaged salvaged = recover();
        assertThat(salvaged.losses()).isEmpty();
        try (EngagementFile file = EngagementFile.open(salvaged.path(), "assessor")) {
            assertThat(file.snapshot()).isEqualTo(records);
        }
    }

    @Test
    void recoveryDoesNotHideALossBeforeASignedHead() {
        tamper(path, "DELETE FROM change WHERE seq = 3");
        Salvaged salvaged = recover();
        assertThat(salvaged.losses()).singleElement().asString().contains(changes.get(2));
        assertThat(inspect(salvaged.path()).problems()).isEqualTo(salvaged.losses());
        try (EngagementFile file = EngagementFile.open(salvaged.path(), "assessor");
                EngagementFile copy = EngagementFile.open(folder.resolve("copy.metes"), "colleague")) {
            assertThat(get(file, Case.class, "C1")).isEqualTo(aCase("C1", "Second"));
            assertThat(file.snapshot().all(Disagreement.class)).isEmpty();
            Examples.merge(file, copy);
            assertThat(file.snapshot()).isEqualTo(records);
        }
        assertThat(inspect(salvaged.path()).problems()).isEmpty();
    }

    @Test
    void whicheverPageIsOverwrittenRecoveryGivesAFileThatOpens() throws IOException {
        backUp();
        byte[] whole = Files.readAllBytes(path);
        for (int page = 0; page < 20; page++) {
            byte[] damaged = whole.clone();
            System.arraycopy(noise(page, 4096), 0, damaged, page * 4096, 4096);
            Files.write(path, damaged);
            try (EngagementFile file = EngagementFile.open(recover().path(), "assessor")) {
                assertThat(file.snapshot().cases()).as("page %d", page).isEqualTo(records.cases());
            }
            Files.delete(folder.resolve("recovered.metes"));
        }
    }

    @Test
    void onlyTheLatestThreeBackupsAreKept() throws IOException {
        for (int i = 0; i < 5; i++) {
            try (EngagementFile file = EngagementFile.open(path, "assessor")) {
                set(file, Case.class, "C1", Case::title, "Title " + i);
            }
        }
        assertThat(new Backups(path).read()).extracting(List::size).containsExactly(11, 10, 9);
        Files.write(path, new byte[0]);
        try (EngagementFile file = EngagementFile.open(recover().path(), "assessor")) {
            assertThat(get(file, Case.class, "C1").title()).isEqualTo("Title 4");
        }
    }
}
