package app.metes.store;

import app.metes.store.changes.Change;
import app.metes.store.changes.StoredChange;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The SQL for the change log. Parents are always stored before their children. */
record ChangeTable(Database database) {
    List<StoredChange> all() {
        return database.list("SELECT id, header, content FROM change ORDER BY seq", ChangeTable::stored);
    }

    List<StoredChange> after(String id) {
        return database.list(
                "SELECT id, header, content FROM change WHERE seq > (SELECT seq FROM change WHERE id = ?) ORDER BY seq",
                ChangeTable::stored,
                id);
    }

    Optional<StoredChange> at(long seq) {
        return database.first("SELECT id, header, content FROM change WHERE seq = ?", ChangeTable::stored, seq);
    }

    String lastId() {
        return database.first("SELECT id FROM change ORDER BY seq DESC LIMIT 1", row -> text(row, 1))
                .orElse("");
    }

    void append(Change change) {
        StoredChange stored = change.stored();
        Schema.CURRENT.stamp(database);
        // The last assessment may show what this change masks.
        database.update("DELETE FROM cache WHERE sha256 = ?", Cache.WHOLE_FILE);
        database.update(
                "INSERT INTO change (id, header, content) VALUES (?, ?, ?)",
                stored.id(),
                stored.header(),
                stored.content());
    }

    /** Adds the changes that are new, and rewrites the values of those that were blanked or mended. */
    void store(List<Change> before, List<Change> after) {
        Map<String, Change> held = new HashMap<>();
        before.forEach(change -> held.put(change.id(), change));
        Set<String> parentsOfHeld = before.stream()
                .flatMap(change -> change.header().parents().stream())
                .collect(Collectors.toSet());
        if (after.stream().anyMatch(change -> !held.containsKey(change.id()) && parentsOfHeld.contains(change.id()))) {
            // A change that was lost has come back, and belongs before its children.
            database.update("DELETE FROM change");
            held.clear();
        }
        for (Change change : after) {
            Change old = held.get(change.id());
            if (old == null) {
                append(change);
            } else if (!old.values().equals(change.values())) {
                database.update(
                        "UPDATE change SET content = ? WHERE id = ?",
                        change.stored().content(),
                        change.id());
            }
        }
    }

    private static StoredChange stored(ResultSet row) throws SQLException {
        return new StoredChange(text(row, 1), text(row, 2), text(row, 3));
    }

    private static String text(ResultSet row, int column) throws SQLException {
        return Objects.requireNonNullElse(row.getString(column), "");
    }
}
