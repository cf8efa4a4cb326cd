package app.metes.text;

import app.metes.model.Remedy;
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
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The one grammar of times, as tools and people write them. It guesses no zone, year or order of day and month, and
 * never drops a zone that it does not use.
 *
 * @param zone of times that carry none
 * @param date the day on which the file starts
 */
public record Times(@Nullable ZoneId zone, @Nullable LocalDate date) {
    public static final Times STRICT = new Times(null, null);

    static final int LONGEST = 100;
    private static final Pattern EPOCH = Pattern.compile("@?(\\d++(?:[.,]\\d++)?(?:[eE]\\+?\\d\\d?)?)");
    private static final Pattern COMPACT =
            Pattern.compile("^(\\d{4})(\\d\\d)(\\d\\d)[t _-]?(\\d\\d):?(\\d\\d):?(\\d\\d)(?!\\d)");
    private static final Pattern CLOCK =
            Pattern.compile("(?<!\\d)(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:[.,](\\d++))?)?(?: ?([ap])\\.?m\\b\\.?)?"
                    + "(?: ?(?:utc|gmt)? ?([+-])(\\d\\d?):?(\\d\\d)?\\b(?: ?[\\[(].*[\\])])?)?");
    private static final Pattern WORD = Pattern.compile("(?<![a-z\\d])[a-z][a-z_]*+(?:/[a-z][a-z_-]*+)*+");
    private static final Pattern SPACES = Pattern.compile("[\\s\\h]++");

    /** Why a written time is no instant. */
    public enum Lack {
        ZONE("has no time zone.", Remedy.GIVE_ZONE),
        SHARED_ZONE_NAME("has a zone name that several countries use.", Remedy.GIVE_REGION),
        UNKNOWN_ZONE_NAME("has a zone name that is not known. Write its offset, such as +01:00.", null),
        DATE("has no full date.", Remedy.GIVE_DATE),
        DATE_AND_ZONE("has no full date and no time zone.", Remedy.GIVE_DATE_AND_ZONE),
        ORDER("could have its day or its month first, unlike 2026-03-04.", Remedy.GIVE_DATE),
        REPEATED_HOUR("falls in the hour when the clocks change.", Remedy.GIVE_OFFSET),
        ROUNDED("was rounded by a spreadsheet. Use the original file.", null),
        DAY("is not a day in the calendar. Write it as 2026-03-10T10:00:00Z.", null),
        SENSE("is not a date with a time of day. Write it as 2026-03-10T10:00:00Z.", null);

        private final String problem;
        private final @Nullable Remedy remedy;

        Lack(String problem, @Nullable Remedy remedy) {
            this.problem = problem;
            this.remedy = remedy;
        }
    }

    /** An instant, or what is lacking. */
    public record Result(
            String written,
            @Nullable Instant instant,
            @Nullable Lack lack) {
        /** Empty where there is an instant. */
        public String problem() {
            return lack == null ? "" : Unreadable.quote(written) + " " + lack.problem;
        }

        /** What can be said of the file to supply what is lacking. */
        public @Nullable Remedy remedy() {
            return lack == null ? null : lack.remedy;
        }

        /** Whether the text is a time at all, though perhaps an incomplete one. */
        public boolean isTime() {
            return instant != null || remedy() != null;
        }
    }

    /**
     * A time in a plan or a form, which must be complete in itself.
     *
     * @throws Unreadable where the text is not one certain moment
     */
    public static Instant typed(String written) {
        Result result = STRICT.parse(written);
        if (result.lack() == Lack.ORDER || (result.instant() != null && written.contains(":"))) {
            WrittenDates.requireCertain(dateIn(plain(written)), written);
        }
        if (result.instant() != null) {
            return result.instant();
        }
        Lack lack = Objects.requireNonNull(result.lack());
        String cure = " Write it as 2026-03-10T10:00:00Z, or with an offset such as +01:00.";
        throw new Unreadable(written, lack.problem + (lack.remedy == null ? "" : cure));
    }

