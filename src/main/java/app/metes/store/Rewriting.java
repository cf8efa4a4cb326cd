package app.metes.store;

import app.metes.store.changes.ChangeLog;
import java.util.function.UnaryOperator;

/** Stores a log that alters the past: it may bring older changes, purge evidence or blank values. Hold the file's lock. */
record Rewriting(EngagementFile file) {
    /**
     * One transaction.
     *
     * @param making gives the new log from the one in the file, or that same one to change nothing
     */
    void commit(UnaryOperator<ChangeLog> making) {
        ChangeTable table = new ChangeTable(file.database());
        record Stored(ChangeLog log, String lastId) {}
        Stored stored = file.transaction(() -> {
            ChangeLog before = file.loaded().log();
            ChangeLog after = making.apply(before);
            table.store(before.changes(), after.changes());
            file.evidence().publish(after.evidenceKept()::contains);
            erase(before, after);
            return new Stored(after, table.lastId());
        });
        if (!stored.log().changes().equals(file.loaded().log().changes())) {
            file.loaded().adopt(stored.log(), stored.lastId());
            file.backUp();
        }
    }

    private void erase(ChangeLog before, ChangeLog after) {
        boolean purges = !before.purged().equals(after.purged());
        boolean blanks = !before.blanked().equals(after.blanked());
        if (!purges && !blanks) {
            return;
        }
        // Before the commit: a crash may then cost the backups, but never leaves one that holds what has gone.
        file.removeBackups();
        file.cache().erase();
        file.reports().quoting(after).forEach(file.reports()::erase);
        scrub("report");
        if (purges) {
            file.evidence().erase(after.purged());
            scrub("chunk");
        }
        if (blanks) {
            scrub("change");
        }
    }

    /**
     * SQLite zeroes what it deletes, but not the copies that it left in other pages when it once moved a row. Emptying a
     * table zeroes them all.
     */
    private void scrub(String table) {
        file.database()
                .execute(
                        "CREATE TABLE kept AS SELECT * FROM " + table,
                        "DELETE FROM " + table,
                        "INSERT INTO " + table + " SELECT * FROM kept",
                        "DROP TABLE kept");
    }
}
