package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.Term;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A reviewer's decision that a host record does, or does not, belong to an attempt. The window fills these in.
 *
 * @param caseKey the attempt's test
 * @param attemptAt the attempt's time
 * @param sha256 the digest of the log
 * @param line the record's first line
 * @param recordAt the record's time as the log gives it, so that a linked record can be found again
 * @param decision whether they belong together
 * @param by who decided
 * @param reason why; the decision counts only with one
 */
public record MatchReview(
        Key key,
        @JsonProperty("case") @Nullable Key caseKey,
        @Nullable Instant attemptAt,
        @Nullable String sha256,
        @Nullable Long line,
        @Nullable Instant recordAt,
        @Nullable Decision decision,
        @Nullable String by,
        @Nullable String reason)
        implements Keyed {
    public enum Decision implements Term {
        LINK,
        REJECT
    }
}
