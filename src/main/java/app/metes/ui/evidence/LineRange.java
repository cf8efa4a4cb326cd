package app.metes.ui.evidence;

import app.metes.model.fact.Place;
import java.util.Locale;

/** Lines of a file, counted from 1, with both ends. */
record LineRange(long first, long last) {
    static LineRange of(Place place) {
        return new LineRange(place.line(), Math.max(place.line(), place.endLine()));
    }

    static LineRange between(long one, long other) {
        return new LineRange(Math.min(one, other), Math.max(one, other));
    }

    boolean contains(long line) {
        return line >= first && line <= last;
    }

    long size() {
        return last - first + 1;
    }

    Place place() {
        return new Place(first, last, null);
    }

    String describe() {
        return first == last
                ? String.format(Locale.UK, "Line %,d", first)
                : String.format(Locale.UK, "Lines %,d–%,d", first, last);
    }
}
