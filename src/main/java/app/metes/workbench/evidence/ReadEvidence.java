package app.metes.workbench.evidence;

import app.metes.evidence.AnswerCache;
import app.metes.evidence.EvidenceBytes;
import app.metes.evidence.StoredEvidence;
import app.metes.evidence.StoredFile;
import app.metes.evidence.StoredText;
import app.metes.formats.stream.Slice;
import app.metes.model.Progress;
import app.metes.model.fact.Event;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Span;
import app.metes.model.record.Evidence;
import app.metes.model.record.Snapshot;
import app.metes.secret.Masking;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Recall;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shows evidence with its secrets masked. One instance remembers the last item, so that scrolling through it is quick. */
public final class ReadEvidence {
    /** A longer line is cut, and ends in "…". */
    public static final int LONGEST_LINE = 10_000;

    private final Engagement engagement;
    private Map.@Nullable Entry<Snapshot, Masking> masking;
    private Map.@Nullable Entry<String, StoredFile> last;

    public ReadEvidence(Engagement engagement) {
        this.engagement = engagement;
    }

    public boolean isText(Evidence item) {
        return file(item).isText();
    }

    /** Zero for a file that is not text. */
    public long lineCount(Evidence item) {
        return file(item).lineCount();
    }

    /** Lines count from 1. Fewer come back at the end of the file. */
    public List<String> lines(Evidence item, long first, int count) {
        return file(item).lines(first, count, LONGEST_LINE);
    }

    /** One line, however long. */
    String line(Evidence item, long number) {
        return String.join("", file(item).lines(number, 1, Integer.MAX_VALUE));
    }

    /** The bytes as they were imported, and so not masked. */
    public InputStream open(Evidence item) {
        return new EvidenceBytes(engagement.file()).open(item, Slice::bytes);
    }

    /** What the item yields, with its warnings. */
    public Reading reading(Evidence item) {
        return masking().maskAll(stored().reading(item));
    }

    /** @param span in the log's own times, before the clock offset; null for the start of the log */
    public List<Event> events(Evidence item, @Nullable Span span, int limit) {
        return stored().log(item)
                .map(log -> masking().maskAll(log.first(span, limit)))
                .orElse(List.of());
    }

    /** The first lines that hold this literal text. */
    public List<Long> find(Evidence item, String text, int limit, Progress progress) {
        return new StoredText(new AnswerCache(engagement.file(), true), item, List.of(text), limit)
                .find(done -> progress.report("Searching " + item.name(), done)).stream()
                        .map(StoredText.Found::line)
                        .toList();
    }

    synchronized Masking masking() {
        Snapshot records = engagement.shown();
        if (masking == null || masking.getKey() != records) {
            masking = Map.entry(records, new Recall(engagement).masking());
            last = null;
        }
        return masking.getValue();
    }

    private StoredEvidence stored() {
        return new StoredEvidence(engagement.file(), engagement.snapshot(), true);
    }

    private synchronized StoredFile file(Evidence item) {
        Masking current = masking();
        if (last == null || !last.getKey().equals(item.sha256()) || item.purged() != null) {
            last = Map.entry(item.sha256(), new StoredFile(engagement.file(), item, current));
        }
        return last.getValue();
    }
}
