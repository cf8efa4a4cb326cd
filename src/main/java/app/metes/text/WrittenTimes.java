package app.metes.text;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Moments as people, scripts and spreadsheets write them. One that could mean two moments is refused. */
public final class WrittenTimes {
    private static final String EXAMPLE = "2026-03-10T09:00:00Z";
    private static final Pattern EPOCH = Pattern.compile("@?(\\d++(?:[.,]\\d++)?(?:e\\+?\\d\\d?)?)");
    private static final Pattern BASIC = Pattern.compile("^(\\d{8})t(\\d\\d)(\\d\\d)(\\d\\d)");
    private static final Pattern CLOCK = Pattern.compile("(?:(?<=\\d)t|(?<=\\d{4}):|(?<!\\d))"
            + "(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d+))?)?"
            + "(?: ?(?<half>[ap])\\.?m\\b\\.?)?");
    private static final Pattern OFFSET =
            Pattern.compile("^ ?(?:utc|gmt)? ?([+-])(\\d\\d?):?(\\d\\d)?(?: ?[\\[(].*[\\])]| [a-z]{3,5}\\b)?");
    private static final Pattern ZONE_NAME = Pattern.compile("^ ?[\\[(]?([a-z][a-z_/-]*)[\\])]?(?:\\[.*])?");

    /** Hours east of Greenwich. Abbreviations that several countries use, such as BST, CST and IST, are left out. */
    private static final Map<String, Integer> ABBREVIATIONS = Map.ofEntries(
            Map.entry("z", 0),
            Map.entry("utc", 0),
            Map.entry("gmt", 0),
            Map.entry("cet", 1),
            Map.entry("cest", 2),
            Map.entry("eet", 2),
            Map.entry("eest", 3),
            Map.entry("jst", 9),
            Map.entry("est", -5),
            Map.entry("edt", -4),
            Map.entry("mdt", -6),
            Map.entry("pdt", -7),
            Map.entry("aest", 10),
            Map.entry("aedt", 11));

    private WrittenTimes() {}

    /**
     * @param zone of a time that carries none, where the user has stated it
     * @param zoneAdvice what to do about a time with no zone
     * @throws Unreadable where the text is not one certain moment
     */
    public static Instant parse(String written, @Nullable ZoneId zone, String zoneAdvice) {
        if (written.length() > WrittenDates.LONGEST) {
            throw notATime(written);
        }
        String text = written.replaceAll("[\\s\\h]+", " ").strip().toLowerCase(Locale.ROOT);
        Matcher epoch = EPOCH.matcher(text);
        if (epoch.matches()) {
            return sinceEpoch(epoch.group(1), written);
        }
        text = BASIC.matcher(text).replaceFirst("$1 $2:$3:$4");
        Matcher clock = CLOCK.matcher(text);
        if (!clock.find()) {
            throw notATime(written);
        }
        String rest = text.substring(clock.end());
        Matcher offset = OFFSET.matcher(rest);
        Matcher name = ZONE_NAME.matcher(rest);
        ZoneId stated = zone;
        try {
            if (offset.find()) {
                int sign = offset.group(1).equals("-") ? -1 : 1;
                stated = ZoneOffset.ofHoursMinutes(sign * number(offset.group(2)), sign * number(offset.group(3)));
                rest = rest.substring(offset.end());
            } else if (name.find()) {
                stated = zoneNamed(name.group(1)).orElse(zone);
                rest = rest.substring(name.end());
            }
            LocalDateTime local = WrittenDates.parse(text.substring(0, clock.start()) + " " + rest, written)
                    .atTime(timeOfDay(clock));
            if (stated == null) {
                throw new Unreadable(written, "has no certain time zone. " + zoneAdvice);
            }
            List<ZoneOffset> offsets = stated.getRules().getValidOffsets(local);
            if (offsets.size() != 1) {
                throw new Unreadable(written, "falls where the clocks change in " + stated + ". Write its offset.");
            }
            return local.toInstant(offsets.getFirst());
        } catch (DateTimeException e) {
            throw notATime(written);
        }
    }

    /** A time that must carry its own zone. */
    public static Instant parse(String written) {
        return parse(written, null, "Write it as " + EXAMPLE + ", or with an offset such as +01:00.");
    }

    /** Seconds, or the milli-, micro- or nanoseconds that a number of that size must be. */
    private static Instant sinceEpoch(String digits, String written) {
        var number = new BigDecimal(digits.replace(',', '.'));
        if (digits.contains("e") && number.precision() < 7) {
            throw new Unreadable(written, "was rounded by a spreadsheet. Import the original file.");
        }
        for (int shift = 0; shift <= 9; shift += 3) {
            BigDecimal seconds = number.movePointLeft(shift);
            if (seconds.doubleValue() >= (shift == 0 ? 1e8 : 1e9) && seconds.doubleValue() < 7e9) {
                return Instant.EPOCH.plusNanos(seconds.movePointRight(9).longValue());
            }
        }
        throw notATime(written);
    }

    private static LocalTime timeOfDay(Matcher clock) {
        int hour = number(clock.group("hour"));
        if (clock.group("half") != null && hour <= 12) {
            hour = hour % 12 + (clock.group("half").equals("p") ? 12 : 0);
        }
        String nanos = (Objects.toString(clock.group("fraction"), "") + "000000000").substring(0, 9);
        return LocalTime.of(hour, number(clock.group("minute")), number(clock.group("second")), number(nanos));
    }

    private static Optional<ZoneId> zoneNamed(String name) {
        Integer hours = ABBREVIATIONS.get(name);
        if (hours != null) {
            return Optional.of(ZoneOffset.ofHours(hours));
        }
        return ZoneId.getAvailableZoneIds().stream()
                .filter(id -> id.contains("/") && id.equalsIgnoreCase(name))
                .findFirst()
                .map(ZoneId::of);
    }

    private static int number(@Nullable String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }

    private static Unreadable notATime(String written) {
        return new Unreadable(written, "is not a date with a time of day. Write it as " + EXAMPLE + ".");
    }
}
