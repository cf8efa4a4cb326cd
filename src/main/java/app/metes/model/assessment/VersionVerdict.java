package app.metes.model.assessment;

import app.metes.model.Key;
import app.metes.model.fact.ReleaseNumber;
import app.metes.model.record.Reference;
import app.metes.model.record.Review;
import org.jspecify.annotations.Nullable;

/** A runtime version, from evidence or, with no reference, as the revision states it. */
public record VersionVerdict(
        String component, String version, @Nullable Reference reference) {

    public static boolean isAdvisoriesKey(Key key) {
        return key.text().startsWith(Review.ADVISORIES);
    }

    /** The key of the one review that covers all its advisories, on any revision and however a tool spells its build. */
    public Key advisoriesKey() {
        return Key.of(Review.ADVISORIES + component + "-" + ReleaseNumber.upstream(version));
    }
}
