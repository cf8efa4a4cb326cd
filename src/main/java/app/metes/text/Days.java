package app.metes.text;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.MonthDay;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The days that a written date may mean. */
public final class Days {
    private static final Pattern PART = Pattern.compile("(\\d{1,8}+)(?:st|nd|rd|th)?|([a-z]++)");
    private static final List<String> MONTHS =
            List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
    private static final Pattern FILLER = Pattern.compile("t|at|of|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*+");

    private Days() {}

    static boolean isDateWord(String word) {
        return monthOf(word) > 0 || FILLER.matcher(word).matches();
    }

    private static int monthOf(String word) {
        return word.length() < 3 ? 0 : MONTHS.indexOf(word.substring(0, 3)) + 1;
    }

    /**
     * None where the year or the whole date is missing, and two where day and month could be either way round.
     *
     * @param first the day on which the file starts, which settles both
     * @throws DateTimeException where it is no date
     */
    public static List<LocalDate> read(String text, @Nullable LocalDate first) {
        List<String> numbers = new ArrayList<>();
        int month = 0;
        for (Matcher part = PART.matcher(text.toLowerCase(Locale.ROOT)); part.find(); ) {
            String word = part.group(2);
            if (word == null) {
                numbers.add(part.group(1));
            } else if (monthOf(word) > 0) {
                month = monthOf(word);
            } else if (!FILLER.matcher(word).matches()) {
                throw new DateTimeException(text);
            }
        }
        if (month == 0 && numbers.isEmpty()) {
            return first == null ? List.of() : List.of(first);
        }
        if (month > 0 && numbers.size() == 1) {
            return first == null ? List.of() : List.of(from(first, MonthDay.of(month, number(numbers, 0))));
        }
        if (month > 0 && numbers.size() == 2) {
            int year = numbers.getFirst().length() == 4 ? 0 : 1;
            return List.of(LocalDate.of(year(numbers, year), month, number(numbers, 1 - year)));
        }
        if (month > 0 || numbers.size() != 3) {
            throw new DateTimeException(text);
        }
        return numeric(numbers, text.contains("."), first);
    }

    private static List<LocalDate> numeric(List<String> numbers, boolean dotted, @Nullable LocalDate first) {
        if (numbers.getFirst().length() == 4) {
            return List.of(LocalDate.of(number(numbers, 0), number(numbers, 1), number(numbers, 2)));
        }
        int year = year(numbers, 2);
        int left = number(numbers, 0);
        int right = number(numbers, 1);
        if (dotted || left > 12 || left == right) {
            return List.of(LocalDate.of(year, right, left));
        }
        if (right > 12) {
            return List.of(LocalDate.of(year, left, right));
        }
        List<LocalDate> both = List.of(LocalDate.of(year, left, right), LocalDate.of(year, right, left));
        if (first == null) {
            return both;
        }
        List<LocalDate> near = both.stream()
                .filter(day -> Math.abs(ChronoUnit.DAYS.between(first, day)) < 27)
                .toList();
        return near.size() == 1 ? near : both;
    }

    /** The nearest such day, so that a log that runs over New Year goes on into the next. */
    private static LocalDate from(LocalDate first, MonthDay day) {
        return IntStream.rangeClosed(first.getYear() - 1, first.getYear() + 1)
                .filter(day::isValidYear)
                .mapToObj(day::atYear)
                .filter(date -> !date.isBefore(first.minusDays(60)))
                .findFirst()
                .orElseThrow(() -> new DateTimeException(day.toString()));
    }

    private static int year(List<String> numbers, int index) {
        int year = number(numbers, index);
        if (year > 9999) {
            throw new DateTimeException("year " + year);
        }
        return numbers.get(index).length() == 2 ? 2000 + year : year;
    }

    private static int number(List<String> numbers, int index) {
        return Integer.parseInt(numbers.get(index));
    }
}
