package app.metes.store;

import app.metes.model.BadInput;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sqlite.JDBC;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteOpenMode;

/** One connection to one SQLite file. Its monitor is the store's one lock, and its faults are {@link BadInput}. */
final class Database implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 30_000;

    private final Path path;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private volatile boolean readOnly;
    private boolean inTransaction;
    private boolean closed;

    @FunctionalInterface
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private Database(Path path, String address, boolean readOnly) {
        this.path = path;
        this.readOnly = readOnly;
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(readOnly);
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.setOpenMode(SQLiteOpenMode.OPEN_URI);
        config.enableLoadExtension(false);
        config.setGetGeneratedKeys(false);
        config.setBusyTimeout(PATIENCE_MILLIS);
        try {
            connection = JDBC.createConnection("jdbc:sqlite:" + address, config.toProperties());
        } catch (SQLException e) {
            throw SqlFaults.explain(path, e);
        }
        execute("PRAGMA trusted_schema = OFF", "PRAGMA secure_delete = ON", "PRAGMA temp_store = MEMORY");
    }

    /** @param shown the name to use in messages */
    static Database open(Path file, Path shown, boolean readOnly) {
        return new Database(shown, addressOf(file.toAbsolutePath().toUri()), readOnly);
    }

    /** Java makes the server of a UNC path the URI's authority, which SQLite refuses. It takes it as part of the path. */
    static String addressOf(URI file) {
        return file.toASCIIString().replaceFirst("^file://(?=[^/])", "file:////");
    }

    static Database inMemory(Path shown) {
        return new Database(shown, ":memory:", false);
    }

    /** For reading what is left of a damaged or unplugged file. */
    static <T> Optional<T> ifReadable(Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (BadInput _) {
            return Optional.empty();
        }
    }

    Path path() {
        return path;
    }

    boolean readOnly() {
        return readOnly;
    }

    void freeze() {
        readOnly = true;
    }

    synchronized void execute(String... commands) {
        try (Statement statement = connection.createStatement()) {
            for (String command : commands) {
                statement.execute(command);
            }
        } catch (SQLException e) {
            throw SqlFaults.explain(path, e);
        }
    }

    /** @return the number of rows changed */
    synchronized int update(String sql, @Nullable Object... arguments) {
        try {
            return prepare(sql, arguments).executeUpdate();
        } catch (SQLException e) {
            throw failed(sql, e);
        }
    }

    synchronized <T> List<T> list(String sql, RowReader<T> reader, @Nullable Object... arguments) {
        List<T> rows = new ArrayList<>();
        try (ResultSet row = prepare(sql, arguments).executeQuery()) {
            while (row.next()) {
                rows.add(reader.read(row));
            }
        } catch (SQLException e) {
            throw failed(sql, e);
        }
        return rows;
    }

    <T> Optional<T> first(String sql, RowReader<T> reader, @Nullable Object... arguments) {
        return list(sql, reader, arguments).stream().findFirst();
    }

    long number(String sql, @Nullable Object... arguments) {
        return first(sql, row -> row.getLong(1), arguments).orElse(0L);
    }

    /** All or nothing, with other writers kept out from the start. Within another transaction it is part of that one. */
    synchronized <T> T write(Supplier<T> work) {
        if (readOnly) {
            throw SqlFaults.readOnly(path);
        }
        return transaction("BEGIN IMMEDIATE", work);
    }

    void write(Runnable work) {
        write(() -> {
            work.run();
            return true;
        });
    }

    /** For housekeeping, which neither waits for another process nor fails. */
    synchronized void writeIfFree(Runnable work) {
        if (readOnly || closed) {
            return;
        }
        execute("PRAGMA busy_timeout = 100");
        try {
            write(work);
        } catch (BadInput _) {
            // It can be done another time.
        } finally {
            execute("PRAGMA busy_timeout = " + PATIENCE_MILLIS);
        }
    }

    /** Sees one state of the file throughout. */
    synchronized <T> T read(Supplier<T> work) {
        return transaction("BEGIN", work);
    }

    synchronized boolean isClosed() {
        return closed;
    }

    @Override
    public synchronized void close() {
        closed = true;
        statements.clear();
        try {
            connection.close();
        } catch (SQLException e) {
            throw SqlFaults.explain(path, e);
        }
    }

    private <T> T transaction(String begin, Supplier<T> work) {
        if (inTransaction) {
            return work.get();
        }
        execute(begin);
        inTransaction = true;
        try {
            T result = work.get();
            execute("COMMIT");
            inTransaction = false;
            return result;
        } finally {
            if (inTransaction) {
                inTransaction = false;
                rollBack();
            }
        }
    }

    private void rollBack() {
        try {
            execute("ROLLBACK");
        } catch (BadInput _) {
            // After a full disk or a failed write, SQLite has rolled back by itself.
        }
    }

    private PreparedStatement prepare(String sql, @Nullable Object... arguments) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < arguments.length; i++) {
            statement.setObject(i + 1, arguments[i]);
        }
        return statement;
    }

    /** The driver finalises a statement that fails. */
    private BadInput failed(String sql, SQLException fault) {
        statements.remove(sql);
        return SqlFaults.explain(path, fault);
    }
}
