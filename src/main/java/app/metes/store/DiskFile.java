package app.metes.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.BadInput;
import app.metes.model.Remedy;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** An engagement's file on its drive: whether it is one, whether it can be written, and whether it is still there. */
final class DiskFile {
    private static final byte[] MAGIC = "SQLite format 3\0".getBytes(UTF_8);
    private static final int HEADER_BYTES = 100;
    private static final int VERSION_AT = 60;
    private static final int APPLICATION_AT = 68;

    /** Closing any handle on a file drops all of the process's POSIX locks on it, so an open file is read only by SQLite. */
    private static final List<Object> OPEN = new ArrayList<>();

    private final Path shown;
    private final Path real;
    private final Object identity;

    DiskFile(Path path) {
        shown = path;
        if (Files.isDirectory(path)) {
            throw new BadInput(path + " is a folder. Give the name of an engagement file.");
        }
        try {
            real = path.toRealPath();
            identity = identityOf(real);
        } catch (NoSuchFileException _) {
            throw new BadInput(path + ": there is no such file.", Remedy.CREATE_ENGAGEMENT);
        } catch (IOException e) {
            throw BadInput.of(path, e);
        }
    }

    Backups backups() {
        return new Backups(real);
    }

    /** A rollback journal needs a writable folder too. */
    boolean isWritable() {
        return AtomicFiles.isWritable(real) && AtomicFiles.isWritable(Objects.requireNonNull(real.getParent()));
    }

    boolean isStillThere() {
        try {
            return identityOf(real).equals(identity);
        } catch (IOException _) {
            return false;
        }
    }

    /** Connects once the file has shown itself to be an engagement in a known format. Pair it with {@link #release}. */
    Database connect(Schema schema, boolean readOnly) {
        Database database = register(schema, readOnly);
        try {
            database.execute("PRAGMA synchronous = EXTRA", "PRAGMA fullfsync = ON", "PRAGMA cell_size_check = ON");
            database.read(() -> checkLength(database));
            schema.admit(database, backups());
            return database;
        } catch (RuntimeException e) {
            release(database);
            throw e;
        }
    }

    void release(Database database) {
        database.close();
        synchronized (OPEN) {
            OPEN.remove(identity);
        }
    }

    private Database register(Schema schema, boolean readOnly) {
        synchronized (OPEN) {
            if (!OPEN.contains(identity)) {
                recognise(schema);
            }
            Database database = Database.open(real, shown, readOnly);
            OPEN.add(identity);
            return database;
        }
    }

    /** Before SQLite sees it, which might write to another program's database. */
    private void recognise(Schema schema) {
        byte[] header;
        try (InputStream in = Files.isRegularFile(real) ? Files.newInputStream(real) : InputStream.nullInputStream()) {
            header = in.readNBytes(HEADER_BYTES);
        } catch (IOException e) {
            throw BadInput.of(shown, e);
        }
        int compared = Math.min(header.length, MAGIC.length);
        boolean sqlite = Arrays.equals(header, 0, compared, MAGIC, 0, compared);
        if (header.length > 0 && sqlite && header.length < HEADER_BYTES) {
            throw cutShort();
        }
        if (header.length == 0 || !sqlite || ByteBuffer.wrap(header).getInt(APPLICATION_AT) != Schema.APPLICATION_ID) {
            throw new BadInput(
                    shown + (header.length == 0 ? " is empty, so it" : "") + " is not a Metes engagement."
                            + (backups().exist()
                                    ? " If it was one, its records can be rebuilt from their backups."
                                    : ""),
                    backups().exist() ? Remedy.RECOVER_ENGAGEMENT : Remedy.CREATE_ENGAGEMENT);
        }
        schema.refuseNewer(shown, ByteBuffer.wrap(header).getInt(VERSION_AT));
    }

    private long checkLength(Database database) {
        long expected = database.number("PRAGMA page_count") * database.number("PRAGMA page_size");
        if (real.toFile().length() < expected) {
            throw cutShort();
        }
        return expected;
    }

    private DamagedFile cutShort() {
        return new DamagedFile(shown, "It is cut short, as after an unfinished copy.");
    }

    private static Object identityOf(Path file) throws IOException {
        return Objects.requireNonNullElse(
                Files.readAttributes(file, BasicFileAttributes.class).fileKey(), file);
    }
}
