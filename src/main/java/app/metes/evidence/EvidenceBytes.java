package app.metes.evidence;

import app.metes.formats.stream.Slice;
import app.metes.formats.stream.Slicer;
import app.metes.model.record.Evidence;
import app.metes.store.Chunk;
import app.metes.store.ChunkWriter;
import app.metes.store.EngagementFile;
import app.metes.store.EvidenceStore;
import app.metes.store.PackedChunk;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.function.Function;

/** Moves an item's bytes into and out of an engagement, a chunk at a time. */
public record EvidenceBytes(EngagementFile engagement) {
    /** An item's slices as one stream, each in the form that {@code bytes} gives it. */
    public InputStream open(Evidence item, Function<Slice, byte[]> bytes) {
        Iterator<Slice> slices = new StoredFile(engagement, item).slices();
        return new SequenceInputStream(new Enumeration<InputStream>() {
            @Override
            public boolean hasMoreElements() {
                return slices.hasNext();
            }

            @Override
            public InputStream nextElement() {
                return new ByteArrayInputStream(bytes.apply(slices.next()));
            }
        });
    }

    /** Keeps the stream under this digest, without checking it: a redacted copy stands in for its original. */
    public void keep(String sha256, String name, InputStream in, Runnable eachChunk) {
        try (ChunkWriter writer = engagement.evidence().begin()) {
            new Slicer(name, in).forEachRemaining(slice -> {
                eachChunk.run();
                int length = slice.bytes().length;
                writer.add(PackedChunk.pack(
                        new Chunk(slice.index(), slice.offset(), length, slice.firstLine(), slice.lines()),
                        slice.bytes(),
                        length));
            });
            writer.finish(sha256);
        }
    }

    public void copyFrom(EngagementFile source, String sha256) {
        EvidenceStore from = source.evidence();
        try (ChunkWriter writer = engagement.evidence().begin()) {
            from.chunks(sha256).forEach(chunk -> writer.add(from.packed(sha256, chunk.index())));
            writer.finish(sha256);
        }
    }
}
