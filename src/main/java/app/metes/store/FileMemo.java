package app.metes.store;

import app.metes.model.record.Snapshot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What was last worked out from the whole file, kept in its cache under every byte of the log, the evidence that is held and the filed
 * reports. It stands in for the log only until that has been read, and so never in a file that was opened to act on it. Thread-safe.
 */
public final class FileMemo {
    private static final String RECORDS = "records";

    private final Database database;
    private final LoadedLog loaded;
    private final Cache cache;
    private final Map<String, Worked> unwritten = new HashMap<>();

    private record Worked(List<String> state, String dependsOn, Object value) {}

    @FunctionalInterface
    public interface Keeper {
        void keep(String name, String dependsOn, Object value);
    }

    FileMemo(Database database, LoadedLog loaded, Cache cache) {
        this.database = database;
        this.loaded = loaded;
        this.cache = cache;
    }

    /**
     * @param name the file holds one value for each
     * @param dependsOn all that the value depends on besides the file and the build
     */
    public <T> Optional<T> find(String name, String dependsOn, Class<T> type) {
        return loaded.isRead()
                ? Optional.empty()
                : cache.read(Cache.WHOLE_FILE, name, state() + dependsOn)
                        .map(RecordBytes::read)
                        .map(type::cast);
    }

    /** Finds the value, or else works it out and keeps it. */
    public <T> T get(String name, String dependsOn, Class<T> type, Supplier<T> work) {
        return find(name, dependsOn, type).orElseGet(() -> {
            Keeper keeper = keeper();
            T value = work.get();
            keeper.keep(name, dependsOn, value);
            return value;
        });
    }

    /** Take it before the work begins, so that nothing is kept if the file changes meanwhile. */
    public Keeper keeper() {
        List<String> before = state();
        return (name, dependsOn, value) -> {
            synchronized (database) {
                unwritten.put(name, new Worked(before, dependsOn, value));
            }
        };
    }

    Snapshot records() {
        return get(RECORDS, "", Snapshot.class, () -> loaded.projection().snapshot());
    }

    /** What the file has outgrown is dropped, since it may quote what has gone. Hold the lock. */
    void flush() {
        if (unwritten.isEmpty()) {
            return;
        }
        if (loaded.isRead()) {
            records();
        }
        database.writeIfFree(() -> {
            List<String> now = loaded.isCurrent() ? state() : List.of();
            unwritten.forEach((name, worked) -> Optional.of(worked.value())
                    .filter(_ -> worked.state().equals(now))
                    .flatMap(RecordBytes::of)
                    .ifPresent(bytes -> cache.write(Cache.WHOLE_FILE, name, now + worked.dependsOn(), bytes)));
        });
    }

    private List<String> state() {
        return database.read(() -> List.of(
                loaded.digest(),
                new ChunkTable(database).held().toString(),
                FiledReports.rows(database).toString()));
    }
}
