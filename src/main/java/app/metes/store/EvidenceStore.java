package app.metes.store;

import app.metes.model.BadInput;
import app.metes.model.Digests;
import app.metes.model.Remedy;
import app.metes.store.changes.Change;
import app.metes.store.changes.ChangeLog;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Evidence, byte for byte, by its SHA-256. Chunks are written in short transactions and belong to nothing until a change
 * publishes them, so a long import neither blocks editing nor half-arrives. Thread-safe.
 */
public final class EvidenceStore {
    private static final int BATCH_BYTES = 4 << 20;
    private static final Duration GRACE = Duration.ofMinutes(10);

    private final Database database;
    private final ChunkTable table;
    private final Supplier<ChangeLog> log;
    private final List<Queued> queue = new ArrayList<>();
    private final Map<String, Finished> finished = new HashMap<>();
    private long queuedBytes;
    private boolean swept;

    private record Queued(long id, PackedChunk packed) {}

    private record Finished(long id, int chunks) {}

    EvidenceStore(Database database, Supplier<ChangeLog> log) {
        this.database = database;
        this.table = new ChunkTable(database);
        this.log = log;
    }

    public ChunkWriter begin() {
        synchronized (database) {
            if (database.readOnly()) {
                throw SqlFaults.readOnly(database.path());
            }
            if (!swept) {
                swept = true;
                sweep(Duration.ZERO);
            }
            return new ChunkWriter(this);
        }
    }

    public boolean has(String sha256) {
        synchronized (database) {
            return finished.containsKey(sha256) || table.published(sha256).isPresent();
        }
    }

    /** Purged bytes never come back, whether by import, merge or undo. */
    public boolean wasPurged(String sha256) {
        synchronized (database) {
            return log.get().isPurged(sha256);
        }
    }

    /** In the order of the file. */
    public List<Chunk> chunks(String sha256) {
        synchronized (database) {
            return table.chunks(idOf(sha256));
        }
    }

    public byte[] read(String sha256, int index) {
        return packed(sha256, index).unpack();
    }

    public PackedChunk packed(String sha256, int index) {
        synchronized (database) {
            return table.packed(idOf(sha256), index).orElseThrow(() -> missing(sha256));
        }
    }

    /** Drops those of these files that were finished here and that no change has published. */
    public void discardUnpublished(Collection<String> digests) {
        synchronized (database) {
            discard(digests.stream()
                    .map(finished::remove)
                    .filter(Objects::nonNull)
                    .map(Finished::id)
                    .collect(Collectors.toSet()));
        }
    }

    Set<String> publishedDigests() {
        return Set.copyOf(table.publishedDigests());
    }

    /** Hands on each chunk, and says whether all could be read and together have this digest. */
    boolean checkEach(String sha256, String expected, Consumer<PackedChunk> receiver) {
        Optional<List<Chunk>> chunks = Database.ifReadable(() -> chunks(sha256));
        MessageDigest digest = Digests.sha256();
        long offset = 0;
        for (Chunk chunk : chunks.orElse(List.of())) {
            Optional<PackedChunk> packed = Database.ifReadable(() -> packed(sha256, chunk.index()));
            Optional<byte[]> raw = packed.flatMap(PackedChunk::tryUnpack);
            if (raw.isEmpty() || chunk.offset() != offset) {
                return false;
            }
            digest.update(raw.get());
            offset += chunk.length();
            receiver.accept(packed.orElseThrow());
        }
        return chunks.isPresent() && HexFormat.of().formatHex(digest.digest()).equals(expected);
    }

    void enqueue(long id, PackedChunk packed) {
        synchronized (database) {
            queue.add(new Queued(id, packed));
            queuedBytes += packed.frame().length;
            if (queuedBytes >= BATCH_BYTES) {
                flush();
            }
        }
    }

    void finish(long id, String sha256, int chunks) {
        synchronized (database) {
            if (has(sha256) || wasPurged(sha256)) {
                discard(id);
            } else {
                finished.put(sha256, new Finished(id, chunks));
            }
        }
    }

    void discard(long id) {
        synchronized (database) {
            discard(Set.of(id));
        }
    }

    /** Writes what is queued. Call it before the transaction that publishes. */
    void flush() {
        List<Queued> batch = List.copyOf(queue);
        queue.clear();
        queuedBytes = 0;
        if (!batch.isEmpty()) {
            database.write(() -> batch.forEach(queued -> table.insert(queued.id(), queued.packed())));
        }
    }

    boolean hasUnpublished() {
        return !finished.isEmpty();
    }

    /** Within a change's transaction: publishes the finished files that are wanted. Then call {@link #forgetPublished}. */
    void publish(Predicate<String> wanted) {
        finished.forEach((sha256, file) -> {
            if (!wanted.test(sha256)) {
                return;
            }
            if (table.published(sha256).isPresent()) {
                table.delete(file.id());
            } else if (table.count(file.id()) == file.chunks()) {
                table.publish(file.id(), sha256);
            } else {
                throw new BadInput(database.path()
                        + ": part of the evidence could not be kept, so nothing was changed. Please try again.");
            }
        });
    }

    void forgetPublished() {
        finished.keySet().removeIf(sha256 -> table.published(sha256).isPresent());
    }

    /** Within a purge's transaction. What a killed import left may hold the same bytes, so that goes too. */
    void erase(Collection<String> digests) {
        digests.forEach(sha256 -> table.published(sha256).ifPresent(table::delete));
        table.orphans(Duration.ZERO).forEach(table::delete);
    }

    /** The wait spares an importer that this process cannot see, such as one in a container. */
    void tidy() {
        sweep(GRACE);
    }

    void discardAllUnpublished() {
        discardUnpublished(List.copyOf(finished.keySet()));
    }

    private void discard(Set<Long> ids) {
        queue.removeIf(queued -> ids.contains(queued.id()));
        if (!database.isClosed()) {
            delete(ids.stream().filter(id -> table.count(id) > 0).toList());
        }
    }

    private void sweep(Duration grace) {
        delete(table.orphans(grace));
    }

    private void delete(List<Long> ids) {
        if (!ids.isEmpty()) {
            database.writeIfFree(() -> ids.forEach(table::delete));
        }
    }

    private long idOf(String sha256) {
        Finished file = finished.get(sha256);
        if (file == null) {
            return table.published(sha256).orElseThrow(() -> missing(sha256));
        }
        flush();
        return file.id();
    }

    private BadInput missing(String sha256) {
        return new BadInput(
                database.path() + " does not hold the bytes of the evidence with digest " + Change.abbreviate(sha256)
                        + ". It was purged, or the file is damaged.",
                Remedy.VERIFY_ENGAGEMENT);
    }
}
