package app.metes.ui.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    @TempDir
    Path folder;

    @Test
    void aFolderThatCannotBeWrittenLeavesTheSettingsForThisRun() throws IOException {
        Settings settings =
                Settings.read(Files.createFile(folder.resolve("file")).resolve("metes"));
        settings.set("theme", "dark");
        settings.write();
        assertThat(settings.text("theme")).contains("dark");
    }

    @Test
    void aNewFolderIsPrivate() throws IOException {
        Settings.read(folder.resolve("metes")).write();
        assertThat(Files.getPosixFilePermissions(folder.resolve("metes")))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void nonsenseGivesTheDefaults() throws IOException {
        Files.writeString(folder.resolve("window.properties"), "window.width=NaN\nauthor=\\u12");
        assertThat(Settings.read(folder).number("window.width", 1440)).isEqualTo(1440);
    }

    @Test
    void recentFilesAreKeptOnceWithTheLatestFirst() {
        Settings settings = Settings.read(folder);
        Stream.of("a = b.metes", "c.metes", "a = b.metes").map(folder::resolve).forEach(settings::opened);
        settings.write();
        assertThat(Settings.read(folder).recent())
                .containsExactly(folder.resolve("a = b.metes"), folder.resolve("c.metes"));
    }
}
