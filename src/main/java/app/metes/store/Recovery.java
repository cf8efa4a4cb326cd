package app.metes.store;

import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.store.changes.Change;
import app.metes.store.changes.ChangeKind;
import app.metes.store.changes.ChangeLog;
import app.metes.store.changes.LogCheck;
import app.metes.store.changes.Salvaging;
import app.metes.store.changes.StoredChange;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Saves all that can be read from a damaged file and its backups into a new one. The damaged file is only read. */
public final class Recovery {
    /** Rows are asked for one by one, since a scan stops at the first bad page. This many misses in a row is the end. */
    private static final int LONGEST_GAP = 5_000;

    private static final int PAGE_COUNT_AT = 28;

    private final Path path;
    private final String author;
    private final Progress progress;

    public Recovery(Path path, String author, Progress progress) {
        this.path = path;
        this.author = author;
        this.progress = progress;
    }

    public Salvaged into(Path target) {
        DiskFile disk = new DiskFile(path);
        try {
            // This also rolls back an interrupted write, without which the pages would not agree.
            disk.release(disk.connect(Schema.CURRENT, !disk.isWritable()));
        } catch (BadInput refusal) {
            if (refusal instanceof Schema.NewerFormat) {
                throw refusal;
            }
        }
        return AtomicFiles.withScratch(target, scratch -> {
            progress.report("Reading the damaged file", -1);
            copyWithSoundFirstPage(scratch, target);
            try (Database source = Database.open(scratch, path, true)) {
                source.execute("PRAGMA cell_size_check = ON");
                return salvage(source, disk.backups(), target);
            }
        });
    }

    /**
     * The first page holds only the header and the tables' definitions, which are the same in every file. With a fresh
     * one that states no length, SQLite reads whatever else is there.
     */
    private void copyWithSoundFirstPage(Path scratch, Path target) throws IOException {
        int pageSize;
        try (Database fresh = Database.open(scratch, target, false)) {
            Schema.CURRENT.create(fresh);
            pageSize = (int) fresh.number("PRAGMA page_size");
        }
        try (FileChannel from = FileChannel.open(path);
                FileChannel into = FileChannel.open(scratch, StandardOpenOption.WRITE)) {
            into.write(ByteBuffer.allocate(Integer.BYTES), PAGE_COUNT_AT);
            into.position(pageSize);
            for (long at = pageSize; at < from.size(); ) {
                at += from.transferTo(at, from.size() - at, into);
            }
        }
    }

    private Salvaged salvage(Database source, Backups backups, Path target) {
        List<Change> found = new LogCheck(readableChanges(source)).changes();
        ChangeLog log = Salvaging.log(
                        found,
                        backups.read().stream()
                                .map(stored -> new LogCheck(stored).changes())
                                .toList(),
                        author)
                .orElseThrow(() -> new BadInput(
                        path + ": nothing in it can be read as an engagement, and there is no backup beside it."));
        Salvaged copied = new Copying(source, author, progress).to(target, log);
        List<String> losses = new ArrayList<>(
                new LogCheck(log.changes().stream().map(Change::stored).toList())
                        .losses()
                        .keySet());
        losses.addAll(copied.losses());
        Set<String> inFile = found.stream().map(Change::id).collect(Collectors.toSet());
        List<Change> work = log.changes().stream()
                .filter(change -> change.header().kind() != ChangeKind.RECOVER)
                .toList();
        List<String> notes = new ArrayList<>();
        long backedUp =
                work.stream().filter(change -> !inFile.contains(change.id())).count();
        if (backedUp > 0) {
            notes.add("Changes taken from the backups: " + backedUp + ".");
        }
        if (!work.isEmpty()) {
            notes.add("The latest is " + work.getLast().describe() + ": “" + log.summaryOf(work.getLast())
                    + "”. Anything later is lost.");
        }
        return new Salvaged(target, work.size(), copied.evidence(), copied.reports(), losses, notes);
    }

    private static List<StoredChange> readableChanges(Database source) {
        ChangeTable table = new ChangeTable(source);
        return Database.ifReadable(table::all).orElseGet(() -> {
            List<StoredChange> changes = new ArrayList<>();
            long lastFound = 0;
            for (long next = 1; next - lastFound <= LONGEST_GAP; next++) {
                long seq = next;
                Optional<StoredChange> change =
                        Database.ifReadable(() -> table.at(seq)).flatMap(row -> row);
                change.ifPresent(changes::add);
                lastFound = change.isPresent() ? seq : lastFound;
            }
            return changes;
        });
    }
}
