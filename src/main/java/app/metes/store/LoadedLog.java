package app.metes.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.Digests;
import app.metes.store.changes.Change;
import app.metes.store.changes.ChangeLog;
import app.metes.store.changes.LogCheck;
import app.metes.store.changes.Projection;
import app.metes.store.changes.StoredChange;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The file's change log as this process holds it, kept in step with what other processes append. It is checked and folded at first use. */
final class LoadedLog {
    private final ChangeTable table;
    private final String firstId;
    private List<StoredChange> unread;
    private String lastStored;
    /** Of rows that passed the check or are yet to face it, and never of what the file came to hold behind this process's back. */
    private String digest;

    private volatile @Nullable Folded folded;

    private record Folded(ChangeLog log, Projection projection, String engagementId) {}

    LoadedLog(Database database) {
        table = new ChangeTable(database);
        unread = table.all();
        firstId = unread.isEmpty() ? "" : unread.getFirst().id();
        lastStored = unread.isEmpty() ? "" : unread.getLast().id();
        digest = digestAfter("", unread);
    }

    static ChangeLog checked(Path path, List<StoredChange> stored) {
        LogCheck check = new LogCheck(stored);
        if (!check.problems().isEmpty()) {
            throw new DamagedFile(path, check.problems().getFirst());
        }
        return new ChangeLog(check.changes());
    }

    ChangeLog log() {
        return folded().log();
    }

    Projection projection() {
        return folded().projection();
    }

    String engagementId() {
        return folded().engagementId();
    }

    boolean isRead() {
        return folded != null;
    }

    String firstId() {
        return firstId;
    }

    /** Covers every byte of every change, so a damaged log has another. */
    String digest() {
        return digest;
    }

    boolean isCurrent() {
        return table.lastId().equals(lastStored);
    }

    /** Reads only the new changes, unless one of them alters the reading of older ones. */
    void catchUp() {
        ChangeLog log = log();
        for (StoredChange stored : table.after(lastStored)) {
            Change change = Change.parse(stored).orElse(null);
            if (change == null || !log.isContinuedBy(change) || !LogCheck.isWhole(change)) {
                break;
            }
            log.append(change);
            lastStored = change.id();
            digest = digestAfter(digest, List.of(stored));
        }
        if (!isCurrent()) {
            List<StoredChange> stored = table.all();
            log = checked(table.database().path(), stored);
            lastStored = stored.getLast().id();
            digest = digestAfter("", stored);
        }
        fold(log);
    }

    /** After this process has committed the change. */
    void append(Change change) {
        log().append(change);
        lastStored = change.id();
        digest = digestAfter(digest, List.of(change.stored()));
        fold(log());
    }

    /** After this process has committed the whole of this log. */
    void adopt(ChangeLog stored, String lastId) {
        lastStored = lastId;
        // No opening will come to this digest, so the next one reads the rewritten rows.
        digest = "rewritten after " + digest;
        fold(stored);
    }

    private void fold(ChangeLog log) {
        folded = new Folded(log, projection().next(log), engagementId());
    }

    private Folded folded() {
        Folded known = folded;
        return known == null ? read() : known;
    }

    private synchronized Folded read() {
        Folded known = folded;
        if (known == null) {
            WarmUp.model();
            ChangeLog log = checked(table.database().path(), unread);
            known = new Folded(log, new Projection(log), log.engagementId());
            folded = known;
            unread = List.of();
        }
        return known;
    }

    private static String digestAfter(String earlier, List<StoredChange> rows) {
        String chain = earlier;
        for (StoredChange row : rows) {
            MessageDigest digest = Digests.sha256();
            for (String part : List.of(chain, row.id(), row.header(), row.content())) {
                digest.update((part.length() + ":").getBytes(UTF_8));
                digest.update(part.getBytes(UTF_8));
            }
            chain = HexFormat.of().formatHex(digest.digest());
        }
        return chain;
    }
}
