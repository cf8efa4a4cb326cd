package app.metes.evidence;

import app.metes.formats.Configurations;
import app.metes.formats.log.LogPart;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.stream.FileScanner;
import app.metes.formats.stream.Slice;
import app.metes.formats.stream.SliceTexts;
import app.metes.model.BadInput;
import app.metes.model.fact.Place;
import app.metes.model.record.Evidence;
import app.metes.secret.Masking;
import app.metes.store.Chunk;
import app.metes.store.EngagementFile;
import app.metes.store.EvidenceStore;
import app.metes.text.Limits;
import app.metes.text.TextEncoding;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The bytes of one evidence item, slice by slice. Thread-safe. */
public final class StoredFile {
    private static final int EXCERPT_LINES = 12;

    private final EvidenceStore store;
    private final Evidence item;
    private final List<Chunk> chunks;
    private final Slice first;
    private final @Nullable Masking masking;
    private volatile @Nullable Lined lastLined;

    private record Lined(int index, String text, List<Integer> starts) {}

    public StoredFile(EngagementFile engagement, Evidence item) {
        this(engagement, item, null);
    }

    /** @param masking for its lines, each of which is masked in the light of those around it */
    public StoredFile(EngagementFile engagement, Evidence item, @Nullable Masking masking) {
        this.masking = masking;
        if (item.purged() != null) {
            throw new BadInput(item.name() + " was purged, so its bytes are gone.");
        }
        this.store = engagement.evidence();
        this.item = item;
        this.chunks = store.chunks(item.sha256());
        byte[] start = store.read(item.sha256(), 0);
        this.first = slice(0, start, TextEncoding.of(start));
    }

    int sliceCount() {
        return chunks.size();
    }

    Chunk chunk(int index) {
        return chunks.get(index);
    }

    public boolean isText() {
        return !first.encoding().binary();
    }

    public long lineCount() {
        return isText() ? chunks.getLast().firstLine() + chunks.getLast().lines() - 1 : 0;
    }

    public Slice slice(int index) {
        return index == 0 ? first : slice(index, store.read(item.sha256(), index), first.encoding());
    }

    public Iterator<Slice> slices() {
        return IntStream.range(0, chunks.size()).mapToObj(this::slice).iterator();
    }

    public Document document(ReadOptions options) {
        if (chunks.stream().mapToLong(Chunk::length).sum() > Limits.DOCUMENT_BYTES) {
            throw new BadInput(item.name() + " is too large to be in the format " + item.format() + ".");
        }
        List<Slice> all = new ArrayList<>();
        slices().forEachRemaining(all::add);
        return FileScanner.whole(item.name(), all).with(options).as(item.format());
    }

    /** As {@link #document}, but in pieces where its format and its size call for that. */
    public Document configuration() {
        return Configurations.isReadInPieces(item.format()) && sliceCount() > 1
                ? SliceTexts.document(item.name(), first, this::slices).as(item.format())
                : document(ReadOptions.NONE);
    }

    /** The part of a log that lies in this slice. Its neighbours are unpacked only if the parser asks. */
    LogPart part(int index) {
        return new LogPart(
                item.name(),
                chunk(index).firstLine(),
                slice(index).text(),
                () -> index == 0 ? "" : slice(index - 1).text(),
                () -> index + 1 == chunks.size() ? "" : slice(index + 1).text());
    }

    /** Fewer lines at the end of the file. A line that is too long is cut, and ends in "…". */
    public List<String> lines(long firstLine, int count, int longest) {
        List<String> lines = new ArrayList<>();
        long wanted = Math.max(1, firstLine);
        for (int index = 0; isText() && index < chunks.size() && lines.size() < count; index++) {
            if (chunk(index).firstLine() + chunk(index).lines() < wanted) {
                continue;
            }
            Lined lined = lined(index);
            String text = lined.text();
            for (long at = wanted - chunk(index).firstLine();
                    at >= 0 && at < lined.starts().size() && lines.size() < count;
                    at++) {
                int start = lined.starts().get((int) at);
                int end = text.indexOf('\n', start);
                end = end < 0 ? text.length() : end;
                lines.add(
                        end - start > longest
                                ? text.substring(start, start + longest) + "…"
                                : text.substring(start, end));
                wanted++;
            }
        }
        return lines;
    }

    /** The first few lines of a place, or empty for a file that is not text. */
    public String excerpt(Place place, int longest) {
        long wanted = place.line() == 0 ? EXCERPT_LINES : Math.max(1, place.endLine() - place.line() + 1);
        List<String> lines = lines(place.line(), (int) Math.min(wanted, EXCERPT_LINES + 1), longest);
        return lines.size() > EXCERPT_LINES
                ? String.join("\n", lines.subList(0, EXCERPT_LINES)) + "\n…"
                : String.join("\n", lines);
    }

    /** A report quotes thousands of lines, one by one, so the slice that was last quoted is kept. */
    private Lined lined(int index) {
        Lined lined = lastLined;
        if (lined == null || lined.index() != index) {
            String text = masking == null
                    ? slice(index).text()
                    : masking.quote(
                            index == 0 ? "" : slice(index - 1).text(),
                            slice(index).text());
            List<Integer> starts = new ArrayList<>();
            for (int start = 0; start < text.length(); ) {
                starts.add(start);
                int end = text.indexOf('\n', start);
                start = end < 0 ? text.length() : end + 1;
            }
            lined = new Lined(index, text, starts);
            lastLined = lined;
        }
        return lined;
    }

    private Slice slice(int index, byte[] bytes, TextEncoding encoding) {
        Chunk chunk = chunk(index);
        return new Slice(index, chunk.offset(), chunk.firstLine(), chunk.lines(), bytes, encoding);
    }
}
