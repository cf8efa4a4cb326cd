package app.metes.model.fact;

/** Something that a reader passed over or could not be sure of. */
public record Warning(Place place, String text) {
    public String describe() {
        return place.line() == 0 ? text : "line " + place.line() + ": " + text;
    }
}
