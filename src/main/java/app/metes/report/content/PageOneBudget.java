package app.metes.report.content;

import app.metes.model.English;
import java.util.List;

/**
 * How much page one may say. Whatever it cuts short is whole in a later section.
 *
 * @param prose characters of a typed sentence
 * @param foremost things named in a list of what reaches the host or the cluster, or of cases that were not completed
 * @param others things named in any other list
 * @param name characters of one name
 */
record PageOneBudget(int prose, int foremost, int others, int name, int steps) {
    static final List<PageOneBudget> SHRINKING = List.of(
            new PageOneBudget(500, 60, 12, 120, 3),
            new PageOneBudget(400, 60, 6, 100, 3),
            new PageOneBudget(300, 60, 3, 90, 3),
            new PageOneBudget(260, 40, 2, 80, 3),
            new PageOneBudget(220, 30, 1, 70, 3),
            new PageOneBudget(180, 12, 0, 64, 3),
            new PageOneBudget(150, 6, 0, 60, 3),
            new PageOneBudget(150, 6, 0, 60, 2),
            new PageOneBudget(110, 3, 0, 50, 1),
            new PageOneBudget(70, 2, 0, 36, 1),
            new PageOneBudget(50, 1, 0, 30, 0),
            new PageOneBudget(30, 1, 0, 14, 0),
            new PageOneBudget(10, 1, 0, 6, 0));

    /** Whether lists run on in one paragraph. */
    boolean tight() {
        return others == 0;
    }

    /** Whether what matters least is left to later pages, so that names stay long enough to read. */
    boolean bare() {
        return steps < 2;
    }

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
}
