package app.metes.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.formats.stream.GramFilter;
import app.metes.model.record.Evidence;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Lets a search pass over the slices of a large file that cannot hold its text. The first whole search builds it. */
final class SliceIndex {
    private static final int FEWEST_SLICES = 16;
    private static final int MOST_BYTES = 40 << 20;

    private final AnswerCache cache;
    private final Evidence item;
    private final BitSet holders = new BitSet();
    private final @Nullable GramFilter[] learnt;

    SliceIndex(AnswerCache cache, Evidence item, int slices, List<String> texts) {
        this.cache = cache;
        this.item = item;
        boolean wanted = cache.enabled() && slices >= FEWEST_SLICES;
        boolean stored = wanted;
        Map<Integer, Optional<byte[]>> read = new HashMap<>();
        IntFunction<Optional<byte[]>> pages =
                number -> read.computeIfAbsent(number, _ -> cache.findBytes(item, keyOf(number)));
        for (int i = 0; stored && i < texts.size(); i++) {
            Optional<BitSet> found = GramFilter.holders(texts.get(i).getBytes(UTF_8), slices, pages);
            found.ifPresent(holders::or);
            stored = found.isPresent();
        }
        if (!stored) {
            holders.set(0, slices);
        }
        learnt = new GramFilter[wanted && !stored ? slices : 0];
    }

    boolean mayHold(int slice) {
        return holders.get(slice);
    }

    /** @param whole false where a line runs on into the next slice, so that a match could too */
    void learn(int slice, byte[] searched, boolean whole) {
        if (learnt.length > 0) {
            learnt[slice] = whole ? GramFilter.of(searched, MOST_BYTES / learnt.length) : GramFilter.UNKNOWN;
        }
    }

    /** Keeps nothing after a search that stopped early. */
    void keep() {
        List<GramFilter> filters =
                Arrays.stream(learnt).filter(Objects::nonNull).toList();
        if (!filters.isEmpty() && filters.size() == learnt.length) {
            for (int number = 0; number < GramFilter.PAGES; number++) {
                cache.putBytes(item, keyOf(number), GramFilter.page(filters, number));
            }
        }
    }

    private static String keyOf(int page) {
        return "grams/" + page;
    }
}
