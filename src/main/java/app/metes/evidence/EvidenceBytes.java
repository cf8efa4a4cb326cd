package app.metes.evidence;

import app.metes.formats.stream.Slice;
import app.metes.formats.stream.Slicer;
import app.metes.store.Chunk;
import app.metes.store.ChunkWriter;
import app.metes.store.EngagementFile;
import app.metes.store.EvidenceStore;
import app.metes.store.PackedChunk;
import app.metes.text.Encoding;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;

/** Moves an item's bytes into and out of an engagement, a chunk at a time. */
public record EvidenceBytes(EngagementFile engagement) {
    public void copy(String sha256, OutputStream out, Runnable eachChunk) throws IOException {
        EvidenceStore store = engagement.evidence();
        for (Chunk chunk : store.chunks(sha256)) {
            eachChunk.run();
            out.write(store.read(sha256, chunk.index()));
        }
    }

    /** Its decoded text, in pieces; nothing for a file that is not text. */
    public Stream<Slice> text(String sha256) {
        EvidenceStore store = engagement.evidence();
        List<Chunk> chunks = store.chunks(sha256);
        Encoding encoding = Encoding.of(chunks.isEmpty() ? new byte[0] : store.read(sha256, 0));
        return chunks.stream()
                .filter(_ -> !encoding.binary())
                .map(chunk -> new Slice(
                        chunk.index(),
                        chunk.offset(),
                        chunk.firstLine(),
                        chunk.lines(),
                        store.read(sha256, chunk.index()),
                        encoding));
    }

    public boolean isText(String sha256) {
        return text(sha256).findFirst().isPresent();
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
