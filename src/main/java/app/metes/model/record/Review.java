package app.metes.model.record;

import app.metes.model.Key;
import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/**
 * What a reviewer made of the signal or lead that has this key: a finding, a case that it belongs to, or a dismissal.
 *
 * @param events how many the reviewer saw; more reopen the review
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
