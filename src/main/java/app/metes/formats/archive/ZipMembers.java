package app.metes.formats.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;

/** The files in a zip. One on disk is read through its index, so that a damaged member hides no other. */
record ZipMembers(Unpacker unpacker, Member archive, String prefix, int depth) {
    void read(Path path) throws IOException {
        try (ZipFile zip = new ZipFile(path.toFile(), StandardCharsets.ISO_8859_1)) {
            unpacker.allowance().members(archive.describe(), zip.size());
            // Members may overlap, so together they earn no more than the file's size.
            long unclaimed = Files.size(path);
            for (Enumeration<? extends ZipEntry> entries = zip.entries(); entries.hasMoreElements(); ) {
                ZipEntry entry = entries.nextElement();
                long packed = Math.clamp(entry.getCompressedSize(), 0, unclaimed);
                unclaimed -= packed;
                unpacker.readPacked(packed);
                unpacker.allowance().expect(entry.getSize());
                unpacker.guarded(Unpacker.entry(archive, prefix, name(entry)), () -> {
                    try (InputStream bytes = new Verified(zip.getInputStream(entry), entry.getCrc())) {
                        offer(entry, bytes);
                    }
                });
            }
        } catch (IllegalArgumentException e) {
            throw new ZipException(e.getMessage());
        }
    }

    void read(InputStream in) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(in), StandardCharsets.ISO_8859_1)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                unpacker.allowance().members(archive.describe(), 1);
                offer(entry, zip);
                new MeteredStream(zip, unpacker.allowance()::unpacked).transferTo(OutputStream.nullOutputStream());
            }
        } catch (IllegalArgumentException e) {
            throw new ZipException(e.getMessage());
        }
    }

    /** The JDK's readers know only Deflate. */
    void readZstandard(InputStream in) throws IOException {
        try (ZipArchiveInputStream zip = new ZipArchiveInputStream(new BufferedInputStream(in), "ISO-8859-1")) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                unpacker.allowance().members(archive.describe(), 1);
                offer(entry, new Verified(zip, entry.getCrc()));
                new MeteredStream(zip, unpacker.allowance()::unpacked).transferTo(OutputStream.nullOutputStream());
            }
        } catch (IllegalArgumentException e) {
            throw new ZipException(e.getMessage());
        }
    }

    private void offer(ZipEntry entry, InputStream bytes) {
        if (!entry.isDirectory() && !entry.getName().endsWith("\\")) {
            unpacker.offerEntry(
                    archive, prefix, name(entry), new MeteredStream(bytes, unpacker.allowance()::unpacked), depth);
        }
    }

    /** Many tools write UTF-8 names without saying so. */
    private static String name(ZipEntry entry) {
        String name = entry.getName();
        String again = new String(name.getBytes(StandardCharsets.ISO_8859_1), UTF_8);
        return name.chars().allMatch(c -> c < 256) && again.indexOf(0xFFFD) < 0 ? again : name;
    }

    private static final class Verified extends CheckedInputStream {
        private final long expected;

        Verified(InputStream in, long expected) {
            super(in, new CRC32());
            this.expected = expected;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int read = super.read(into, offset, length);
            if (read < 0 && getChecksum().getValue() != expected) {
                throw new ZipException("its checksum is wrong");
            }
            return read;
        }
    }
}
