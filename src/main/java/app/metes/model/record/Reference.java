package app.metes.model.record;

import app.metes.model.fact.Place;

/**
 * The bytes behind a statement.
 *
 * @param evidence the label of an item in the evidence register
 */
public record Reference(String evidence, String name, String sha256, Place place) {
    public static Reference to(Evidence item, Place place) {
        return new Reference(item.label(), item.name(), item.sha256(), place);
    }

    /** Such as "audit.log, line 5". */
    public String describe() {
        if (place.line() == 0) {
            return name;
        }
        return name
                + (place.endLine() > place.line()
                        ? ", lines " + place.line() + "–" + place.endLine()
                        : ", line " + place.line());
    }
}
