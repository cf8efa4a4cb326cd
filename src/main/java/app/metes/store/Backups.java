package app.metes.store;

import app.metes.model.BadInput;
import app.metes.store.changes.Change;
import app.metes.store.changes.LogLines;
import app.metes.store.changes.StoredChange;
import com.github.luben.zstd.ZstdInputStream;
import com.github.luben.zstd.ZstdOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The folder beside an engagement that holds a few copies of its change log, and the whole file from before an upgrade. */
final class Backups {
    private static final int KEPT = 3;
    private static final Pattern RECORDS = Pattern.compile("records-(\\d{1,15})\\.jsonl\\.zst");
    private static final Pattern OWN =
            Pattern.compile(RECORDS + "|format-\\d+\\.backup|\\.metes-.*\\.partial(-journal)?");

    private final Path folder;

    Backups(Path engagement) {
        folder = engagement.resolveSibling(engagement.getFileName() + ".backups");
    }

    boolean exist() {
        return Files.isDirectory(folder);
    }

    void keepRecords(List<Change> changes) {
        AtomicFiles.createFolder(folder);
        List<Path> earlier = newestFirst();
        long next = earlier.isEmpty() ? 1 : numberOf(earlier.getFirst()) + 1;
        AtomicFiles.write(folder.resolve("records-" + next + ".jsonl.zst"), out -> {
            try (OutputStream packed = new ZstdOutputStream(out)) {
                for (Change change : changes) {
                    LogLines.write(change, packed);
                }
            }
        });
        earlier.stream().skip(KEPT - 1).forEach(Backups::delete);
    }

    /** An upgrade does not start without it. */
    void keepWhole(Database database, int version) {
        AtomicFiles.createFolder(folder);
        AtomicFiles.build(
                folder.resolve("format-" + version + ".backup"),
                true,
                partial -> database.update("VACUUM INTO ?", partial.toString()));
    }

    /** The changes in each backup that can be read, the newest backup first. */
    List<List<StoredChange>> read() {
        List<List<StoredChange>> logs = new ArrayList<>();
        for (Path backup : newestFirst()) {
            try (InputStream in = new ZstdInputStream(Files.newInputStream(backup))) {
                logs.add(LogLines.read(in));
            } catch (IOException _) {
                // An older one may do.
            }
        }
        return logs;
    }

    /** For a purge or blank, which must leave no older copy of what it removes. */
    void removeAll() {
        named(OWN).forEach(Backups::delete);
    }

    private List<Path> newestFirst() {
        return named(RECORDS).stream()
                .sorted(Comparator.comparingLong(Backups::numberOf).reversed())
                .toList();
    }

    private List<Path> named(Pattern name) {
        if (!exist()) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file ->
                            name.matcher(String.valueOf(file.getFileName())).matches())
                    .toList();
        } catch (IOException e) {
            throw BadInput.of(folder, e);
        }
    }

    private static long numberOf(Path backup) {
        return Long.parseLong(
                RECORDS.matcher(String.valueOf(backup.getFileName())).replaceFirst("$1"));
    }

    private static void delete(Path backup) {
        try {
            Files.deleteIfExists(backup);
        } catch (IOException e) {
            throw BadInput.of(backup, e);
        }
    }
}
