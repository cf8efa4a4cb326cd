package app.metes.store;

import app.metes.store.changes.Change;
import app.metes.store.changes.ChangeLog;
import app.metes.store.changes.LogCheck;
import app.metes.store.changes.Projection;
import app.metes.store.changes.StoredChange;
import java.nio.file.Path;
import java.util.List;

/** The file's change log as this process holds it, kept in step with what other processes append. */
final class LoadedLog {
    private final ChangeTable table;
    private ChangeLog log;
    private String lastStored;
    private volatile Projection projection;

    LoadedLog(Database database) {
        table = new ChangeTable(database);
        List<StoredChange> stored = table.all();
        log = checked(database.path(), stored);
        lastStored = stored.getLast().id();
        projection = new Projection(log);
    }

    static ChangeLog checked(Path path, List<StoredChange> stored) {
        LogCheck check = new LogCheck(stored);
        if (!check.problems().isEmpty()) {
            throw new DamagedFile(path, check.problems().getFirst());
        }
        return new ChangeLog(check.changes());
    }

    ChangeLog log() {
        return log;
    }

    Projection projection() {
        return projection;
    }

    boolean isCurrent() {
        return table.lastId().equals(lastStored);
    }

    /** Reads only the new changes, unless one of them alters the reading of older ones. */
    void catchUp() {
        for (StoredChange stored : table.after(lastStored)) {
            Change change = Change.parse(stored).orElse(null);
            if (change == null || !log.isContinuedBy(change) || !LogCheck.isWhole(change)) {
                break;
            }
            log.append(change);
            lastStored = change.id();
        }
        if (!isCurrent()) {
            List<StoredChange> stored = table.all();
            log = checked(table.database().path(), stored);
            lastStored = stored.getLast().id();
        }
        projection = projection.next(log);
    }

    /** After this process has committed the change. */
    void append(Change change) {
        log.append(change);
        adopt(log, change.id());
    }

    /** After this process has committed the whole of this log. */
    void adopt(ChangeLog stored, String lastId) {
        log = stored;
        lastStored = lastId;
        projection = projection.next(log);
    }
}
