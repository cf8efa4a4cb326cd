package app.metes.formats.spi;

import app.metes.model.record.LogMapping;
import app.metes.text.Times;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * What a person has said about a file that the file does not say itself.
 *
 * @param zone of times that carry none
 * @param date the day on which it starts, for times that carry no year or no date
 */
public record ReadOptions(
        @Nullable ZoneId zone,
        @Nullable LocalDate date,
        @Nullable LogMapping mapping) {
    public static final ReadOptions NONE = new ReadOptions(null, null, null);

    /** The file's own zone comes before its mapping's. */
    public static ReadOptions of(@Nullable String zone, @Nullable LocalDate date, @Nullable LogMapping mapping) {
        String named = (zone == null || zone.isBlank()) && mapping != null ? mapping.zone() : zone;
        return new ReadOptions(named == null || named.isBlank() ? null : Times.zone(named), date, mapping);
    }

    public Times times() {
        return new Times(zone, date);
    }
}
