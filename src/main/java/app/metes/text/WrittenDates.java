package app.metes.text;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Dates as people and spreadsheets write them. One that could mean two days is refused. */
public final class WrittenDates {
    static final int LONGEST = 100;
    private static final Pattern PART = Pattern.compile("(\\d++)(?:st|nd|rd|th)?|(\\p{L}++)");
    private static final Pattern MIDNIGHT = Pattern.compile("[t ]0?0:00(:00(\\.0+)?)?z?$| 12:00(:00)? am$");
    private static final Pattern DOTTED = Pattern.compile("\\d\\d?\\. ?\\d\\d?\\. ?\\d{4}");

    private WrittenDates() {}

    /** @throws Unreadable where the text is not one certain day */
    public static LocalDate parse(String written) {
        if (written.length() > LONGEST) {
            throw notADate(written);
        }
        String text = written.strip().toLowerCase(Locale.ROOT);
        return parse(MIDNIGHT.matcher(text).replaceFirst(""), written);
    }

    /** @param text in lower case, with no time of day */
    static LocalDate parse(String text, String written) {
        List<String> numbers = new ArrayList<>();
        Month month = null;
        Matcher part = PART.matcher(text.strip().replaceFirst("^(\\d{4})(\\d\\d)(\\d\\d)$", "$1-$2-$3"));
        while (part.find()) {
            String word = part.group(2);
            if (word == null) {
                numbers.add(part.group(1));
            } else if (month == null && named(Month.values(), word).isPresent()) {
                month = named(Month.values(), word).orElseThrow();
            } else if (named(DayOfWeek.values(), word).isEmpty() && !word.equals("of") && !word.equals("at")) {
                throw notADate(written);
            }
        }
        if (numbers.size() != (month == null ? 3 : 2) || numbers.stream().anyMatch(number -> number.length() > 4)) {
            throw notADate(written);
        }
        boolean yearFirst = numbers.getFirst().length() == 4;
        if (!yearFirst && numbers.getLast().length() != 4) {
            throw new Unreadable(written, "has no four-digit year. Write the date as 2026-03-10.");
        }
        int year = Integer.parseInt(yearFirst ? numbers.removeFirst() : numbers.removeLast());
        int first = Integer.parseInt(numbers.getFirst());
        int last = Integer.parseInt(numbers.getLast());
        try {
            if (month != null) {
                return LocalDate.of(year, month, first);
            } else if (yearFirst || last > 12) {
                return LocalDate.of(year, first, last);
            } else if (first > 12 || first == last || DOTTED.matcher(text).find()) {
                return LocalDate.of(year, last, first);
            }
            LocalDate monthFirst = LocalDate.of(year, first, last);
            LocalDate dayFirst = LocalDate.of(year, last, first);
            throw new Unreadable(
                    written,
                    "could be %s or %s. Write the date as %s or %s."
                            .formatted(monthName(monthFirst), monthName(dayFirst), monthFirst, dayFirst));
        } catch (DateTimeException e) {
            throw new Unreadable(written, "is not a day in the calendar.");
        }
    }

    private static <T extends Enum<T>> Optional<T> named(T[] values, String word) {
        return Arrays.stream(values)
                .filter(value -> word.length() >= 3
                        && value.name().toLowerCase(Locale.ROOT).startsWith(word))
                .findFirst();
    }

    private static String monthName(LocalDate date) {
        String name = date.getMonth().name();
        return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT);
    }

    private static Unreadable notADate(String written) {
        return new Unreadable(written, "is not a date. Write it as 2026-03-10.");
    }
}
