package app.metes.store;

import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Comment;
import app.metes.model.record.Edit;
import app.metes.model.record.Snapshot;
import app.metes.model.record.WorkingCopy;
import app.metes.store.changes.Change;
import app.metes.store.changes.ChangeDraft;
import app.metes.store.changes.ChangeKind;
import app.metes.store.changes.ChangeLog;
import app.metes.store.changes.Editing;
import app.metes.store.changes.HistoryItem;
import app.metes.store.changes.LogLines;
import app.metes.store.changes.Narration;
import app.metes.store.changes.Projection;
import app.metes.store.changes.UndoStack;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One open engagement file. Every change commits at once, whole or not at all. Thread-safe. */
public final class EngagementFile implements AutoCloseable {
    private static final Duration BACKUP_INTERVAL = Duration.ofMinutes(10);

    private final Database database;
    private final @Nullable DiskFile disk;
    private final LoadedLog loaded;
    private final EvidenceStore evidence;
    private final Cache cache;
    private final FiledReports reports;
    private final FileMemo memo;
    private @Nullable Snapshot remembered;
    private volatile String author;
    private boolean unreported;
    private boolean awaitsBackup;
    private boolean backsUpOnClose = true;
    private Instant lastBackup = Instant.now();

    private EngagementFile(Database database, @Nullable DiskFile disk, String author) {
        this.database = database;
        this.disk = disk;
        this.author = author;
        loaded = new LoadedLog(database);
        evidence = new EvidenceStore(database, loaded::log);
        cache = new Cache(database, loaded);
        memo = new FileMemo(database, loaded, cache);
        reports = new FiledReports(database, this::currentLog);
    }

    /** Never overwrites. */
    public static EngagementFile create(Path path, String author) {
        build(path, database -> fill(database, List.of(firstChange(author))));
        EngagementFile file = open(path, author);
        file.backsUpOnClose = false;
        return file;
    }

    /** Opens read-only where the file or its folder cannot be written. */
    public static EngagementFile open(Path path, String author) {
        DiskFile disk = new DiskFile(path);
        return open(disk, Schema.CURRENT, !disk.isWritable(), author);
    }

    /** As {@link #open}, but where the {@link FileMemo} holds the records, the log is not read until something needs it. */
    public static EngagementFile openToShow(Path path, String author, Supplier<CacheSeal> seal) {
        DiskFile disk = new DiskFile(path);
        return open(disk, Schema.CURRENT, !disk.isWritable(), author, file -> {
            file.sealCacheWith(seal);
            file.remembered = file.memo.records();
        });
    }

    /** Never writes to the file, not even to finish an interrupted write. */
    public static EngagementFile openReadOnly(Path path, String author) {
        return open(new DiskFile(path), Schema.CURRENT, true, author);
    }

    /** An empty engagement that touches no disk. */
    public static EngagementFile inMemory(Path shown, String author) {
        return inMemory(shown, author, List.of(firstChange(author)));
    }

    /** An engagement that touches no disk, with the log that {@link #exportLog} wrote and no evidence yet. */
    public static EngagementFile inMemory(Path shown, String author, InputStream log) throws IOException {
        return inMemory(
                shown, author, LoadedLog.checked(shown, LogLines.read(log)).changes());
    }

    static EngagementFile open(DiskFile disk, Schema schema, boolean readOnly, String author) {
        return open(disk, schema, readOnly, author, EngagementFile::snapshot);
    }

    private static EngagementFile open(
            DiskFile disk, Schema schema, boolean readOnly, String author, Consumer<EngagementFile> reading) {
        Database database = disk.connect(schema, readOnly);
        try {
            EngagementFile file = new EngagementFile(database, disk, author);
            reading.accept(file);
            file.evidence.tidy();
            return file;
        } catch (RuntimeException e) {
            disk.release(database);
            throw e;
        }
    }

    /** Makes a new file, which bears its name only when the filling is done. */
    static void build(Path path, Consumer<Database> filling) {
        Path journal = path.resolveSibling(path.getFileName() + "-journal");
        if (Files.exists(journal) && !Files.exists(path)) {
            throw new BadInput(
                    journal + " is left from another engagement of this name. Move it, or choose another name.");
        }
        AtomicFiles.build(path, false, partial -> {
            try (Database database = Database.open(partial, path, false)) {
                database.execute("PRAGMA journal_mode = MEMORY", "PRAGMA synchronous = OFF");
                Schema.CURRENT.create(database);
                filling.accept(database);
            }
        });
    }

