package app.metes.store;

import app.metes.model.BadInput;
import java.nio.file.Path;
import java.util.List;

/** The tables of a format version, and the steps that lead to it from the earlier ones. */
record Schema(List<List<String>> steps) {
    /** "Mete" in ASCII. */
    static final int APPLICATION_ID = 0x4D657465;

    /** Each step makes the next version. A released step is never edited, and none may rewrite a change's header. */
    static final Schema CURRENT = new Schema(List.of(
            List.of(
                    "CREATE TABLE change (seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, header TEXT NOT NULL,"
                            + " content TEXT NOT NULL) STRICT",
                    "CREATE TABLE evidence (id INTEGER PRIMARY KEY, sha256 TEXT, importer INTEGER, touched INTEGER) STRICT",
                    "CREATE INDEX evidence_by_digest ON evidence (sha256)",
                    "CREATE TABLE chunk (evidence INTEGER NOT NULL, n INTEGER NOT NULL, start INTEGER NOT NULL,"
                            + " length INTEGER NOT NULL, first_line INTEGER NOT NULL, lines INTEGER NOT NULL,"
                            + " frame BLOB NOT NULL, PRIMARY KEY (evidence, n)) STRICT",
                    "CREATE TABLE report (sha256 TEXT NOT NULL UNIQUE, assessment TEXT NOT NULL, head TEXT NOT NULL,"
                            + " filed TEXT NOT NULL, pdf BLOB) STRICT",
                    "CREATE TABLE cache (sha256 TEXT NOT NULL, key TEXT NOT NULL, value BLOB NOT NULL,"
                            + " PRIMARY KEY (sha256, key)) STRICT"),
            // Formats 2 and 3 have the same tables. Their records hold fields without which an earlier release would
            // judge too kindly.
            List.of(),
            List.of()));

    private static final String DEFINITIONS = "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name";

    /** Such a file is not damaged, and must not be recovered. */
    static final class NewerFormat extends BadInput {
        private static final long serialVersionUID = 1L;

        NewerFormat(String message) {
            super(message);
        }
    }

    int version() {
        return steps.size();
    }

    void create(Database database) {
        database.execute("PRAGMA page_size = 4096", "PRAGMA auto_vacuum = FULL");
        database.write(() -> {
            database.execute("PRAGMA application_id = " + APPLICATION_ID);
            advance(database, 0);
        });
    }

    /** Refuses a file whose tables are not exactly those of its version. One with older tables is backed up, then upgraded. */
    void admit(Database database, Backups backups) {
        int found = (int) database.number("PRAGMA user_version");
        refuseNewer(database.path(), found);
        if (found < 1 || !new Schema(steps.subList(0, found)).describes(database)) {
            throw new DamagedFile(database.path(), "Its tables are not those that Metes writes.");
        }
        if (steps.subList(found, version()).stream().allMatch(List::isEmpty)) {
            return;
        }
        if (database.readOnly()) {
            throw new BadInput(database.path() + " is in the older format " + found
                    + ". Open a writable copy of it once, and Metes will upgrade that.");
        }
        backups.keepWhole(database, found);
        database.write(() -> advance(database, (int) database.number("PRAGMA user_version")));
    }

    /** A file whose tables are current keeps its older number, and opens in its own release, until its records change. */
    void stamp(Database database) {
        if (database.number("PRAGMA user_version") < version()) {
            database.execute("PRAGMA user_version = " + version());
        }
    }

    void refuseNewer(Path path, int found) {
        if (found > version()) {
            throw new NewerFormat(path + " is in format " + found + ", from a newer Metes; this one reads up to format "
                    + version() + ". It was left as it is. Open it with a newer release.");
        }
    }

    private boolean describes(Database database) {
        try (Database model = Database.inMemory(database.path())) {
            advance(model, 0);
            return model.list(DEFINITIONS, row -> row.getString(1))
                    .equals(database.list(DEFINITIONS, row -> row.getString(1)));
        }
    }

    private void advance(Database database, int from) {
        steps.subList(from, version()).forEach(step -> database.execute(step.toArray(String[]::new)));
        database.execute("PRAGMA user_version = " + version());
    }
}
