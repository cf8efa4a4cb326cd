package app.metes.evidence;

import app.metes.formats.stream.GramFilter;
import app.metes.model.record.Evidence;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lets a search pass over the slices of a large file that cannot hold its text. The first whole search builds it. */
final class SliceIndex {
    private static final int FEWEST_SLICES = 16;
    private static final int MOST_BYTES = 40 << 20;
    /** Names the hash, since filters of another would rule out texts that are there. */
    private static final String KEY = AnswerCache.key("grams-16");

    private final AnswerCache cache;
    private final Evidence item;
    private final List<GramFilter> stored;
    private final @Nullable GramFilter[] learnt;

    SliceIndex(AnswerCache cache, Evidence item, int slices) {
        this.cache = cache;
        this.item = item;
        boolean wanted = cache.enabled() && slices >= FEWEST_SLICES;
        stored = !wanted
                ? List.of()
                : cache.findBytes(item, KEY)
                        .map(GramFilter::split)
                        .filter(filters -> filters.size() == slices)
                        .orElse(List.of());
        learnt = new GramFilter[wanted && stored.isEmpty() ? slices : 0];
    }

    boolean mayHold(int slice, List<byte[]> texts) {
        if (stored.isEmpty()) {
            return true;
        }
        for (byte[] text : texts) {
            if (stored.get(slice).mayHold(text)) {
                return true;
            }
        }
        return false;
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
            cache.putBytes(item, KEY, GramFilter.join(filters));
        }
    }
}
