package app.metes.workbench;

import app.metes.model.record.Snapshot;
import app.metes.store.EngagementFile;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An open engagement, on which every action works. Thread-safe. */
public final class Engagement implements AutoCloseable {
    private static final String AUTHOR_VARIABLE = "METES_AUTHOR";

    private final EngagementFile file;

    public Engagement(EngagementFile file) {
        this.file = file;
        file.sealCacheWith(CacheSecret::seal);
    }

    /** A new engagement, with no records. It never overwrites. */
    public static Engagement create(Path path) {
        return new Engagement(EngagementFile.create(path, defaultAuthor()));
    }

    /** Opens read-only where the file or its folder cannot be written. */
    public static Engagement open(Path path) {
        return new Engagement(EngagementFile.open(path, defaultAuthor()));
    }

    /** As {@link #open}, for status, search and the window: {@link #shown} and {@code Recall} may then answer from the cache. */
    public static Engagement openToShow(Path path) {
        return new Engagement(EngagementFile.openToShow(path, defaultAuthor(), CacheSecret::seal));
    }

    /** {@code METES_AUTHOR}, or else the system's name for the user. */
    public static String defaultAuthor() {
        return authorOr(null);
    }

    /** The same in every copy of the file. */
    public String id() {
        return file.id();
    }

    /** Names it as {@link #id} does, until a recovery, and never waits. */
    public String firstId() {
        return file.firstId();
    }

    public Path path() {
        return file.path();
    }

    /** The records as last read or written, always from the checked log. It does no I/O, and waits only for the log's first reading. */
    public Snapshot snapshot() {
        return file.snapshot();
    }

    /** The same, but from the cache until the log has been read. It never waits. */
    public Snapshot shown() {
        return file.shown();
    }

    public String author() {
        return file.author();
    }

    /** Names the author of later changes, unless {@code METES_AUTHOR} does. Null means the system's user. */
    public void author(@Nullable String name) {
        file.author(authorOr(name));
    }

    /** Whether its records cannot be changed. A working copy still takes comments. */
    public boolean readOnly() {
        return file.readOnly() || isUnderReview();
    }

    public boolean takesComments() {
        return !file.readOnly();
    }

    /** Whether it is an open bundle or a working copy of one, whose reader is never its assessor. */
    public boolean isUnderReview() {
        return shown().workingCopy().isPresent();
    }

    /** Takes in what other processes have committed, and is true once for each time that they have. Cheap to poll. */
    public boolean changedElsewhere() {
        return file.changedElsewhere();
    }

    /** False once the file has been moved or replaced, or its drive has gone. Cheap to poll. */
    public boolean reachable() {
        return file.reachable();
    }

    @Override
    public void close() {
        file.close();
    }

    public EngagementFile file() {
        return file;
    }

    private static String authorOr(@Nullable String chosen) {
        return Stream.of(System.getenv(AUTHOR_VARIABLE), chosen, System.getProperty("user.name"))
                .filter(name -> name != null && !name.isBlank())
                .map(String::strip)
                .findFirst()
                .orElse("unknown");
    }
}