    /**
     * A region such as Europe/London, UTC, or an offset, in any letter case.
     *
     * @throws Unreadable where it is none of these
     */
    public static ZoneId zone(String name) {
        String text = name.strip();
        try {
            return ZoneNames.region(text).orElseGet(() -> ZoneId.of(text.toUpperCase(Locale.ROOT)));
        } catch (DateTimeException _) {
            throw new Unreadable(name, "is not a time zone. Write it as UTC, Europe/London or +02:00.");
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
            Matcher epoch = EPOCH.matcher(text);
            boolean compactDate = text.length() == 14 && text.startsWith("20");
            return !compactDate && epoch.matches() ? sinceEpoch(text, epoch.group(1)) : spelled(text, plain(text));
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
        String rest = text.substring(0, clock.start()) + " " + text.substring(clock.end());
        List<String> names = zoneWords(rest);
        List<ZoneId> meant = clock.group(6) != null
                ? List.of(offset(clock))
                : names.isEmpty() ? List.of() : ZoneNames.meanings(names.getFirst());
        if (meant.isEmpty() && !names.isEmpty()) {
            return new Result(written, null, Lack.UNKNOWN_ZONE_NAME);
        }
        List<LocalDate> days;
        try {
            days = Days.read(withoutZoneWords(rest), date);
        } catch (DateTimeException _) {
            boolean worded = WORD.matcher(withoutZoneWords(rest)).find();
            return new Result(written, null, worded ? Lack.SENSE : Lack.DAY);
        }
        if (days.size() != 1) {
            Lack date = meant.isEmpty() && zone == null ? Lack.DATE_AND_ZONE : Lack.DATE;
            return new Result(written, null, days.isEmpty() ? date : Lack.ORDER);
        }
        LocalDateTime time = days.getFirst().atTime(timeOfDay(clock));
        if (meant.size() > 1) {
            // The zone given for the file only chooses among the name's meanings.
            meant = zone == null
                    ? List.of()
                    : meant.stream()
                            .filter(zone.getRules().getValidOffsets(time)::contains)
                            .toList();
            if (meant.size() != 1) {
                return new Result(written, null, Lack.SHARED_ZONE_NAME);
            }
        }
        return inZone(written, time, meant.isEmpty() ? zone : meant.getFirst());
    }

    private static String plain(String text) {
        String lower = SPACES.matcher(text).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
        return COMPACT.matcher(lower).replaceFirst("$1-$2-$3 $4:$5:$6");
    }

    private static String dateIn(String text) {
        return withoutZoneWords(CLOCK.matcher(text).replaceFirst(" "));
    }

    private static List<String> zoneWords(String text) {
        return WORD.matcher(text)
                .results()
                .map(word -> word.group())
                .filter(ZoneNames::looksLikeOne)
                .toList();
    }

    private static String withoutZoneWords(String text) {
        return WORD.matcher(text).replaceAll(word -> ZoneNames.looksLikeOne(word.group()) ? " " : "$0");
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
        int hour = number(clock.group(1));
        if (clock.group(5) != null && hour <= 12) {
            hour = hour % 12 + (clock.group(5).equals("p") ? 12 : 0);
        }
        String nanos = (Objects.toString(clock.group(4), "") + "000000000").substring(0, 9);
        return LocalTime.of(hour, number(clock.group(2)), number(clock.group(3)), number(nanos));
    }

    private static ZoneOffset offset(Matcher clock) {
        int sign = "-".equals(clock.group(6)) ? -1 : 1;
        return ZoneOffset.ofHoursMinutes(sign * number(clock.group(7)), sign * number(clock.group(8)));
    }

    /** The unit follows from the size: no two of them give a plausible year for the same number. */
    private static Result sinceEpoch(String written, String digits) {
        BigDecimal number = new BigDecimal(digits.replace(',', '.'));
        if (number.precision() < 7 && number.scale() < 0) {
            return new Result(written, null, Lack.ROUNDED);
        }
        for (int shift = 0; shift <= 9; shift += 3) {
            BigDecimal seconds = number.movePointLeft(shift);
            long whole = seconds.precision() - seconds.scale() > 10 ? 0 : seconds.longValue();
            if (whole >= (shift == 0 ? 1e8 : 1e9) && whole < 7e9) {
                return new Result(
                        written,
                        Instant.EPOCH.plusNanos(seconds.movePointRight(9).longValue()),
                        null);
            }
        }
        return new Result(written, null, Lack.SENSE);
    }

    private static int number(@Nullable String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