    static void fill(Database database, List<Change> changes) {
        database.write(() -> changes.forEach(new ChangeTable(database)::append));
    }

    private static EngagementFile inMemory(Path shown, String author, List<Change> changes) {
        Database database = Database.inMemory(shown);
        Schema.CURRENT.create(database);
        fill(database, changes);
        EngagementFile file = new EngagementFile(database, null, author);
        file.snapshot();
        return file;
    }

    private static Change firstChange(String author) {
        return new ChangeDraft().seal(ChangeKind.CREATE, List.of(), author, "Create the engagement");
    }

    public Path path() {
        return database.path();
    }

    /** The id of the first change, which all copies of the engagement share. */
    public String id() {
        return loaded.engagementId();
    }

    /** The ids of the latest changes. */
    public List<String> head() {
        return locked(() -> loaded.log().heads());
    }

    /** Whether a report that was signed at this head still tells of today's records. A comment changes none of them. */
    public boolean isAsReportedAt(List<String> head) {
        return locked(() -> loaded.log().isAsReportedAt(head));
    }

    /** The records as last read or written, always from the checked log. It does no I/O, and waits only for the log's first reading. */
    public Snapshot snapshot() {
        return loaded.projection().snapshot();
    }

    /** The same, but from the cache until the log has been read. It never waits. */
    public Snapshot shown() {
        return remembered == null || loaded.isRead() ? snapshot() : remembered;
    }

    /** The id of the change that is stored first. Unlike {@link #id}, it never waits, but a recovery can change it. */
    public String firstId() {
        return loaded.firstId();
    }

    public String author() {
        return author;
    }

    public void author(String name) {
        author = name;
    }

    public boolean readOnly() {
        return database.readOnly();
    }

    /** Makes it read-only from now on, after publishing the evidence that its records name. */
    public void freeze() {
        commit("", List.of());
        database.freeze();
    }

    /** False once the file has been moved or replaced, or its drive has gone. */
    public boolean reachable() {
        return disk == null || disk.isStillThere();
    }

    /** Takes in what other processes have committed. True once for each time that they have. */
    public boolean changedElsewhere() {
        return locked(() -> {
            if (reachable() && !database.isClosed()) {
                currentLog();
            }
            boolean changed = unreported;
            unreported = false;
            return changed;
        });
    }

    public EvidenceStore evidence() {
        return evidence;
    }

    public Cache cache() {
        return cache;
    }

    public FileMemo memo() {
        return memo;
    }

    /** Lets the cache outlast this process. The seal is not fetched until it is needed. */
    public void sealCacheWith(Supplier<CacheSeal> seal) {
        if (disk != null) {
            cache.sealWith(seal);
        }
    }

    public FiledReports reports() {
        return reports;
    }

    /**
     * Makes the edits as one change, and publishes the evidence that they add. Edits that change nothing write nothing.
     *
     * @return the records afterwards
     */
    public Snapshot commit(String summary, List<Edit> edits) {
        if (snapshot().workingCopy().isPresent() && !edits.stream().allMatch(edit -> edit.entry() instanceof Comment)) {
            throw new BadInput(WorkingCopy.TAKES_ONLY_COMMENTS);
        }
        return commit(ChangeKind.EDIT, summary, edits);
    }

    /** Commits what came from elsewhere. As after any merge, neither this change nor an earlier one can be undone. */
    public void takeIn(String summary, List<Edit> edits) {
        commit(ChangeKind.MERGE, summary, edits);
    }

    private Snapshot commit(ChangeKind kind, String summary, List<Edit> edits) {
        return locked(() -> {
            append(() -> {
                ChangeDraft draft = Editing.draft(loaded.log(), loaded.projection(), edits, author);
                if (evidence.hasUnpublished()) {
                    Set<String> named = new HashSet<>(loaded.log().evidenceKept());
                    named.addAll(draft.evidenceAdded());
                    evidence.publish(named::contains);
                }
                return draft.isEmpty() ? Optional.empty() : Optional.of(seal(draft, kind, summary));
            });
            return snapshot();
        });
    }

    /** The summary of the edit that {@link #undo} would take back. */
    public Optional<String> nextUndo() {
        return locked(() -> loaded.log().undoStack().toUndo().map(loaded.log()::summaryOf));
    }

    public Optional<String> nextRedo() {
        return locked(() -> loaded.log().undoStack().toRedo().map(loaded.log()::summaryOf));
    }

