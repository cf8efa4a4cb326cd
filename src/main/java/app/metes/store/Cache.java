package app.metes.store;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Answers that took a pass over evidence. Any of them may be lost at any time, so a write never fails. Thread-safe. */
public final class Cache {
    private static final int BATCH_BYTES = 2 << 20;
    private static final long MOST_BYTES = 64L << 20;

    private final Database database;
    private final BooleanSupplier logIsCurrent;
    private final Map<Name, byte[]> unwritten = new LinkedHashMap<>();
    private long unwrittenBytes;

    private record Name(String sha256, String key) {}

    /** @param logIsCurrent false where another process may have purged or blanked what the answers were drawn from */
    Cache(Database database, BooleanSupplier logIsCurrent) {
        this.database = database;
        this.logIsCurrent = logIsCurrent;
    }

    /** @param key all that the answer depends on besides the evidence's bytes */
    public Optional<byte[]> get(String sha256, String key) {
        synchronized (database) {
            return Optional.ofNullable(unwritten.get(new Name(sha256, key)))
                    .or(() -> database.first(
                            "SELECT value FROM cache WHERE sha256 = ? AND key = ?",
                            row -> Objects.requireNonNullElse(row.getBytes(1), new byte[0]),
                            sha256,
                            key));
        }
    }

    public void put(String sha256, String key, byte[] value) {
        synchronized (database) {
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
                if (!logIsCurrent.getAsBoolean()) {
                    return;
                }
                if (database.number("SELECT sum(length(value)) FROM cache") > MOST_BYTES) {
                    database.update("DELETE FROM cache WHERE rowid <= (SELECT avg(rowid) FROM cache)");
                }
                unwritten.entrySet().removeIf(answer -> {
                    Name name = answer.getKey();
                    return evidence.published(name.sha256()).isPresent()
                            && database.update(
                                            "INSERT OR REPLACE INTO cache VALUES (?, ?, ?)",
                                            name.sha256(),
                                            name.key(),
                                            answer.getValue())
                                    > 0;
                });
            });
        }
        unwrittenBytes = 0;
        if (unwritten.values().stream().mapToLong(value -> value.length).sum() > MOST_BYTES / 4) {
            forgetUnwritten();
        }
    }

    /** Within a transaction. An answer about one file can quote another, so all go. */
    void erase() {
        forgetUnwritten();
        database.update("DELETE FROM cache");
    }

    void forgetUnwritten() {
        unwritten.clear();
        unwrittenBytes = 0;
    }
}
