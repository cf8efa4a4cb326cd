package app.metes.store;

import java.util.concurrent.ThreadLocalRandom;

/** Takes the chunks of one file, from any thread and in any order. Closed unfinished, it leaves nothing. */
public final class ChunkWriter implements AutoCloseable {
    private final EvidenceStore store;
    private final long id = ThreadLocalRandom.current().nextLong(1, 1L << 47);
    private int chunks;
    private boolean ended;

    ChunkWriter(EvidenceStore store) {
        this.store = store;
    }

    public synchronized void add(PackedChunk packed) {
        if (ended) {
            throw new IllegalStateException("The file was already finished or discarded");
        }
        chunks++;
        store.enqueue(id, packed);
    }

    /** Names the bytes. They can be read from now on, and a commit that adds an item with this digest publishes them. */
    public synchronized void finish(String sha256) {
        store.finish(id, sha256, chunks);
        ended = true;
    }

    @Override
    public synchronized void close() {
        if (!ended) {
            ended = true;
            store.discard(id);
        }
    }
}
