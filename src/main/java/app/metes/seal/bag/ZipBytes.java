package app.metes.seal.bag;

import app.metes.model.BadInput;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The bytes of a zip, to be read in any order: from its file, or from memory where they must not touch a disk. */
final class ZipBytes implements SeekableByteChannel {
    private static final int BLOCK = 4 << 20;

    private interface Reader {
        int read(ByteBuffer into, long position) throws IOException;
    }

    private final Reader reader;
    private final long size;
    private final Closeable owner;
    private long position;
    private long allowance = Long.MAX_VALUE;
    private boolean open = true;

    private ZipBytes(Reader reader, long size, Closeable owner) {
        this.reader = reader;
        this.size = size;
        this.owner = owner;
    }

    static ZipBytes of(Path path) throws IOException {
        FileChannel file = FileChannel.open(path);
        return new ZipBytes(file::read, file.size(), file);
    }

    /** Holds the stream outside the heap. */
    static ZipBytes inMemory(InputStream in, long limit) throws IOException {
        Arena arena = Arena.ofShared();
        List<MemorySegment> blocks = new ArrayList<>();
        long size = 0;
        try {
            byte[] block = new byte[BLOCK];
            for (int count; (count = in.readNBytes(block, 0, BLOCK)) > 0; size += count) {
                if (size + count > limit) {
                    throw new IOException(
                            "it expands to more than " + (limit >> 20) + " MB; decrypt it with gpg first");
                }
                blocks.add(arena.allocate(count)
                        .copyFrom(MemorySegment.ofArray(block).asSlice(0, count)));
            }
        } catch (IOException | RuntimeException e) {
            arena.close();
            throw e;
        }
        Reader reader = (into, at) -> {
            MemorySegment rest = blocks.get((int) (at / BLOCK)).asSlice(at % BLOCK);
            int count = (int) Math.min(into.remaining(), rest.byteSize());
            into.put(rest.asSlice(0, count).asByteBuffer());
            return count;
        };
        return new ZipBytes(reader, size, arena::close);
    }

    /** Reading more than this from now on fails, which bounds what a zip's index can make the heap hold. */
    void allow(long bytes) {
        allowance = bytes;
    }

    @Override
    public int read(ByteBuffer into) throws IOException {
        if (allowance < 0) {
            throw new BadInput("its index lists more than " + Bag.MOST_MEMBERS + " files");
        }
        int count = position >= size ? -1 : reader.read(into, position);
        position += Math.max(0, count);
        allowance -= Math.max(0, count);
        return count;
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public ZipBytes position(long next) throws IOException {
        if (next < 0) {
            throw new IOException("its index points outside the file");
        }
        position = next;
        return this;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public int write(ByteBuffer from) {
        throw new NonWritableChannelException();
    }

    @Override
    public ZipBytes truncate(long length) {
        throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
        return open;
    }

    @Override
    public void close() throws IOException {
        if (open) {
            open = false;
            owner.close();
        }
    }
}
