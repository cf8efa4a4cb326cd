package app.metes.ui.form;

import app.metes.model.BadInput;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Dates and times as people type them. Nothing ambiguous is guessed. */
final class TypedTimes {
    private static final Pattern TIME =
            Pattern.compile("(.{8,20}?)[Tt ,]+(\\d{1,2}):(\\d\\d)(:\\d\\d(?:\\.\\d{1,9})?)?\\s*(.*)");
    private static final List<DateTimeFormatter> DATES = Stream.of(
                    "uuuu-M-d", "uuuu/M/d", "d MMM uuuu", "d MMMM uuuu", "MMM d[,] uuuu", "MMMM d[,] uuuu")
            .map(pattern -> new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(pattern)
                    .toFormatter(Locale.US)
                    .withResolverStyle(ResolverStyle.STRICT))
            .toList();

    private TypedTimes() {}

    static LocalDate date(String typed) {
        String text = typed.strip();
        if (text.equalsIgnoreCase("today")) {
            return LocalDate.now(ZoneId.systemDefault());
        }
        if (text.matches("\\d{1,2}[./-]\\d{1,2}[./-]\\d{2,4}")) {
            throw new BadInput("The day and the month could be confused. Put the year first, as in 2026-03-10.");
        }
        return DATES.stream()
                .flatMap(format -> parse(text, format).stream())
                .findFirst()
                .orElseThrow(() -> new BadInput("That is not a date. Type one such as 2026-03-10."));
    }

    static Instant instant(String typed) {
        if (typed.strip().equalsIgnoreCase("now")) {
            return Instant.now().truncatedTo(ChronoUnit.SECONDS);
        }
        Matcher parts = TIME.matcher(typed.strip());
        if (!parts.matches()) {
            throw new BadInput("Type a date, a time and a zone, such as 2026-03-10 09:00 UTC, or type \"now\".");
        }
        LocalDate date = date(parts.group(1));
        if (parts.group(5).isEmpty()) {
            throw new BadInput("Add the zone, such as UTC, +01:00 or Europe/Paris.");
        }
        String hour = parts.group(2).length() == 1 ? "0" + parts.group(2) : parts.group(2);
        try {
            LocalTime time = LocalTime.parse(hour + ":" + parts.group(3) + Objects.toString(parts.group(4), ""));
            List<ZoneOffset> offsets = zone(parts.group(5)).getRules().getValidOffsets(date.atTime(time));
            if (offsets.size() != 1) {
                throw new BadInput("The clocks change at that time. Give the offset instead, such as +01:00.");
            }
            return date.atTime(time).toInstant(offsets.getFirst());
        } catch (DateTimeParseException e) {
            throw new BadInput("That is not a time of day. Use the 24-hour clock.", e);
        }
    }

    static ZoneId zone(String typed) {
        String text = typed.strip();
        String id = ZoneId.getAvailableZoneIds().stream()
                .filter(text::equalsIgnoreCase)
                .findFirst()
                .orElse(text.toUpperCase(Locale.ROOT));
        try {
            return ZoneId.of(id);
        } catch (DateTimeException e) {
            throw new BadInput("\"" + text + "\" is not a zone. Use UTC, +01:00 or a name such as Europe/Paris.", e);
        }
    }

    private static Optional<LocalDate> parse(String text, DateTimeFormatter format) {
        try {
            return Optional.of(LocalDate.parse(text, format));
        } catch (DateTimeParseException _) {
            return Optional.empty();
        }
    }
}
