package app.metes.text;

import app.metes.model.BadInput;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads times as tools and people write them. It guesses no zone, year or order of day and month.
 *
 * @param zone of times that carry none
 * @param date the day on which the file starts
 */
public record Times(@Nullable ZoneId zone, @Nullable LocalDate date) {
    public static final Times STRICT = new Times(null, null);

    private static final int LONGEST = 80;
    private static final Pattern EPOCH = Pattern.compile("\\d{9,19}+(?:[.,]\\d++)?|\\d\\.\\d{7,18}+[eE]\\+?\\d{1,2}");
    private static final Pattern COMPACT =
            Pattern.compile("^(\\d{4})(\\d\\d)(\\d\\d)[T _-]?(\\d\\d)(\\d\\d)(\\d\\d)(?!\\d)");
    private static final Pattern CLOCK = Pattern.compile(
            "(?<!\\d)(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d++))?)?(?:\\h*+([AP])\\.?M\\b\\.?)?"
                    + "(?:\\h*+(?:(?:UTC|GMT)?([+-]\\d{1,2}(?::?\\d\\d)?)\\b(?: \\(?[A-Z]{3,5}\\b\\)?)?|(Z|UTC|GMT)\\b))?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern ZONE_WORD = Pattern.compile("\\b[A-Z]{1,3}[SDE]T\\b|\\b(?:MSK|UTC|GMT)\\b");

    /** Why a written time is no instant. */
    public enum Lack {
        ZONE,
        DATE,
        DATE_AND_ZONE,
        ORDER,
        REPEATED_HOUR,
        SENSE
    }

    /** An instant, or what is lacking. */
    public record Result(
            String written,
            @Nullable Instant instant,
            @Nullable Lack lack) {
        /** The cause and the cure, in sentences; empty where there is an instant. */
        public String problem() {
            String quoted = '"' + written.substring(0, Math.min(written.length(), LONGEST)) + '"';
            return switch (lack) {
                case null -> "";
                case ZONE -> quoted + " has no time zone. Give one with --zone, such as --zone UTC.";
                case DATE -> quoted + " has no full date. Give the file's first day with --date.";
                case DATE_AND_ZONE ->
                    quoted + " has no full date and no time zone. Give the file's first day with --date and its zone"
                            + " with --zone.";
                case ORDER ->
                    quoted + " could have its day or its month first. Write the year first, as in 2026-03-04, or give"
                            + " the file's first day with --date.";
                case REPEATED_HOUR ->
                    quoted + " falls in the hour when the clocks change. Give the offset with --zone, such as"
                            + " --zone +01:00.";
                case SENSE -> quoted + " is not a date and time. Write it as 2026-03-10T10:00:00Z.";
            };
        }
    }

    /** A region such as Europe/London, UTC, or an offset, in any letter case. */
    public static ZoneId zone(String name) {
        String text = name.strip();
        try {
            return ZoneId.of(ZoneId.getAvailableZoneIds().stream()
                    .filter(text::equalsIgnoreCase)
                    .findFirst()
                    .orElse(text.toUpperCase(Locale.ROOT)));
        } catch (DateTimeException e) {
            throw new BadInput("\"" + name + "\" is not a time zone. Write it as UTC, Europe/London or +02:00.", e);
        }
    }

    /** ISO 8601, seconds or finer units since the epoch, and the usual spellings of logs and spreadsheets. */
    public Result parse(String written) {
        String text = written.strip();
        try {
            Instant quick = Rfc3339.parse(text);
            if (quick != null) {
                return new Result(text, quick, null);
            }
            if (text.length() > LONGEST) {
                return new Result(text, null, Lack.SENSE);
            }
            boolean compactDate = text.length() == 14 && text.startsWith("20");
            if (!compactDate && EPOCH.matcher(text).matches()) {
                return new Result(text, sinceEpoch(text), null);
            }
            return spelled(text, COMPACT.matcher(text).replaceFirst("$1-$2-$3 $4:$5:$6"));
        } catch (DateTimeException | ArithmeticException _) {
            return new Result(text, null, Lack.SENSE);
        }
    }

    /** Places a local time in the zone given for the file. */
    public Result local(String written, LocalDateTime time) {
        return inZone(written, time, zone);
    }

    private Result spelled(String written, String text) {
        Matcher clock = CLOCK.matcher(text);
        if (!clock.find()) {
            return new Result(written, null, Lack.SENSE);
        }
        String rest = (text.substring(0, clock.start()) + " " + text.substring(clock.end())).strip();
        ZoneId in = clock.group(6) != null ? offset(clock.group(6)) : clock.group(7) != null ? ZoneOffset.UTC : zone;
        Matcher word = ZONE_WORD.matcher(rest);
        if (word.find()) {
            in = word.group().equals("UTC") || word.group().equals("GMT") ? ZoneOffset.UTC : in;
            rest = word.replaceFirst("");
        }
        List<LocalDate> days = Days.read(rest, date);
        if (days.isEmpty()) {
            return new Result(written, null, in == null ? Lack.DATE_AND_ZONE : Lack.DATE);
        }
        if (days.size() > 1) {
            return new Result(written, null, Lack.ORDER);
        }
        return inZone(written, days.getFirst().atTime(timeOfDay(clock)), in);
    }

    private static Result inZone(String written, LocalDateTime time, @Nullable ZoneId zone) {
        if (zone == null) {
            return new Result(written, null, Lack.ZONE);
        }
        List<ZoneOffset> offsets = zone.getRules().getValidOffsets(time);
        return offsets.size() == 1
                ? new Result(written, time.toInstant(offsets.getFirst()), null)
                : new Result(written, null, Lack.REPEATED_HOUR);
    }

    private static LocalTime timeOfDay(Matcher clock) {
        int hour = Integer.parseInt(clock.group(1));
        if (clock.group(5) != null) {
            hour = hour % 12 + (clock.group(5).equalsIgnoreCase("P") ? 12 : 0);
        }
        return LocalTime.of(
                hour,
                Integer.parseInt(clock.group(2)),
                clock.group(3) == null ? 0 : Integer.parseInt(clock.group(3)),
                clock.group(4) == null ? 0 : Integer.parseInt((clock.group(4) + "00000000").substring(0, 9)));
    }

    private static ZoneOffset offset(String text) {
        boolean oneDigitHour = text.indexOf(':') == 2 || text.length() == 4;
        return ZoneOffset.of(oneDigitHour ? text.charAt(0) + "0" + text.substring(1) : text);
    }

    /** The unit follows from the size: no two of them give a plausible year for the same number. */
    private static Instant sinceEpoch(String text) {
        BigDecimal number = new BigDecimal(text.replace(',', '.'));
        int digits = number.precision() - number.scale();
        int toNanos = digits <= 11 ? 9 : digits <= 14 ? 6 : digits <= 17 ? 3 : 0;
        return Instant.EPOCH.plusNanos(
                number.movePointRight(toNanos).toBigInteger().longValueExact());
    }
}
