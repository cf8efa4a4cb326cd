package app.metes.model.assessment;

import app.metes.model.Term;
import app.metes.model.catalogue.InterfaceKey;
import java.util.List;

/**
 * How today's configuration differs from a signed assessment.
 *
 * @param untold what the given files could not tell
 */
public record Drift(List<Change> interfaces, List<Retest.Difference> versions, List<String> untold) {
    /** @param at the file and place that show it */
    public record Change(InterfaceKey key, Way change, String detail, String at) {}

    public enum Way implements Term {
        NEW,
        WIDENED
    }

    public boolean drifted() {
        return !interfaces.isEmpty() || !versions.isEmpty();
    }
}
