package app.metes.formats.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.DateTimeException;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** The regular files in a tar. */
final class TarMembers {
    /** The library holds an entry's headers in memory, and follows a chain of them by recursion. */
    private static final int HEADER_BYTES = 256 * 1024;

    private final Unpacker unpacker;
    private final Member archive;
    private final String prefix;
    private final int depth;
    private long room = Long.MAX_VALUE;

    TarMembers(Unpacker unpacker, Member archive, String prefix, int depth) {
        this.unpacker = unpacker;
        this.archive = archive;
        this.prefix = prefix;
        this.depth = depth;
    }

    void read(InputStream in) throws IOException {
        try (TarArchiveInputStream tar = new TarArchiveInputStream(new MeteredStream(in, this::spend), UTF_8.name())) {
            for (TarArchiveEntry entry = next(tar); entry != null; entry = next(tar)) {
                unpacker.allowance().members(archive.describe(), 1);
                InputStream bytes = new MeteredStream(tar, entry.isSparse() ? unpacker.allowance()::unpacked : _ -> {});
                if (entry.isSymbolicLink()
                        || entry.isLink()
                        || entry.isFIFO()
                        || entry.isCharacterDevice()
                        || entry.isBlockDevice()) {
                    unpacker.visitor()
                            .passedOver(
                                    Unpacker.entry(archive, prefix, entry.getName()), "it is a link or a special file");
                } else if (!entry.isDirectory()) {
                    unpacker.offerEntry(archive, prefix, entry.getName(), bytes, depth);
                }
                bytes.transferTo(OutputStream.nullOutputStream());
            }
        }
        // Only at its very end does a compressed tar show whether its checksum holds.
        in.transferTo(OutputStream.nullOutputStream());
    }

    private @Nullable TarArchiveEntry next(TarArchiveInputStream tar) throws IOException {
        long start = tar.getBytesRead();
        room = HEADER_BYTES;
        try {
            TarArchiveEntry entry = tar.getNextEntry();
            if (entry == null && tar.getBytesRead() - start < 1024) {
                throw new EOFException();
            }
            if (entry != null && !entry.isCheckSumOK()) {
                throw new IOException("a header's checksum is wrong");
            }
            return entry;
        } catch (IllegalArgumentException | IndexOutOfBoundsException | ArithmeticException | DateTimeException e) {
            throw new IOException("a header makes no sense", e);
        } finally {
            room = Long.MAX_VALUE;
        }
    }

    private void spend(long bytes) {
        room -= bytes;
        if (room < 0) {
            throw new UncheckedIOException(new IOException("a header is too long"));
        }
    }
}
