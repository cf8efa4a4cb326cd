package app.metes.formats.stream;

import app.metes.model.fact.Reading;
import app.metes.model.fact.Span;
import java.util.List;

/**
 * What one pass over a file found.
 *
 * @param streamed whether it is a log that was read slice by slice
 * @param times of a streamed log's slices, so that a question reads only those near it
 */
public record Scan(Reading reading, boolean streamed, List<SliceTime> times) {
    /** A slice without one has no record with a time. */
    public record SliceTime(int slice, Span span) {}

    public static Scan of(Reading reading) {
        return new Scan(reading, false, List.of());
    }
}
