package app.metes.report.print;

import java.lang.Character.UnicodeScript;
import java.util.Collection;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** Keeps control, direction and private-use characters from acting on a document, or from vanishing in it. */
public final class Characters {
    private static final Set<UnicodeScript> SET_PROPERLY = EnumSet.of(
            UnicodeScript.COMMON,
            UnicodeScript.INHERITED,
            UnicodeScript.LATIN,
            UnicodeScript.GREEK,
            UnicodeScript.CYRILLIC,
            UnicodeScript.ARMENIAN,
            UnicodeScript.GEORGIAN,
            UnicodeScript.ETHIOPIC,
            UnicodeScript.BRAILLE,
            UnicodeScript.HAN,
            UnicodeScript.HIRAGANA,
            UnicodeScript.KATAKANA,
            UnicodeScript.BOPOMOFO,
            UnicodeScript.HANGUL,
            UnicodeScript.ARABIC,
            UnicodeScript.HEBREW);

    private Characters() {}

    public static boolean visible(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.PRIVATE_USE,
                    Character.UNASSIGNED,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            default -> !onlyAHint(character);
        };
    }

    /** The text with each invisible or unavailable character written as its number. */
    public static String spelt(String text, IntPredicate unavailable) {
        StringBuilder out = new StringBuilder(text.length());
        text.codePoints().forEach(character -> {
            if (character == '\n' || character == '\t' || (visible(character) && !unavailable.test(character))) {
                out.appendCodePoint(character);
            } else if (!onlyAHint(character)) {
                out.append(number(character));
            }
        });
        return out.toString();
    }

    public static String number(int character) {
        return "[U+%04X]".formatted(character);
    }

    public static boolean rightToLeft(int character) {
        byte direction = character < 0x590 ? 0 : Character.getDirectionality(character);
        return direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
    }

    /** Whether its first letter is of a script that runs from the right, so that the whole paragraph does. */
    public static boolean startsOnTheRight(String text) {
        return text.codePoints().filter(Character::isLetter).limit(1).anyMatch(Characters::rightToLeft);
    }

    public static boolean needsShaping(int character) {
        return !SET_PROPERLY.contains(UnicodeScript.of(character));
    }

    /** Such as "Han, Thai". */
    public static String scripts(Collection<Integer> characters) {
        return characters.stream()
                .map(UnicodeScript::of)
                .map(script -> script == UnicodeScript.COMMON || script == UnicodeScript.INHERITED
                        ? "symbols"
                        : script.name().charAt(0)
                                + script.name()
                                        .substring(1)
                                        .toLowerCase(Locale.ROOT)
                                        .replace('_', ' '))
                .distinct()
                .collect(Collectors.joining(", "));
    }

    /** A carriage return, a soft hyphen or a variation selector: it says how to set text, and nothing more. */
    private static boolean onlyAHint(int character) {
        return character == '\r' || character == 0xad || (character >= 0xfe00 && character <= 0xfe0f);
    }
}
