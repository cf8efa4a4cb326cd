package app.metes.store;

import app.metes.model.BadInput;
import app.metes.model.Digests;
import app.metes.model.WindowsNames;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes files that are private to their owner, and that bear their name only once they are whole. */
public final class AtomicFiles {
    private static final String PARTIAL = ".partial";
    private static final boolean WINDOWS = File.separatorChar == '\\';

    @FunctionalInterface
    public interface Content {
        /** May close the stream. */
        void writeTo(OutputStream out) throws IOException;
    }

    @FunctionalInterface
    interface Filling {
        void fill(Path emptyFile) throws IOException;
    }

    @FunctionalInterface
    interface Use<T> {
        T of(Path emptyFile) throws IOException;
    }

    private AtomicFiles() {}

    /** Replaces any file of that name, unless it is named as an engagement. */
    public static void write(Path target, Content content) {
        requireWritable(target);
        build(target, true, partial -> stream(content, partial));
    }

    public static void write(Path target, byte[] bytes) {
        write(target, out -> out.write(bytes));
    }

    /** Refuses what {@link #write} would refuse, before any long or lasting work. */
    public static void requireWritable(Path target) {
        if (target.toFile().length() > 0
                && target.toString().toLowerCase(Locale.ROOT).endsWith(".metes")) {
            throw new BadInput(target + " is an engagement, and is never overwritten. Choose another name.");
        }
        Path folder = folderOf(target, true);
        if (!isWritable(folder)) {
            throw new BadInput(target + ": the folder " + folder + " cannot be written to. Choose another.");
        }
        if (WINDOWS && Files.exists(target) && !isWritable(target)) {
            throw notReplaced(target);
        }
    }

    /**
     * On Windows, Java only works this out from the access list, which says nothing of a share's own rights or of another
     * program's hold. So there a file is tried, and a folder's refusal is left to the write.
     */
    public static boolean isWritable(Path path) {
        if (!WINDOWS) {
            return Files.isWritable(path);
        }
        try {
            FileChannel.open(path, StandardOpenOption.WRITE).close();
            return true;
        } catch (IOException _) {
            return Files.isDirectory(path);
        }
    }

    /** Never overwrites. */
    public static void create(Path target, Content content) {
        build(target, false, partial -> stream(content, partial));
    }

    public static void create(Path target, byte[] bytes) {
        create(target, out -> out.write(bytes));
    }

    /** Makes a folder, and any missing above it, that only the owner can enter. */
    public static void createFolder(Path folder) {
        requireUsableName(folder);
        try {
            OwnerOnly.folder(folder);
        } catch (IOException e) {
            throw BadInput.of(folder, e);
        }
    }

    /** Gives a whole file the name of another. Where that fails, both are left as they were. */
    public static Path replace(Path whole, Path target) {
        try {
            return Files.move(whole, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw WINDOWS && Files.exists(target) ? notReplaced(target) : BadInput.of(target, e);
        }
    }

    static void build(Path target, boolean replace, Filling filling) {
        withPartial(target, replace, partial -> {
            filling.fill(partial);
            try (FileChannel written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            Path whole = replace ? replace(partial, target) : Files.move(partial, target);
            syncFolder(Objects.requireNonNull(partial.getParent()));
            return whole;
        });
    }

    /** Lends a private, empty file beside a target that does not exist yet. */
    static <T> T withScratch(Path target, Use<T> use) {
        return withPartial(target, false, use);
    }

    private static <T> T withPartial(Path target, boolean replace, Use<T> use) {
        Path folder = folderOf(target, replace);
        try {
            removeAbandoned(folder, prefix(target));
            String name = prefix(target) + ProcessHandle.current().pid() + "-";
            Path partial = OwnerOnly.temporaryFile(folder, name, PARTIAL);
            try {
                return use.of(partial);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            throw BadInput.of(target, e);
        } catch (UncheckedIOException e) {
            throw BadInput.of(target, Objects.requireNonNull(e.getCause()));
        }
    }

    private static Path folderOf(Path target, boolean replace) {
        requireUsableName(target);
        Path folder = target.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(target)) {
            throw new BadInput(target + " is a folder. Give the name of a file.");
        }
        if (!Files.isDirectory(folder)) {
            throw new BadInput(target + ": the folder " + folder + " does not exist. Create it first.");
        }
        if (!replace && Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
            throw new BadInput(target + " already exists, and was left as it is. Choose another name.");
        }
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new BadInput(target + " is a device or a pipe. Give the name of a file.");
        }
        return folder;
    }

    private static void requireUsableName(Path path) {
        for (Path name : path) {
            if (WINDOWS && WindowsNames.isReserved(name.toString())) {
                throw new BadInput(path + ": Windows cannot keep a file or a folder under the name " + name
                        + ". Choose another name.");
            }
        }
    }

    /** Windows replaces no file that is open, as a PDF is while it is being read. */
    private static BadInput notReplaced(Path target) {
        return new BadInput(
                target + " is open in another program, or is read-only. It was left as it is. Close it there, or"
                        + " choose another name.");
    }

    private static void stream(Content content, Path partial) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(partial), 1 << 16)) {
            content.writeTo(out);
        }
    }

    private static String prefix(Path target) {
        return ".metes-" + Digests.shortName(target.getFileName()) + "-";
    }

    /** What a killed process left of the same target. */
    private static void removeAbandoned(Path folder, String prefix) throws IOException {
        Pattern abandoned = Pattern.compile(Pattern.quote(prefix) + "(\\d{1,18})-\\d+\\.partial(-journal)?");
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, prefix + "*")) {
            for (Path file : files) {
                Matcher name = abandoned.matcher(String.valueOf(file.getFileName()));
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }

    private static void syncFolder(Path folder) {
        try (FileChannel entries = FileChannel.open(folder)) {
            entries.force(true);
        } catch (IOException _) {
            // Windows, and some file systems, cannot sync a folder. The file itself is synced.
        }
    }
}
