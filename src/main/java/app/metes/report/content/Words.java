package app.metes.report.content;

import app.metes.model.Term;
import app.metes.model.assessment.HandOver;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Dates, counts and lists as the document spells them. */
final class Words {
    static final String NOT_STATED = "Not stated";

    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.UK);
    private static final DateTimeFormatter MOMENT =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.UK).withZone(ZoneOffset.UTC);

    private Words() {}

    static boolean stated(@Nullable String text) {
        return text != null && !text.isBlank();
    }

    static String or(@Nullable String text, String otherwise) {
        return text == null || text.isBlank() ? otherwise : text;
    }

    static @Nullable String day(@Nullable LocalDate date) {
        return date == null ? null : DAY.format(date);
    }

    static String dayOf(Instant time) {
        return DAY.format(time.atOffset(ZoneOffset.UTC));
    }

    /** In UTC, which the column or sentence must say. */
    static String moment(@Nullable Instant time) {
        return time == null ? "time unknown" : MOMENT.format(time);
    }

    static String count(long number, String noun) {
        return String.format(Locale.UK, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** Says where to find what is not printed; empty when all of it is. */
    static String rest(long number, String noun) {
        return number <= 0 ? "" : "The attached " + HandOver.FILE_NAME + " lists " + count(number, noun) + ".";
    }

    static String lower(Term term) {
        return Character.toLowerCase(term.title().charAt(0)) + term.title().substring(1);
    }

    static String capital(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    static String sentence(String text) {
        String stripped = text.strip();
        return stripped.isEmpty() || ".!?…:".indexOf(stripped.charAt(stripped.length() - 1)) >= 0
                ? stripped
                : stripped + ".";
    }

    /** Cuts at a word where one is near, and shows that it did. */
    static String clip(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        int space = text.lastIndexOf(' ', length);
        int end = space > length * 3 / 4 ? space : length;
        return text.substring(0, Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end) + "…";
    }

    /** Keeps both ends, for a name that ends in a path. */
    static String abridge(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        int tail = text.length() - length / 2;
        return clip(text, length / 2) + text.substring(Character.isLowSurrogate(text.charAt(tail)) ? tail + 1 : tail);
    }
}
