package app.metes.formats.spi;

import app.metes.model.fact.Place;
import java.util.ArrayList;
import java.util.List;

/** The lines of a file that were passed over, as runs. Past a limit, the last run takes in all that follow. */
public final class UnreadLines {
    private static final int MOST_RUNS = 1_000;

    private final List<Place> runs = new ArrayList<>();

    public void add(Place place) {
        Place last = runs.isEmpty() ? null : runs.getLast();
        boolean follows = last != null && place.line() >= last.line() && place.line() <= last.endLine() + 1;
        if (last != null && (follows || runs.size() == MOST_RUNS)) {
            runs.set(
                    runs.size() - 1,
                    new Place(Math.min(last.line(), place.line()), Math.max(last.endLine(), place.endLine()), null));
        } else if (place.line() > 0) {
            runs.add(new Place(place.line(), place.endLine(), null));
        }
    }

    public List<Place> runs() {
        return List.copyOf(runs);
    }
}
