package app.metes.text;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Dates as people and spreadsheets write them. One that could mean two days is refused. */
public final class WrittenDates {

    private static final Pattern MIDNIGHT = Pattern.compile("[t ]0?0:00(:00(\\.0+)?)?z?$| 12:00(:00)? am$");
    private static final Pattern YEAR = Pattern.compile("\\d{4}");

    private WrittenDates() {}

    /** @throws Unreadable where the text is not one certain day */
    public static LocalDate parse(String written) {
        if (written.length() > Times.LONGEST) {
            throw notADate(written);
        }
        String text = written.strip().toLowerCase(Locale.ROOT);
        return requireCertain(MIDNIGHT.matcher(text).replaceFirst(""), written);
    }

    /** @param text with no time of day */
    static LocalDate requireCertain(String text, String written) {
        if (!YEAR.matcher(text).find()) {
            throw new Unreadable(written, "is not a date with a four-digit year. Write it as 2026-03-10.");
        }
        List<LocalDate> days;
        try {
            days = Days.read(text.strip().replaceFirst("^(\\d{4})(\\d\\d)(\\d\\d)$", "$1-$2-$3"), null);
        } catch (DateTimeException e) {
            throw notADate(written);
        }
        if (days.size() > 1) {
            throw new Unreadable(
                    written,
                    "could be %s or %s. Write the date as %s or %s."
                            .formatted(month(days.getFirst()), month(days.getLast()), days.getFirst(), days.getLast()));
        }
        return days.stream().findFirst().orElseThrow(() -> notADate(written));
    }

    private static String month(LocalDate date) {
        String name = date.getMonth().name();
        return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT);
    }

    private static Unreadable notADate(String written) {
        return new Unreadable(written, "is not a day in the calendar. Write the date as 2026-03-10.");
    }
}
