package app.metes.store;

import static app.metes.store.Examples.aCase;
import static app.metes.store.Examples.add;
import static app.metes.store.Examples.noise;
import static app.metes.store.Examples.tamper;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import app.metes.model.BadInput;
import app.metes.model.Digests;
import app.metes.model.Progress;
import app.metes.model.record.Evidence;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpeningTest {
    @TempDir
    Path folder;

    private Path path;

    @BeforeEach
    void write() {
        path = folder.resolve("a.metes");
        try (EngagementFile file = EngagementFile.create(path, "assessor")) {
            add(file, aCase("C1", "One"));
            Examples.keep(file, "a.log", noise(1, 50_000));
        }
    }

    private void assertRefusedUntouched(String cause) throws IOException {
        byte[] before = Files.readAllBytes(path);
        assertThatThrownBy(() -> EngagementFile.open(path, "a"))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("a.metes", cause);
        assertThat(path).hasBinaryContent(before);
        assertThat(folder.toFile().list()).containsExactly("a.metes");
    }

    @Test
    void createNeverOverwritesAndNamesAMissingFolder() throws IOException {
        byte[] before = Files.readAllBytes(path);
        assertThatThrownBy(() -> EngagementFile.create(path, "a")).hasMessageContaining("already exists");
        assertThat(path).hasBinaryContent(before);
        assertThatThrownBy(() -> EngagementFile.create(folder.resolve("no/b.metes"), "a"))
                .hasMessageContaining("does not exist");
        assertThatThrownBy(() -> EngagementFile.open(folder.resolve("b.metes"), "a"))
                .hasMessageContaining("no such file");
        assertThatThrownBy(() -> AtomicFiles.write(path, new byte[1])).hasMessageContaining("never overwritten");
        assertThat(folder.toFile().list()).containsExactly("a.metes");
    }

    /** Linux reads two leading slashes as one, so the first folder can play the server. */
    @Test
    void sqliteTakesTheAddressOfAFileOnAShare() throws SQLException {
        URI asOnWindows = URI.create("file:/" + path.toUri().getRawPath());
        assertThat(asOnWindows.getAuthority()).isNotNull();
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + Database.addressOf(asOnWindows))) {
            assertThat(connection
                            .createStatement()
                            .executeQuery("PRAGMA application_id")
                            .getInt(1))
                    .isEqualTo(Schema.APPLICATION_ID);
        }
        assertThat(Database.addressOf(URI.create("file:///C:/a%20b.metes"))).isEqualTo("file:///C:/a%20b.metes");
    }

    @Test
    void aFileCutShortAnywhereIsRefused() throws IOException {
        byte[] whole = Files.readAllBytes(path);
        for (int length : new int[] {5, 60, 100, 4096, 20_000, whole.length - 4096, whole.length - 1}) {
            Files.write(path, Arrays.copyOf(whole, length));
            assertRefusedUntouched("unfinished copy");
        }
    }

    @Test
    void emptyAndForeignFilesAreRefused() throws IOException {
        tamper(path, "PRAGMA application_id = 7");
        assertRefusedUntouched("not a Metes engagement");
        Files.writeString(path, "cases: []\n");
        assertRefusedUntouched("not a Metes engagement");
        Files.write(path, new byte[0]);
        assertRefusedUntouched("is empty");
    }

    @Test
    void aNewerFormatIsRefusedByNameAndNotRecovered() throws IOException {
        tamper(path, "PRAGMA user_version = 9");
        assertThatThrownBy(() -> new Recovery(path, "a", Progress.NONE).into(folder.resolve("b.metes")))
                .hasMessageContaining("format 9");
        assertRefusedUntouched("format 9");
    }

    @Test
    void aFileWithATriggerOfItsOwnIsRefused() throws IOException {
        tamper(path, "CREATE TRIGGER extra AFTER INSERT ON change BEGIN DELETE FROM chunk; END");
        assertRefusedUntouched("tables are not those");
    }

    @Test
    void anOlderFormatIsBackedUpAndThenUpgradedWholeOrNotAtAll() throws IOException {
        List<String> first = Schema.CURRENT.steps().getFirst();
        Schema faulty = new Schema(List.of(first, List.of("CREATE TABLE extra (a TEXT)", "DROP TABLE absent")));
        Schema next = new Schema(List.of(first, List.of("CREATE TABLE extra (a TEXT)")));
        tamper(path, "PRAGMA user_version = 1");
        byte[] before = Files.readAllBytes(path);
        assertThatThrownBy(() -> EngagementFile.open(new DiskFile(path), next, true, "a"))
                .hasMessageContaining("older format 1");
        assertThatThrownBy(() -> EngagementFile.open(new DiskFile(path), faulty, false, "a"))
                .isInstanceOf(BadInput.class);
        assertThat(path).hasBinaryContent(before);

        try (EngagementFile upgraded = EngagementFile.open(new DiskFile(path), next, false, "a");
                EngagementFile backup = EngagementFile.open(folder.resolve("a.metes.backups/format-1.backup"), "a")) {
            assertThat(upgraded.database().number("PRAGMA user_version")).isEqualTo(2);
            assertThat(upgraded.head()).isEqualTo(backup.head());
            assertThat(Examples.bytesOf(backup, Digests.hex(noise(1, 50_000)))).isEqualTo(noise(1, 50_000));
        }
    }

    @Test
    void releaseOnesFileOpensUntouchedAndTakesTodaysFormatWithItsFirstEdit() throws IOException {
        Path released = Path.of("src/test/resources/format-1/engagement.metes");
        Path copy = Files.copy(released, folder.resolve("released.metes"));
        try (EngagementFile file = EngagementFile.openReadOnly(copy, "a")) {
            assertThat(file.snapshot().cases()).hasSize(1);
        }
        assertThat(copy).hasSameBinaryContentAs(released);

        try (EngagementFile file = EngagementFile.open(copy, "a")) {
            assertThat(file.database().number("PRAGMA user_version")).isEqualTo(1);
            add(file, aCase("C2", "Two"));
            assertThat(file.database().number("PRAGMA user_version")).isEqualTo(3);
            assertThat(file.snapshot().cases()).hasSize(2);
        }
    }

    @Test
    void aFileInAFolderThatCannotBeWrittenOpensReadOnlyAndSaysSo() throws IOException {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-x------"));
        assumeFalse(Files.isWritable(folder), "The superuser can write anywhere");
        try (EngagementFile file = EngagementFile.open(path, "a")) {
            assertThat(file.readOnly()).isTrue();
            assertThat(file.snapshot().cases()).hasSize(1);
            assertThatThrownBy(() -> add(file, aCase("C2", "Two"))).hasMessageContaining("read-only");
        } finally {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        }
    }

    @Test
    void whenTheFileGoesAwayEditsAreRefusedAndACopyCanBeSaved() throws IOException {
        try (EngagementFile file = EngagementFile.open(path, "a")) {
            Files.delete(path);
            assertThat(file.reachable()).isFalse();
            assertThatThrownBy(() -> add(file, aCase("C2", "Two"))).hasMessageContaining("no longer there");
            try (EngagementFile copy = Examples.copy(file, folder.resolve("copy.metes"), "a")) {
                assertThat(copy.snapshot()).isEqualTo(file.snapshot());
            }
        }
    }

    @Test
    void whenNothingCanBeReadAnyMoreTheCopyStillHoldsEveryRecord() {
        try (EngagementFile file = EngagementFile.open(path, "a")) {
            file.database().close();
            Salvaged saved = file.saveCopy(folder.resolve("copy.metes"), Progress.NONE);
            assertThat(saved.changes()).isEqualTo(3);
            assertThat(saved.losses()).anyMatch(loss -> loss.contains("a.log"));
            assertThat(Examples.inspect(saved.path()).problems()).isEmpty();
        }
    }

    @Test
    void theFileAndItsBackupsArePrivateToTheirOwner() throws IOException {
        try (EngagementFile file = EngagementFile.open(path, "a")) {
            add(file, aCase("C2", "Two"));
        }
        try (Stream<Path> made = Files.walk(folder).skip(1)) {
            assertThat(made.toList())
                    .hasSize(3)
                    .allSatisfy(one -> assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(one)))
                            .endsWith("------"));
        }
    }

    @Test
    void theSweepTakesWhatAnEndedImportLeftAndSparesOneInProgress() {
        tamper(
                path,
                "INSERT INTO evidence VALUES (7, NULL, 999999999, 0)",
                "INSERT INTO chunk VALUES (7, 0, 0, 1, 1, 0, x'00')");
        try (EngagementFile importing = EngagementFile.open(path, "a")) {
            assertThat(importing.database().number("SELECT count(*) FROM chunk WHERE evidence = 7"))
                    .isZero();
            Evidence item = Examples.stage(importing, "b.log", noise(2, 5_000_000));
            try (EngagementFile other = EngagementFile.open(path, "b")) {
                Examples.keep(other, "c.log", noise(3, 100));
                assertThat(other.evidence().has(item.sha256())).isFalse();
            }
            add(importing, item);
            assertThat(Digests.hex(Examples.bytesOf(importing, item.sha256()))).isEqualTo(item.sha256());
        }
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNoPartialOne() throws IOException {
        Path target = Files.writeString(folder.resolve("out.pdf"), "old");
        assertThatThrownBy(() -> AtomicFiles.write(target, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContainingAll("out.pdf", "No space");
        assertThat(target).hasContent("old");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.metes", "out.pdf");
    }
}
