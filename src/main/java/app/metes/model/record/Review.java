package app.metes.model.record;

import app.metes.model.Key;
import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/**
 * What a reviewer made of a signal or a lead. Its key is the one that {@code metes status --json} gives, and is not
 * checked. A lead's {@code group}, such as {@code advisories-runc-1.3.4}, covers all the advisories of one release; it
 * leaves out a distribution's suffix, such as {@code +ds1}.
 *
 * @param finding the finding that it became
 * @param caseKey the test to which a sign of a crossing belongs
 * @param dismissed why it was dismissed
 * @param by who reviewed it
 * @param events how many events the reviewer saw; more reopen the review. Unstated, it covers only events that did not
 *     succeed. For a version's advisories, {@code apply} fills in the number that is known then
 */
public record Review(
        Key key,
        @Nullable Key finding,
        @JsonProperty("case") @Nullable Key caseKey,
        @Nullable String dismissed,
        @Nullable String by,
        @Nullable Long events)
        implements Keyed {
    /** How the key of all the advisories of one version starts. Any other key belongs to one revision. */
    public static final String ADVISORIES = "advisories-";

    boolean concernsAdvisories() {
        return key.text().startsWith(ADVISORIES);
    }
}
