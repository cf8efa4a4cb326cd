package app.metes.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The SQL for evidence. A row of {@code evidence} is unpublished while it names the process that imports it. */
record ChunkTable(Database database) {
    private static final String COLUMNS = "n, start, length, first_line, lines";
    private static final Duration LONGEST_IMPORT = Duration.ofDays(1);

    private record Unpublished(long id, long importer, Instant touched) {}

    Optional<Long> published(String sha256) {
        return database.first(
                "SELECT id FROM evidence WHERE sha256 = ? AND importer IS NULL", row -> row.getLong(1), sha256);
    }

    List<String> publishedDigests() {
        return database.list("SELECT sha256 FROM evidence WHERE importer IS NULL", row -> row.getString(1));
    }

    /** Each published file, with the number of its chunks that are there. */
    List<String> held() {
        return database.list(
                "SELECT sha256 || ' ' || (SELECT count(*) FROM chunk WHERE evidence = id) FROM evidence"
                        + " WHERE importer IS NULL ORDER BY 1",
                row -> String.valueOf(row.getString(1)));
    }

    List<Chunk> chunks(long id) {
        return database.list("SELECT " + COLUMNS + " FROM chunk WHERE evidence = ? ORDER BY n", ChunkTable::chunk, id);
    }

    Optional<PackedChunk> packed(long id, int index) {
        return database.first(
                "SELECT " + COLUMNS + ", frame FROM chunk WHERE evidence = ? AND n = ?", ChunkTable::packed, id, index);
    }

    void insert(long id, PackedChunk packed) {
        database.update(
                "INSERT OR REPLACE INTO evidence VALUES (?, NULL, ?, ?)",
                id,
                ProcessHandle.current().pid(),
                Instant.now().getEpochSecond());
        Chunk chunk = packed.chunk();
        database.update(
                "INSERT INTO chunk VALUES (?, ?, ?, ?, ?, ?, ?)",
                id,
                chunk.index(),
                chunk.offset(),
                chunk.length(),
                chunk.firstLine(),
                chunk.lines(),
                packed.frame());
    }

    long count(long id) {
        return database.number("SELECT count(*) FROM chunk WHERE evidence = ?", id);
    }

    void publish(long id, String sha256) {
        database.update("INSERT OR REPLACE INTO evidence VALUES (?, ?, NULL, NULL)", id, sha256);
    }

    void delete(long id) {
        database.update("DELETE FROM chunk WHERE evidence = ?", id);
        database.update("DELETE FROM evidence WHERE id = ?", id);
    }

    /** What was left by imports whose process has ended, and that nothing has touched for this long. */
    List<Long> orphans(Duration grace) {
        Instant now = Instant.now();
        return database
                .list(
                        "SELECT id, importer, touched FROM evidence WHERE importer IS NOT NULL",
                        row -> new Unpublished(row.getLong(1), row.getLong(2), Instant.ofEpochSecond(row.getLong(3))))
                .stream()
                .filter(row -> {
                    Duration idle = Duration.between(row.touched(), now).abs();
                    return idle.compareTo(ProcessHandle.of(row.importer()).isPresent() ? LONGEST_IMPORT : grace) >= 0;
                })
                .map(Unpublished::id)
                .toList();
    }

    private static PackedChunk packed(ResultSet row) throws SQLException {
        return new PackedChunk(chunk(row), Objects.requireNonNullElse(row.getBytes(6), new byte[0]));
    }

    private static Chunk chunk(ResultSet row) throws SQLException {
        return new Chunk(row.getInt(1), row.getLong(2), row.getInt(3), row.getLong(4), row.getLong(5));
    }
}
