package app.metes.store;

import app.metes.model.BadInput;
import java.nio.file.Path;
import java.sql.SQLException;
import org.sqlite.SQLiteException;

/** SQLite's errors in plain words. */
final class SqlFaults {
    private SqlFaults() {}

    static BadInput explain(Path path, SQLException fault) {
        String code =
                fault instanceof SQLiteException sqlite ? sqlite.getResultCode().name() : "";
        if (code.equals("SQLITE_READONLY_ROLLBACK")) {
            return leftMidWrite(path);
        }
        if (code.startsWith("SQLITE_CORRUPT") || code.equals("SQLITE_NOTADB")) {
            return new DamagedFile(path, "Part of it is missing or overwritten, as after an unfinished copy.");
        }
        String cause;
        if (code.equals("SQLITE_READONLY_DBMOVED")) {
            return gone(path);
        } else if (code.startsWith("SQLITE_BUSY") || code.startsWith("SQLITE_LOCKED")) {
            cause = "another program is keeping it busy. Try again when that has finished.";
        } else if (code.equals("SQLITE_FULL")) {
            cause = "the disk is full. Nothing was changed. Free some space, and try again.";
        } else if (code.startsWith("SQLITE_IOERR")) {
            cause = "the drive failed to read or write; it may be full or unplugged. Nothing was changed.";
        } else if (code.startsWith("SQLITE_READONLY")) {
            return readOnly(path);
        } else if (code.startsWith("SQLITE_CANTOPEN")) {
            cause = "it cannot be opened for writing. Check that its drive is there and that its folder is writable.";
        } else {
            cause = fault.getMessage();
        }
        return new BadInput(path + ": " + cause, fault);
    }

    static BadInput readOnly(Path path) {
        return new BadInput(path + " is open read-only, so nothing was changed. Work on a copy in a writable folder.");
    }

    static BadInput gone(Path path) {
        return new BadInput(path + " is no longer there: it was moved or replaced, or its drive has gone. Nothing was"
                + " changed. Open it again, or save a copy.");
    }

    private static BadInput leftMidWrite(Path path) {
        return new BadInput(path + " was left in the middle of a write. To fix it, keep " + path.getFileName()
                + "-journal beside it in a writable folder, and open it once.");
    }
}
