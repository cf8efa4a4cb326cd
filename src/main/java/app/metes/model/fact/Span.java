package app.metes.model.fact;

import java.time.Duration;
import java.time.Instant;

/** A stretch of time, with both ends. */
public record Span(Instant from, Instant until) {
    public static Span around(Instant time, Duration margin) {
        return new Span(time.minus(margin), time.plus(margin));
    }

    /** From one instant, or two with a slash between. With one, it has no end. */
    public static Span parse(String written) {
        String[] ends = written.split("/", 2);
        return new Span(Instant.parse(ends[0]), ends.length == 1 ? Instant.MAX : Instant.parse(ends[1]));
    }

    public boolean overlaps(Span other) {
        return !from.isAfter(other.until) && !other.from.isAfter(until);
    }

    public Span plus(Duration offset) {
        return new Span(from.plus(offset), until.plus(offset));
    }

    public Span union(Span other) {
        return new Span(
                from.isBefore(other.from) ? from : other.from, until.isAfter(other.until) ? until : other.until);
    }

    /** Zero for a time inside the span. */
    public Duration distanceTo(Instant time) {
        if (time.isBefore(from)) {
            return Duration.between(time, from);
        }
        return time.isAfter(until) ? Duration.between(until, time) : Duration.ZERO;
    }
}
