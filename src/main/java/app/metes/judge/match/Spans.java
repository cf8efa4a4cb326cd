package app.metes.judge.match;

import app.metes.model.fact.Span;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Many stretches of time, for asking quickly whether any of them meets another. */
public final class Spans {
    private final NavigableMap<Instant, Span> merged = new TreeMap<>();

    public Spans(Collection<Span> spans) {
        for (Span span : spans.stream().sorted(Comparator.comparing(Span::from)).toList()) {
            Map.Entry<Instant, Span> last = merged.lastEntry();
            Span joined = last != null && last.getValue().overlaps(span)
                    ? last.getValue().union(span)
                    : span;
            merged.put(joined.from(), joined);
        }
    }

    public boolean overlap(@Nullable Span span) {
        Map.Entry<Instant, Span> before = span == null ? null : merged.floorEntry(span.until());
        return span != null && before != null && before.getValue().overlaps(span);
    }

    /** In order, with those that overlap joined. */
    public List<Span> list() {
        return List.copyOf(merged.values());
    }
}
