package app.metes.ui.evidence;

import app.metes.model.record.Evidence;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.evidence.ReadEvidence;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.OptionalLong;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The lines of one item near those on screen, read in the background one page at a time, with secrets masked. */
final class LinePages {
    private static final int PAGE = 200;
    private static final int KEPT = 12;

    private final Workspace workspace;
    private final ReadEvidence reader;
    private final Evidence item;
    private final long count;
    private final SequencedMap<Long, List<String>> pages = new LinkedHashMap<>();
    private final Set<Long> fresh = new HashSet<>();
    private boolean reading;

    LinePages(Workspace workspace, ReadEvidence reader, Evidence item, long count) {
        this.reader = reader;
        this.workspace = workspace;
        this.item = item;
        this.count = count;
    }

    long count() {
        return count;
    }

    /** Null until its page has been read. */
    @Nullable
    String line(long number) {
        List<String> page = pages.get((number - 1) / PAGE);
        int index = (int) ((number - 1) % PAGE);
        return page == null || index >= page.size() ? null : page.get(index);
    }

    /** Reads the first page that these lines lack. One read at a time, so that dragging the scroll bar queues nothing. */
    void want(LineRange lines, Runnable arrived) {
        OptionalLong missing = LongStream.rangeClosed(
                        (lines.first() - 1) / PAGE, (Math.min(lines.last(), count) - 1) / PAGE)
                .filter(page -> !fresh.contains(page))
                .findFirst();
        if (reading || missing.isEmpty() || count == 0) {
            return;
        }
        long page = missing.getAsLong();
        reading = true;
        fresh.add(page);
        workspace.load(
                _ -> read(new LineRange(page * PAGE + 1, (page + 1) * PAGE)),
                read -> {
                    reading = false;
                    pages.putLast(page, read);
                    if (pages.size() > KEPT) {
                        fresh.remove(pages.pollFirstEntry().getKey());
                    }
                    arrived.run();
                },
                failure -> {
                    reading = false;
                    workspace.services().fail(failure);
                });
    }

    /** More secrets may be known now, so what is shown must be read again. */
    void maskAgain() {
        fresh.clear();
    }

    /** Not for the JavaFX thread. */
    List<String> read(LineRange lines) {
        return reader.lines(item, lines.first(), (int) lines.size());
    }
}
