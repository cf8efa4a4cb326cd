package app.metes.model;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Counts, lists, sentences and dates, spelt one way everywhere. */
public final class English {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss 'UTC'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);
    private static final DateTimeFormatter DAY =
            DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH).withZone(ZoneOffset.UTC);
    private static final DateTimeFormatter SHORT_DAY = DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH);
    private static final List<String> NUMBERS =
            List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");
    private static final int LONGEST_LIST = 6;

    private English() {}

    public static boolean filled(@Nullable String text) {
        return text != null && !text.isBlank();
    }

    public static String or(@Nullable String text, String otherwise) {
        return text == null || text.isBlank() ? otherwise : text.strip();
    }

    public static String time(Instant instant) {
        return TIME.format(instant);
    }

    public static String day(Instant instant) {
        return DAY.format(instant);
    }

    public static String day(LocalDate date) {
        return DAY.format(date);
    }

    /** For a narrow column. */
    public static String shortDay(LocalDate date) {
        return SHORT_DAY.format(date);
    }

    public static String capitalised(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** Cuts at a word where one is near, and shows that it did. */
    public static String clip(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        int space = text.lastIndexOf(' ', length);
        int end = space > length * 3 / 4 ? space : length;
        return text.substring(0, Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end) + "…";
    }

    public static String count(long number, String noun) {
        return String.format(Locale.UK, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** In words up to nine. */
    public static String number(long number) {
        return number >= 0 && number < NUMBERS.size()
                ? NUMBERS.get((int) number)
                : String.format(Locale.UK, "%,d", number);
    }

    /** "a, b and c", cut short where long. */
    public static String list(Collection<?> items) {
        List<String> names = items.stream().map(String::valueOf).collect(Collectors.toCollection(ArrayList::new));
        if (names.size() > LONGEST_LIST) {
            names = new ArrayList<>(names.subList(0, LONGEST_LIST - 1));
            names.add(String.format(Locale.UK, "%,d more", items.size() - names.size()));
        }
        return names.size() < 2
                ? String.join("", names)
                : String.join(", ", names.subList(0, names.size() - 1)) + " and " + names.getLast();
    }

    public static String sentence(String text) {
        String stripped = text.strip();
        return stripped.isEmpty() || ".!?…:".indexOf(stripped.charAt(stripped.length() - 1)) >= 0
                ? stripped
                : stripped + ".";
    }

    /** Lowers the first letter of a title that goes on a sentence, unless it starts a name such as GPU or AppArmor. */
    public static String inSentence(String title) {
        String first = title.split(" ", 2)[0];
        boolean plainWord = first.length() > 1
                && first.substring(1).equals(first.substring(1).toLowerCase(Locale.ROOT));
        return plainWord ? title.substring(0, 1).toLowerCase(Locale.ROOT) + title.substring(1) : title;
    }
}
