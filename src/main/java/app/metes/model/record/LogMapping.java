package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.fact.Action;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which columns of a JSON-lines, CSV or space-separated log mean what.
 *
 * @param title the log's name in plain words
 * @param time the column of the time
 * @param timeFormat a Java date pattern such as {@code dd/MM/yyyy HH:mm:ss}, where the time is in none of the usual
 *     spellings
 * @param zone the zone of times that carry none; an item's own zone comes first
 * @param resource the column of the path, URL, host or address; for a tool call, of the tool's name
 * @param port the column of the port
 * @param operation the column of the operation
 * @param defaultAction the operation where no column gives one
 * @param result the column of the result
 * @param denied the values of that column that mean a denial
 * @param succeeded the values that show that the operation took place. A firewall's "allow" often means only that a
 *     packet was let out
 * @param errno the column of the error
 * @param uid the column of the user
 * @param container the column of the container
 * @param pod the column of the pod
 * @param address the column of the sender's address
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
