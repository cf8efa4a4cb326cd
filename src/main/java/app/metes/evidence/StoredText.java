package app.metes.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.formats.stream.OrderedWork;
import app.metes.formats.stream.Slice;
import app.metes.formats.stream.TextFinder;
import app.metes.model.fact.TextHit;
import app.metes.model.record.Evidence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** Finds literal texts in a stored file, in one pass on every core. Colour codes and the encoding hide nothing. */
public final class StoredText {
    private static final int CONTEXT_BYTES = 2000;

    /** @param around the line, or as much of it as lies near the text; a cut end is marked with "…" */
    public record Found(String text, long line, String around) {}

    private final StoredFile file;
    private final TextFinder finder;
    private final int limit;
    private final int longest;
    private final SliceIndex sliceIndex;

    /** @param limit lines for each text */
    public StoredText(AnswerCache cache, Evidence item, List<String> texts, int limit) {
        this.file = new StoredFile(cache.engagement(), item);
        this.finder = new TextFinder(texts);
        this.limit = limit;
        this.sliceIndex = new SliceIndex(cache, item, file.sliceCount(), finder.texts());
        this.longest = texts.stream().mapToInt(text -> 4 * text.length()).max().orElse(0);
    }

    public List<Found> find(DoubleConsumer progress) {
        Map<TextHit, Found> found = new LinkedHashMap<>();
        Map<String, Integer> counts = new HashMap<>();
        Consumer<Found> keep = hit -> {
            if (counts.getOrDefault(hit.text(), 0) < limit
                    && found.putIfAbsent(new TextHit(hit.text(), hit.line()), hit) == null) {
                counts.merge(hit.text(), 1, Integer::sum);
            }
        };
        if (file.sliceCount() == 1) {
            progress.accept(0);
            inSlice(0).forEach(keep);
            return List.copyOf(found.values());
        }
        try (OrderedWork<List<Found>> work = new OrderedWork<>(hits -> hits.forEach(keep))) {
            for (int i = 0;
                    i < file.sliceCount()
                            && found.size() < (long) limit * finder.texts().size();
                    i++) {
                int index = i;
                if (sliceIndex.mayHold(index)) {
                    progress.accept((double) index / file.sliceCount());
                    work.submit(file.chunk(index).length(), () -> inSlice(index));
                }
            }
            work.finish();
        }
        sliceIndex.keep();
        return List.copyOf(found.values());
    }

    private List<Found> inSlice(int index) {
        Slice slice = file.slice(index);
        byte[] bytes = slice.searchable();
        boolean runsOn = !slice.endsLine() && index + 1 < file.sliceCount();
        sliceIndex.learn(index, bytes, !runsOn);
        if (runsOn) {
            byte[] next = file.slice(index + 1).searchable();
            int own = bytes.length;
            bytes = Arrays.copyOf(bytes, own + Math.min(longest, next.length));
            System.arraycopy(next, 0, bytes, own, bytes.length - own);
        }
        List<Found> found = new ArrayList<>();
        long line = slice.firstLine();
        int counted = 0;
        int lineStart = 0;
        for (TextFinder.Match match : finder.find(bytes, limit)) {
            for (; counted < match.offset(); counted++) {
                if (bytes[counted] == '\n') {
                    line++;
                    lineStart = counted + 1;
                }
            }
            String text = finder.texts().get(match.text());
            found.add(
                    file.isText()
                            ? new Found(text, line, around(bytes, lineStart, match.offset()))
                            : new Found(text, 0, ""));
        }
        return found;
    }

    private String around(byte[] bytes, int lineStart, int at) {
        int from = Math.max(lineStart, at - 8 * CONTEXT_BYTES);
        int until = at;
        while (until < bytes.length && bytes[until] != '\n' && until < at + longest + CONTEXT_BYTES) {
            until++;
        }
        return (from > lineStart ? "…" : "")
                + new String(bytes, from, until - from, UTF_8)
                + (until < bytes.length && bytes[until] != '\n' ? "…" : "");
    }
}
