package app.metes.evidence;

import app.metes.formats.archive.Member;
import app.metes.formats.archive.MemberVisitor;
import app.metes.formats.archive.MeteredStream;
import app.metes.formats.archive.Unpacker;
import app.metes.formats.stream.FileScanner;
import app.metes.formats.stream.Scan;
import app.metes.formats.stream.Slice;
import app.metes.formats.stream.Slicer;
import app.metes.model.BadInput;
import app.metes.model.Digests;
import app.metes.model.Progress;
import app.metes.store.Chunk;
import app.metes.store.ChunkWriter;
import app.metes.store.EngagementFile;
import app.metes.store.EvidenceStore;
import app.metes.store.PackedChunk;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One import in progress: each file is hashed, compressed and read in one pass, and stays unpublished until the end. */
public final class Intake implements AutoCloseable, MemberVisitor {
    private record Read(
            Member member,
            String sha256,
            long size,
            Scan scan,
            @Nullable Foresight foresight) {}

    /** Carries a failure of the engagement file past the code that blames one input file for it. */
    private static final class CannotStore extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final BadInput fault;

        CannotStore(BadInput fault) {
            super(fault);
            this.fault = fault;
        }
    }

    private final EngagementFile engagement;
    private final EvidenceStore store;
    private final Progress progress;
    private final ImportCommit commit;
    private final List<String> digests = new ArrayList<>();
    private final List<Read> read = new ArrayList<>();
    private boolean tookKit;
    private long bytesRead;
    private long bytesInAll;

    public Intake(EngagementFile engagement, Import.Request request, Progress progress) {
        this.engagement = engagement;
        this.store = engagement.evidence();
        this.progress = progress;
        this.commit = new ImportCommit(engagement, request);
        store.begin().close();
    }

    public void take(Path path) {
        bytesRead = 0;
        bytesInAll = Files.isRegularFile(path) ? path.toFile().length() : 0;
        int refusedBefore = commit.refusals();
        try {
            new Unpacker(this, commit.opensArchives(), bytes -> bytesRead += bytes)
                    .walk(path, file -> belongsTo(engagement, file));
            if (read.isEmpty() && commit.refusals() == refusedBefore) {
                throw new BadInput(path + ": there are no files in it.");
            }
            settle(KitLayout.of(
                    path, read.stream().map(file -> file.member().name()).toList()));
        } catch (BadInput e) {
            read.clear();
            commit.refuse(path.toString(), e);
        } catch (CannotStore e) {
            throw e.fault;
        }
    }

    public void take(String name, byte[] bytes) {
        try {
            file(new Member(name, null), new ByteArrayInputStream(bytes));
            settle(KitLayout.NONE);
        } catch (BadInput e) {
            commit.refuse(name, e);
        } catch (CannotStore e) {
            throw e.fault;
        }
    }

    /** Whether any of the paths was a returned run kit. */
    public boolean tookKit() {
        return tookKit;
    }

    public Import.Result commit() {
        progress.report("Saving", 1);
        return commit.commit();
    }

    @Override
    public void file(Member member, InputStream bytes) {
        MessageDigest digest = Digests.sha256();
        AtomicLong size = new AtomicLong();
        String step = "Reading " + member.name();
        InputStream watched = new MeteredStream(new DigestInputStream(bytes, digest), count -> {
            size.addAndGet(count);
            progress.report(step, bytesInAll == 0 ? -1 : Math.min(1, (double) bytesRead / bytesInAll));
        });
        AtomicReference<@Nullable Foresight> foresight = new AtomicReference<>();
        try (ChunkWriter writer = store.begin()) {
            Scan scan = new FileScanner(
                            member.describe(), commit.format(), commit.options(), slice -> keep(writer, slice))
                    .watchedBy(start -> {
                        foresight.set(commit.foresee(member, start));
                        return foresight.get();
                    })
                    .scan(new Slicer(member.describe(), watched));
            String sha256 = HexFormat.of().formatHex(digest.digest());
            if (store.wasPurged(sha256)) {
                throw new BadInput(
                        member.describe() + ": these bytes were purged from the engagement, and never come back.");
            }
            writer.finish(sha256);
            digests.add(sha256);
            read.add(new Read(member, sha256, size.get(), scan, foresight.get()));
        }
    }

    @Override
    public void refused(Member member, BadInput fault) {
        commit.refuse(member.name(), fault);
    }

    @Override
    public void passedOver(Member member, String why) {
        commit.notice(member.describe() + " was passed over: " + why + ".");
    }

    @Override
    public void close() {
        store.discardUnpublished(digests);
    }

    private void settle(KitLayout kit) {
        tookKit |= kit.isKit();
        read.forEach(file -> commit.add(file.member(), file.sha256(), file.size(), file.scan(), file.foresight(), kit));
        read.clear();
    }

    private static void keep(ChunkWriter writer, Slice slice) {
        int length = slice.bytes().length;
        Chunk chunk = new Chunk(slice.index(), slice.offset(), length, slice.firstLine(), slice.lines());
        try {
            writer.add(PackedChunk.pack(chunk, slice.bytes(), length));
        } catch (BadInput e) {
            throw new CannotStore(e);
        }
    }

    /** Merely opening and closing the engagement's own file would drop this process's locks on it. */
    static boolean belongsTo(EngagementFile engagement, Path file) {
        try {
            String own = engagement.path().toRealPath().toString();
            String other = file.toRealPath().toString();
            return Files.isSameFile(engagement.path(), file)
                    || other.equals(own + "-journal")
                    || other.startsWith(own + ".backups");
        } catch (IOException _) {
            return false;
        }
    }
}
