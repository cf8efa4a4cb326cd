package app.metes.seal.bag;

import app.metes.model.BadInput;
import app.metes.model.PosixPaths;
import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.jspecify.annotations.Nullable;

/** The members of a bundle that anyone may have made. Nothing is ever unpacked to a disk. */
public final class BagReader implements Closeable {
    private static final Pattern SAFE_PART = Pattern.compile("[^\\p{Cc}\\\\:]*[^\\p{Cc}\\\\:.]");
    private static final int LARGEST_DOCUMENT = 64 << 20;

    private final ZipFile zip;
    private final Map<String, ZipArchiveEntry> members = new LinkedHashMap<>();
    private final List<String> problems = new ArrayList<>();

    private BagReader(ZipBytes bytes) throws IOException {
        bytes.allow(Bag.LARGEST_INDEX);
        try {
            zip = ZipFile.builder()
                    .setSeekableByteChannel(bytes)
                    .setIgnoreLocalFileHeader(true)
                    .get();
        } catch (IOException | BadInput e) {
            throw new IOException(e instanceof BadInput ? e.getMessage() : "it is not a zip file, or was cut short", e);
        }
        bytes.allow(Long.MAX_VALUE);
        List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
        requireModestSize(entries, bytes.size());
        String folder = entries.stream()
                .map(ZipArchiveEntry::getName)
                .filter(name -> PosixPaths.baseName(name).equals(Bag.DECLARATION))
                .map(name -> name.substring(0, name.length() - Bag.DECLARATION.length()))
                .min(Comparator.comparingInt(String::length))
                .orElse(entries.stream().anyMatch(entry -> entry.getName().startsWith(Bag.FOLDER)) ? Bag.FOLDER : null);
        if (folder == null) {
            throw new IOException("it is a zip file, but not a bundle");
        }
        Set<String> seen = new HashSet<>();
        entries.forEach(entry -> admit(entry, folder, seen));
    }

    /**
     * @throws IOException saying why the file cannot be read as a bundle
     * @throws BadInput where a passphrase is needed, or is wrong
     */
    public static BagReader open(Path path, char @Nullable [] passphrase) throws IOException {
        boolean encrypted;
        try (InputStream in = Files.newInputStream(path)) {
            encrypted = Encryption.recognises(in.readNBytes(3));
        } catch (IOException e) {
            throw BadInput.of(path, e);
        }
        if (encrypted && passphrase == null) {
            throw new BadInput(path + " is encrypted, and needs its passphrase.");
        }
        ZipBytes bytes = null;
        try {
            bytes = encrypted && passphrase != null ? Encryption.read(path, passphrase) : ZipBytes.of(path);
            return new BagReader(bytes);
        } catch (IOException | RuntimeException e) {
            if (bytes != null) {
                bytes.close();
            }
            if (e instanceof BadInput wrongPassphrase) {
                throw wrongPassphrase;
            }
            throw e instanceof IOException known ? known : new IOException("it is damaged", e);
        }
    }

    public Set<String> paths() {
        return Collections.unmodifiableSet(members.keySet());
    }

    /** A member's bytes. Reading fails where there are more than the index declares. */
    public InputStream open(String path) throws IOException {
        ZipArchiveEntry entry = members.get(path);
        if (entry == null) {
            throw new NoSuchFileException(path);
        }
        return new FilterInputStream(zip.getInputStream(entry)) {
            private long left = entry.getSize();

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return readNBytes(one, 0, 1) == 1 ? one[0] & 0xff : -1;
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int count = in.read(into, offset, length);
                left -= Math.max(0, count);
                if (left < 0) {
                    throw new IOException("it expands past its declared size");
                }
                return count;
            }
        };
    }

    /** A member that is read whole; empty where it is missing or damaged, which the bundle's check names. */
    public Optional<byte[]> bytes(String path) {
        return bytes(path, LARGEST_DOCUMENT);
    }

    Optional<byte[]> bytes(String path, int limit) {
        ZipArchiveEntry entry = members.get(path);
        if (entry == null || entry.getSize() > limit) {
            return Optional.empty();
        }
        try (InputStream in = open(path)) {
            return Optional.of(in.readAllBytes());
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    /** Members that were left unread because no bundle would hold them. */
    List<String> problems() {
        return problems;
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private void admit(ZipArchiveEntry entry, String folder, Set<String> seen) {
        String name = entry.getName();
        if (name.isEmpty()
                || name.equals("/")
                || !Arrays.stream(name.split("/")).allMatch(SAFE_PART.asMatchPredicate())) {
            problems.add("Unsafe: " + name + " has a path that could leave the bundle's folder.");
        } else if (entry.isUnixSymlink()) {
            problems.add("Unsafe: " + name + " is a link.");
        } else if (entry.isDirectory()) {
            return; // Zip programs list folders; they hold nothing themselves.
        } else if (!name.startsWith(folder)) {
            problems.add("Added: " + name + " lies outside the bundle's folder.");
        } else if (!seen.add(name.toLowerCase(Locale.ROOT))) {
            problems.add("Duplicated: " + name.substring(folder.length()) + " is in the zip more than once.");
        } else if (entry.getMethod() != ZipMethod.STORED.getCode()
                && entry.getMethod() != ZipMethod.DEFLATED.getCode()) {
            problems.add("Damaged: " + name + " is compressed in a way that bundles never are.");
        } else {
            members.put(name.substring(folder.length()), entry);
        }
    }

    private static void requireModestSize(List<ZipArchiveEntry> entries, long fileSize) throws IOException {
        if (entries.size() > 2 * Bag.MOST_MEMBERS) {
            throw new IOException("its index lists more than " + Bag.MOST_MEMBERS + " files");
        }
        if (entries.stream().mapToDouble(entry -> Math.abs(entry.getSize())).sum() > Bag.LARGEST_TOTAL) {
            throw new IOException("it would expand to more than " + (Bag.LARGEST_TOTAL >> 30) + " GB");
        }
        if (entries.stream()
                        .mapToDouble(entry -> Math.abs(entry.getCompressedSize()))
                        .sum()
                > fileSize) {
            throw new IOException("its members overlap, as in a zip bomb");
        }
    }
}
