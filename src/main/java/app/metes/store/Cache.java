package app.metes.store;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Answers that took a pass over evidence. Any of them may be lost at any time, so a write never fails. One that does not bear this user's
 * seal for this engagement and key counts as lost. Thread-safe.
 */
public final class Cache {
    /** In the place of a digest, for what {@link FileMemo} keeps. */
    static final String WHOLE_FILE = "";

    private static final int BATCH_BYTES = 2 << 20;
    private static final long MOST_BYTES = 64L << 20;

    private final Database database;
    private final LoadedLog loaded;
    private final Map<Name, byte[]> unwritten = new LinkedHashMap<>();
    private Supplier<CacheSeal> sealSource = CacheSeal::ofThisProcess;
    private @Nullable CacheSeal seal;
    private long unwrittenBytes;
    private long era;

    private record Name(String sha256, String key) {}

    Cache(Database database, LoadedLog loaded) {
        this.database = database;
        this.loaded = loaded;
    }

    /** @param key all that the answer depends on besides the evidence's bytes */
    public Optional<byte[]> get(String sha256, String key) {
        byte[] waiting;
        synchronized (database) {
            waiting = unwritten.get(new Name(sha256, key));
        }
        return waiting == null ? read(sha256, key, "") : Optional.of(waiting);
    }

    /** Rises whenever something may have been purged or blanked. */
    public long era() {
        synchronized (database) {
            return era;
        }
    }

    /** @param begun the {@link #era} in which the work on the answer began */
    public void put(String sha256, String key, byte[] value, long begun) {
        synchronized (database) {
            if (begun != era) {
                return;
            }
            if (unwrittenBytes >= BATCH_BYTES) {
                flush();
            }
            unwritten.put(new Name(sha256, key), value);
            unwrittenBytes += value.length;
        }
    }

    /** Writes the answers about published evidence. Those about an import in progress wait for the next time. */
    void flush() {
        ChunkTable evidence = new ChunkTable(database);
        if (!unwritten.isEmpty()) {
            database.writeIfFree(() -> {
                if (!loaded.isCurrent()) {
                    return;
                }
                if (database.number("SELECT sum(length(value)) FROM cache") > MOST_BYTES) {
                    database.update("DELETE FROM cache WHERE rowid <= (SELECT avg(rowid) FROM cache)");
                }
                unwritten.entrySet().removeIf(answer -> {
                    Name name = answer.getKey();
                    boolean published = evidence.published(name.sha256()).isPresent();
                    if (published) {
                        write(name.sha256(), name.key(), "", answer.getValue());
                    }
                    return published;
                });
            });
        }
        unwrittenBytes = 0;
        if (unwritten.values().stream().mapToLong(value -> value.length).sum() > MOST_BYTES / 4) {
            unwritten.clear();
        }
    }

    /** Within a transaction. An answer about one file can quote another, so all go. */
    void erase() {
        forgetUnwritten();
        database.update("DELETE FROM cache");
    }

    void forgetUnwritten() {
        synchronized (database) {
            era++;
            unwritten.clear();
            unwrittenBytes = 0;
        }
    }

    void sealWith(Supplier<CacheSeal> source) {
        synchronized (database) {
            sealSource = source;
            seal = null;
        }
    }

    /** @param state what the entry holds for, where its key does not say */
    Optional<byte[]> read(String sha256, String key, String state) {
        return database.first(
                        "SELECT value FROM cache WHERE sha256 = ? AND key = ?",
                        row -> Objects.requireNonNullElse(row.getBytes(1), new byte[0]),
                        sha256,
                        key)
                .flatMap(entry -> seal().open(List.of(loaded.firstId(), sha256, key, state), entry));
    }

    /** Within a transaction. An entry that is there already leaves the file as it is. */
    void write(String sha256, String key, String state, byte[] value) {
        database.update(
                "INSERT INTO cache VALUES (?, ?, ?)"
                        + " ON CONFLICT DO UPDATE SET value = excluded.value WHERE value != excluded.value",
                sha256,
                key,
                seal().seal(List.of(loaded.firstId(), sha256, key, state), value));
    }

    private CacheSeal seal() {
        synchronized (database) {
            if (seal == null) {
                seal = sealSource.get();
            }
            return seal;
        }
    }
}
