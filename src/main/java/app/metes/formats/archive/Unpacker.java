package app.metes.formats.archive;

import app.metes.model.BadInput;
import app.metes.text.Limits;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.tukaani.xz.MemoryLimitException;
import org.tukaani.xz.XZInputStream;

/** Offers every file under one path, opening folders and archives on the way. */
public final class Unpacker {
    private static final int BUFFER = 64 * 1024;
    /** Enough for {@code xz -9}. A file states how much it needs, and may ask for gigabytes. */
    private static final int XZ_MEMORY_KB = 66 * 1024;

    private static final Pattern COMPRESSED_NAME = Pattern.compile("(?i)(?<=.)\\.(?:gz|gzip|zst|xz)$");

    private final MemberVisitor visitor;
    private final boolean openArchives;
    private final LongConsumer bytesRead;
    private final Allowance allowance = new Allowance();

    /** @param bytesRead is told of progress through the files on disk */
    public Unpacker(MemberVisitor visitor, boolean openArchives, LongConsumer bytesRead) {
        this.visitor = visitor;
        this.openArchives = openArchives;
        this.bytesRead = bytesRead;
    }

    /**
     * @param leaveOut files that must not be opened
     * @throws BadInput where the whole path is refused, whatever was offered before
     */
    public void walk(Path path, Predicate<Path> leaveOut) {
        try {
            if (!Files.isDirectory(path)) {
                if (leaveOut.test(path)) {
                    throw new BadInput(path + ": an engagement cannot be its own evidence.");
                }
                fromDisk(path, new Member(Member.printable(String.valueOf(path.getFileName())), null), "");
                return;
            }
            for (Map.Entry<String, Path> file :
                    Folders.list(path, visitor, allowance).entrySet()) {
                Member member = new Member(file.getKey(), null);
                if (leaveOut.test(file.getValue())) {
                    visitor.passedOver(member, "it is this engagement");
                } else {
                    guarded(member, () -> fromDisk(file.getValue(), member, member.name() + "/"));
                }
            }
        } catch (IOException e) {
            throw BadInput.of(path, e);
        } catch (Allowance.Exceeded e) {
            throw new BadInput(String.valueOf(e.getMessage()), e);
        }
    }

    private void fromDisk(Path path, Member member, String prefix) throws IOException {
        try (InputStream file = Files.newInputStream(path)) {
            PushbackInputStream in = new PushbackInputStream(file, Packing.SNIFFED_BYTES);
            Packing packing = sniff(member, in);
            allowance.enter(member.name());
            if (packing == Packing.ZIP && Files.isRegularFile(path)) {
                guarded(member, () -> new ZipMembers(this, member, prefix, 1).read(path));
                return;
            }
            LongConsumer meter = packing == Packing.NONE ? bytesRead : this::readPacked;
            offer(member, new MeteredStream(in, meter), prefix, 0);
        }
    }

    /** @param prefix for the names of its members, should it be an archive */
    void offer(Member member, InputStream bytes, String prefix, int depth) {
        guarded(member, () -> {
            PushbackInputStream in = new PushbackInputStream(bytes, Packing.SNIFFED_BYTES);
            Packing packing = sniff(member, in);
            if (packing != Packing.NONE && depth >= Limits.ARCHIVE_DEPTH) {
                throw new BadInput(member.describe() + ": archives lie more than " + Limits.ARCHIVE_DEPTH
                        + " deep here, the limit. Unpack the outer ones first.");
            }
            switch (packing) {
                case NONE, UNSUPPORTED -> visitor.file(member, in);
                case GZIP -> decompressed(member, new GZIPInputStream(in, BUFFER), prefix, depth);
                case ZSTD -> decompressed(member, new ZstdInputStreamNoFinalizer(in), prefix, depth);
                case XZ -> decompressed(member, new XZInputStream(in, XZ_MEMORY_KB), prefix, depth);
                case ZIP -> new ZipMembers(this, member, prefix, depth + 1).read(in);
                case ZSTD_ZIP -> new ZipMembers(this, member, prefix, depth + 1).readZstandard(in);
                case TAR -> new TarMembers(this, member, prefix, depth + 1).read(in);
            }
        });
    }

    /** Offers one entry of an archive, unless its name rules it out. */
    void offerEntry(Member archive, String prefix, String written, InputStream bytes, int depth) {
        Member member = entry(archive, prefix, written);
        if (Member.safePath(written).isEmpty()) {
            visitor.refused(
                    member,
                    new BadInput(member.describe() + ": its path leaves the archive's folder, or is too long."));
        } else if (!Member.isClutter(member.name())) {
            offer(member, bytes, member.name() + "/", depth);
        }
    }

    static Member entry(Member archive, String prefix, String written) {
        return new Member(
                prefix + Member.safePath(written).orElseGet(() -> Member.printable(written)),
                Objects.requireNonNullElse(archive.origin(), archive.name()));
    }

    MemberVisitor visitor() {
        return visitor;
    }

    Allowance allowance() {
        return allowance;
    }

    void readPacked(long bytes) {
        allowance.packed(bytes);
        bytesRead.accept(bytes);
    }

    private void decompressed(Member member, InputStream decompressor, String prefix, int depth) throws IOException {
        try (decompressor) {
            Member inner = new Member(
                    COMPRESSED_NAME.matcher(member.name()).replaceFirst(""),
                    Objects.requireNonNullElse(member.origin(), member.name()));
            offer(inner, new MeteredStream(decompressor, allowance::unpacked), prefix, depth + 1);
        }
    }

    private Packing sniff(Member member, PushbackInputStream in) throws IOException {
        byte[] start = in.readNBytes(Packing.SNIFFED_BYTES);
        in.unread(start);
        Packing packing = Packing.of(member.name(), start);
        return openArchives && packing != Packing.UNSUPPORTED ? packing : Packing.NONE;
    }

    @FunctionalInterface
    interface Step {
        void run() throws IOException;
    }

    void guarded(Member member, Step step) {
        try {
            step.run();
        } catch (BadInput e) {
            visitor.refused(member, e);
        } catch (UncheckedIOException e) {
            visitor.refused(member, new BadInput(unreadable(member, Objects.requireNonNull(e.getCause()))));
        } catch (IOException e) {
            visitor.refused(member, new BadInput(unreadable(member, e)));
        }
    }

    private static String unreadable(Member member, IOException failure) {
        String detail = String.valueOf(failure.getMessage());
        if (failure instanceof AccessDeniedException) {
            return member.describe() + ": permission was denied.";
        }
        if (failure instanceof MemoryLimitException) {
            return member.describe()
                    + ": it needs more memory to unpack than xz -9 does, which is the limit. Unpack it and import its files.";
        }
        if (detail.contains("encrypted")) {
            return member.describe() + ": it is encrypted. Unpack it and import its files.";
        }
        String cause = failure instanceof EOFException ? "it ends too soon" : Member.printable(detail);
        return member.describe() + ": it is damaged or cut off (" + cause + "). Copy it again.";
    }
}
