package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.fact.Action;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which columns of a JSON-lines, CSV or space-separated log mean what. A nested column is named by its dotted path.
 *
 * @param timeFormat a date pattern, for times that are neither ISO 8601 nor seconds since the epoch
 * @param zone of times that carry none
 * @param denied the values of the result column that mean a denial
 * @param succeeded the values that mean success
 */
public record LogMapping(
        Key key,
        @Nullable String title,
        @Nullable String time,
        @Nullable String timeFormat,
        @Nullable String zone,
        @Nullable String resource,
        @Nullable String port,
        @Nullable String operation,
        @Nullable Action defaultAction,
        @Nullable String result,
        List<String> denied,
        List<String> succeeded,
        @Nullable String errno,
        @Nullable String uid,
        @Nullable String container,
        @Nullable String pod,
        @Nullable String address)
        implements Keyed {
    /** The format of a log that is read through a mapping. */
    public static final String FORMAT = "mapped-log";
}
