package app.metes.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Finds the valid name that a mistyped one most likely meant. */
public final class Nearest {
    private static final int COMPARED_LENGTH = 80;

    private Nearest() {}

    /** Empty only where there is nothing to choose from. Of equals, the first wins. */
    public static Optional<String> to(String written, Collection<String> names) {
        String wanted = comparable(written);
        return names.stream().min(Comparator.comparingInt(name -> score(wanted, comparable(name))));
    }

    private static String comparable(String text) {
        return text.substring(0, Math.min(text.length(), COMPARED_LENGTH)).toLowerCase(Locale.ROOT);
    }

    /** A name that holds the other whole, as "retain-until" holds "retain", counts as nearer than two slips. */
    private static int score(String written, String name) {
        int slips = 2 * distance(written, name);
        boolean part =
                Math.min(written.length(), name.length()) >= 4 && (name.contains(written) || written.contains(name));
        return part ? Math.min(3, slips) : slips;
    }

    /** Insertions, deletions, replacements and swaps of neighbours. */
    private static int distance(String left, String right) {
        int[][] cost = new int[left.length() + 1][right.length() + 1];
        for (int l = 0; l <= left.length(); l++) {
            for (int r = 0; r <= right.length(); r++) {
                if (l == 0 || r == 0) {
                    cost[l][r] = l + r;
                    continue;
                }
                int replace = cost[l - 1][r - 1] + (left.charAt(l - 1) == right.charAt(r - 1) ? 0 : 1);
                cost[l][r] = Math.min(replace, 1 + Math.min(cost[l - 1][r], cost[l][r - 1]));
                if (l > 1
                        && r > 1
                        && left.charAt(l - 1) == right.charAt(r - 2)
                        && left.charAt(l - 2) == right.charAt(r - 1)) {
                    cost[l][r] = Math.min(cost[l][r], cost[l - 2][r - 2] + 1);
                }
            }
        }
        return cost[left.length()][right.length()];
    }
}
