package app.metes.ui.workspace;

import app.metes.workbench.UserFolder;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the window remembers between runs. Where it cannot be read or written, it lasts for this run. */
public final class Settings {
    private static final int MOST_RECENT = 8;
    private static final System.Logger LOG = System.getLogger(Settings.class.getName());

    private final Path file;
    private final Properties values = new Properties();

    private Settings(Path file) {
        this.file = file;
    }

    public static Settings read(Path folder) {
        Path file = folder.resolve("window.properties");
        Settings settings = new Settings(file);
        try (Reader in = Files.newBufferedReader(file)) {
            settings.values.load(in);
        } catch (IOException | IllegalArgumentException e) {
            LOG.log(System.Logger.Level.DEBUG, "Starting with the default settings", e);
        }
        return settings;
    }

    public synchronized void write() {
        if (!UserFolder.canWriteIn(folder())) {
            return;
        }
        try (Writer out = Files.newBufferedWriter(file)) {
            values.store(out, null);
        } catch (IOException e) {
            LOG.log(System.Logger.Level.DEBUG, "The settings last for this run only", e);
        }
    }

    /** The user's own folder, in which the settings lie. */
    public Path folder() {
        return Objects.requireNonNull(file.toAbsolutePath().getParent());
    }

    public Optional<String> text(String name) {
        return Optional.ofNullable(values.getProperty(name)).filter(value -> !value.isBlank());
    }

    public double number(String name, double otherwise) {
        return text(name)
                .filter(value -> value.matches("-?\\d{1,9}(\\.\\d+)?"))
                .map(Double::valueOf)
                .orElse(otherwise);
    }

    public boolean flag(String name, boolean otherwise) {
        return text(name).map(Boolean::valueOf).orElse(otherwise);
    }

    /** Null removes the setting. */
    public void set(String name, @Nullable Object value) {
        values.compute(name, (_, _) -> value == null ? null : value.toString());
    }

    /** The latest first. */
    public List<Path> recent() {
        return text("recent")
                .orElse("")
                .lines()
                .filter(line -> line.indexOf('\0') < 0)
                .map(Path::of)
                .toList();
    }

    public void opened(Path path) {
        setRecent(Stream.concat(Stream.of(path.toAbsolutePath().normalize()), recent().stream()));
    }

    public void forget(Path path) {
        setRecent(recent().stream().filter(other -> !other.equals(path)));
    }

    private void setRecent(Stream<Path> paths) {
        set("recent", paths.distinct().limit(MOST_RECENT).map(Path::toString).collect(Collectors.joining("\n")));
    }
}
