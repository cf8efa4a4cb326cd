package app.metes.text;

import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Goes once its callers use {@link Times#typed}. */
public final class WrittenTimes {
    private WrittenTimes() {}

    public static Instant parse(String written, @Nullable ZoneId zone, String zoneAdvice) {
        return Times.typed(written);
    }

    public static Instant parse(String written) {
        return Times.typed(written);
    }
}
