package app.metes.model.assessment;

import app.metes.model.Term;
import app.metes.model.catalogue.InterfaceKey;
import java.util.List;

/**
 * How today's configuration differs from a signed assessment.
 *
 * @param settings another user, group, service account, runtime class or security profile
 * @param images these are drift only for a strict check, as is what the files could not tell
 * @param undescribed the assessed workloads that the files do not describe, so that nothing can be said of them
 * @param untold what the given files could not tell
 */
public record Drift(
        List<Change> interfaces,
        List<Retest.Difference> settings,
        List<Retest.Difference> versions,
        List<Retest.Difference> images,
        List<String> undescribed,
        List<String> untold) {
    /** @param at the file and place that show it */
    public record Change(InterfaceKey key, Way change, String detail, String at) {}

    public enum Way implements Term {
        NEW,
        WIDENED,
        /** It was closed, and its setting has changed to one that does not settle it. */
        UNSETTLED
    }

    public boolean drifted() {
        return !interfaces.isEmpty() || !settings.isEmpty() || !versions.isEmpty();
    }

    public boolean fits(boolean strictly) {
        return !drifted() && undescribed.isEmpty() && (!strictly || (images.isEmpty() && untold.isEmpty()));
    }
}