    /** The records as {@link #undo} would leave them, if the edit that it takes back concerns evidence. */
    public Optional<Snapshot> afterUndoOfEvidence() {
        return locked(() -> {
            ChangeLog log = currentLog();
            return log.undoStack()
                    .toUndo()
                    .filter(UndoStack::concernsEvidence)
                    .map(edit -> new Projection(
                                    log.with(seal(UndoStack.concerning(edit, new ChangeDraft()), ChangeKind.UNDO, "")))
                            .snapshot());
        });
    }

    /**
     * @param traces written with the undo, so that no later undo takes them back
     * @return the summary of the edit that was taken back, or empty where there was none
     */
    public Optional<String> undo(List<Edit> traces) {
        return replay(ChangeKind.UNDO, UndoStack::toUndo, traces, this::nextRedo);
    }

    public Optional<String> redo() {
        return replay(ChangeKind.REDO, UndoStack::toRedo, List.of(), this::nextUndo);
    }

    /** The latest changes first, of one record or, given null, of all. */
    public List<HistoryItem> history(@Nullable Subject about, int limit) {
        return locked(() -> new Narration(loaded.log(), loaded.projection()).latest(about, limit));
    }

    /** The log as JSON lines. A value that the mask alters is withheld, and its masked form stands in for it. */
    public void exportLog(OutputStream out, UnaryOperator<String> mask) throws IOException {
        LogLines.write(locked(() -> loaded.log().changes()), mask, out);
    }

    /** Writes a new file with all the records, and the evidence and PDFs that can still be read. Never overwrites. */
    public Salvaged saveCopy(Path target, Progress progress) {
        ChangeLog log = locked(() -> new ChangeLog(loaded.log().changes()));
        return new Copying(database, author, progress).to(target, log);
    }

    @Override
    public void close() {
        synchronized (database) {
            if (database.isClosed()) {
                return;
            }
            try {
                if (reachable()) {
                    evidence.discardAllUnpublished();
                    cache.flush();
                    memo.flush();
                    if (awaitsBackup && backsUpOnClose) {
                        backUp();
                    }
                }
            } finally {
                if (disk == null) {
                    database.close();
                } else {
                    disk.release(database);
                }
            }
        }
    }

    <T> T locked(Supplier<T> work) {
        synchronized (database) {
            return work.get();
        }
    }

    LoadedLog loaded() {
        return loaded;
    }

    Database database() {
        return database;
    }

    /** The log, with what other processes have committed. Hold the lock. */
    ChangeLog currentLog() {
        return database.read(() -> {
            if (!loaded.isCurrent()) {
                cache.forgetUnwritten();
                loaded.catchUp();
                unreported = true;
            }
            return loaded.log();
        });
    }

    Change seal(ChangeDraft draft, ChangeKind kind, String summary) {
        return draft.seal(kind, loaded.log().heads(), author, summary);
    }

    /** One transaction on the log as it now is. Hold the lock. */
    <T> T transaction(Supplier<T> work) {
        if (!reachable()) {
            throw SqlFaults.gone(path());
        }
        evidence.flush();
        T result = database.write(() -> {
            currentLog();
            return work.get();
        });
        evidence.forgetPublished();
        return result;
    }

    /** Under the write lock and from the current log, so that it cannot bring back what another process blanks. */
    void backUp() {
        if (disk != null) {
            Backups backups = disk.backups();
            database.writeIfFree(() -> backups.keepRecords(currentLog().changes()));
        }
        awaitsBackup = false;
        lastBackup = Instant.now();
    }

    void removeBackups() {
        if (disk != null) {
            disk.backups().removeAll();
        }
    }

    private Optional<String> replay(
            ChangeKind kind,
            Function<UndoStack, Optional<Change>> edit,
            List<Edit> traces,
            Supplier<Optional<String>> summary) {
        return locked(() -> append(() -> edit.apply(loaded.log().undoStack())
                        .map(target -> seal(
                                UndoStack.concerning(
                                        target, Editing.draft(loaded.log(), loaded.projection(), traces, author)),
                                kind,
                                "")))
                .flatMap(_ -> summary.get()));
    }

    private Optional<Change> append(Supplier<Optional<Change>> making) {
        Optional<Change> made = transaction(() -> {
            Optional<Change> change = making.get();
            change.ifPresent(new ChangeTable(database)::append);
            return change;
        });
        made.ifPresent(change -> {
            loaded.append(change);
            awaitsBackup = true;
            if (Duration.between(lastBackup, Instant.now()).compareTo(BACKUP_INTERVAL) > 0) {
                backsUpOnClose = true;
                backUp();
            }
        });
        return made;
    }
}
