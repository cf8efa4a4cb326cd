package app.metes.report.content;

import app.metes.model.English;
import java.util.List;

/**
 * How much page one may say. Whatever it cuts short is whole in a later section.
 *
 * @param prose characters of a typed sentence
 * @param statement characters of the conclusion's sentence
 * @param foremost management and host interfaces named in one list
 * @param others other things named in one list
 * @param name characters of one name
 */
record PageOneBudget(int prose, int statement, int foremost, int others, int name, int steps) {
    static final List<PageOneBudget> SHRINKING = List.of(
            new PageOneBudget(500, 1500, 60, 12, 120, 6),
            new PageOneBudget(400, 1500, 60, 6, 100, 5),
            new PageOneBudget(300, 1500, 60, 4, 90, 4),
            new PageOneBudget(260, 1500, 60, 2, 80, 3),
            new PageOneBudget(200, 1500, 30, 0, 70, 3),
            new PageOneBudget(170, 1200, 12, 0, 60, 2),
            new PageOneBudget(120, 900, 6, 0, 50, 2),
            new PageOneBudget(90, 700, 3, 0, 44, 1),
            new PageOneBudget(70, 500, 1, 0, 36, 1),
            new PageOneBudget(30, 200, 1, 0, 14, 1),
            new PageOneBudget(10, 80, 1, 0, 6, 1));

    String clip(String text) {
        return English.clip(text, prose);
    }

    /** Keeps both ends, for a name that ends in a path. */
    static String abridge(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        int tail = text.length() - length / 2;
        return English.clip(text, length / 2)
                + text.substring(Character.isLowSurrogate(text.charAt(tail)) ? tail + 1 : tail);
    }

    /** The first few of these, and a count of the rest. */
    static Text some(List<Text> names, int most) {
        if (names.size() <= most) {
            return Text.join("; ", names);
        }
        return Text.all(Text.join("; ", names.subList(0, most)), "; and " + (names.size() - most) + " more");
    }
}
