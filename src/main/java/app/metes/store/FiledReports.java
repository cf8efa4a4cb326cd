package app.metes.store;

import app.metes.model.Digests;
import app.metes.store.changes.ChangeLog;
import app.metes.store.changes.Erasures;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The signed PDFs of an engagement. Filing one does not move the log's head. Thread-safe. */
public final class FiledReports {
    private final Database database;
    private final Supplier<ChangeLog> log;

    FiledReports(Database database, Supplier<ChangeLog> log) {
        this.database = database;
        this.log = log;
    }

    /** A PDF from before a purge or blank is noted, but not kept. */
    public FiledReport file(String assessment, List<String> head, byte[] pdf) {
        return file(assessment, head, pdf, null);
    }

    public FiledReport file(String assessment, List<String> head, byte[] pdf, @Nullable String opinion) {
        return database.write(() -> {
            boolean held = !new Erasures(log.get()).couldBeQuotedAt(head);
            FiledReport report = new FiledReport(Digests.hex(pdf), assessment, head, Instant.now(), held, opinion);
            insert(report, held ? pdf : null);
            return report;
        });
    }

    /** The newest first. */
    public List<FiledReport> list() {
        return database
                .list("SELECT sha256, assessment, head, filed, typeof(pdf) FROM report", FiledReports::report)
                .stream()
                .sorted(Comparator.comparing(FiledReport::filedAt).reversed())
                .toList();
    }

    public Optional<byte[]> read(String sha256) {
        return database.first(
                "SELECT pdf FROM report WHERE sha256 = ? AND length(pdf) > 0", row -> row.getBytes(1), sha256);
    }

    /** The copy of this assessment that was filed last. */
    public Optional<byte[]> newest(String assessment) {
        return list().stream()
                .filter(report -> report.held() && report.assessment().equals(assessment))
                .findFirst()
                .flatMap(report -> read(report.sha256()));
    }

    /** All that is on file, but for the bytes that the digests name. */
    static List<String> rows(Database database) {
        return database.list(
                "SELECT json_array(sha256, assessment, head, filed, length(pdf)) FROM report ORDER BY sha256",
                row -> row.getString(1));
    }

    Optional<byte[]> readIntact(FiledReport report) {
        return read(report.sha256()).filter(pdf -> Digests.hex(pdf).equals(report.sha256()));
    }

    void insert(FiledReport report, byte @Nullable [] pdf) {
        database.update(
                "INSERT INTO report VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET pdf = coalesce(pdf, excluded.pdf)",
                report.sha256(),
                report.assessment() + (report.opinion() == null ? "" : " " + report.opinion()),
                String.join(" ", report.head()),
                report.filedAt().toString(),
                pdf);
    }

    /** The PDFs that could quote something which this log has purged or blanked. */
    List<FiledReport> quoting(ChangeLog after) {
        Erasures erasures = new Erasures(after);
        return list().stream()
                .filter(report -> report.held() && erasures.couldBeQuotedAt(report.head()))
                .toList();
    }

    void erase(FiledReport report) {
        database.update("UPDATE report SET pdf = NULL WHERE sha256 = ?", report.sha256());
    }

    private static FiledReport report(ResultSet row) throws SQLException {
        String[] assessment = row.getString(2).split(" ", 2);
        try {
            return new FiledReport(
                    row.getString(1),
                    assessment[0],
                    Pattern.compile(" ").splitAsStream(row.getString(3)).toList(),
                    Instant.parse(row.getString(4)),
                    row.getString(5).equals("blob"),
                    assessment.length > 1 ? assessment[1] : null);
        } catch (DateTimeException e) {
            throw new SQLException("the date of a filed report is damaged.", e);
        }
    }
}
