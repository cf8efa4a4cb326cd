package app.metes.model.fact;

import app.metes.model.Remedy;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Something that a reader passed over or could not be sure of.
 *
 * @param text without the remedy
 */
public record Warning(Place place, String text, @Nullable Remedy remedy) {
    public Warning(Place place, String text) {
        this(place, text, null);
    }

    /** The text, then the remedy in a front's own words. */
    public String advise(Function<Remedy, String> wording) {
        return remedy == null ? text : text + " " + wording.apply(remedy);
    }

    /** The same, after its line number. */
    public String describe(Function<Remedy, String> wording) {
        return (place.line() == 0 ? "" : "line " + place.line() + ": ") + advise(wording);
    }

    public String describe() {
        return describe(Remedy::advice);
    }
}
