package app.metes.model.fact;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An upstream release number, by which it is ordered.
 *
 * @param build what a distribution appends. It counts only against a fix that names a build of the same release.
 */
public record ReleaseNumber(List<Long> numbers, long stage, long stageNumber, String build)
        implements Comparable<ReleaseNumber> {
    private static final List<String> STAGES = List.of("dev", "alpha", "beta", "rc");
    private static final Pattern FORM = Pattern.compile(
            "^(?:\\d{1,2}:)?v?(\\d{1,12}(?:\\.\\d{1,12}){0,5})(?:[-~._]?(dev|alpha|beta|rc)[.-]?(\\d{0,9}))?(\\S{0,200})");
    private static final Pattern BUILD_PART = Pattern.compile("(\\D*)0*(\\d{0,18})");

    public static Optional<ReleaseNumber> parse(String text) {
        Matcher found = FORM.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!found.find()) {
            return Optional.empty();
        }
        List<Long> numbers =
                Arrays.stream(found.group(1).split("\\.")).map(Long::valueOf).toList();
        if (found.group(2) == null) {
            return Optional.of(new ReleaseNumber(numbers, STAGES.size(), 0, found.group(4)));
        }
        return Optional.of(new ReleaseNumber(
                numbers,
                STAGES.indexOf(found.group(2)),
                found.group(3).isEmpty() ? 0 : Long.parseLong(found.group(3)),
                found.group(4)));
    }

    /** Whether another text gives this same build in full, as Debian's 1.1.5+ds1-1 does 1.1.5+ds1. */
    public static boolean isShortFor(String text, String full) {
        return full.startsWith(text + "-")
                && parse(text)
                        .filter(release -> release.build.matches("[+~].*"))
                        .isPresent();
    }

    /** The release without what a distribution appends, or the text itself where it is no release number. */
    public static String upstream(String text) {
        return parse(text)
                .filter(release -> release.build.matches("[+~].*"))
                .map(release -> text.substring(
                        0, Math.max(0, text.toLowerCase(Locale.ROOT).indexOf(release.build))))
                .orElse(text);
    }

    public boolean isIn(Advisory.Range range) {
        return (range.flavour() == null || build.isEmpty() || build.contains(range.flavour()))
                && holds(range.introduced(), order -> order >= 0)
                && (range.fixed() == null
                        || parse(range.fixed()).map(this::lacks).orElse(true))
                && holds(range.lastAffected(), order -> order <= 0);
    }

    @Override
    public int compareTo(ReleaseNumber other) {
        for (int i = 0; i < Math.max(numbers.size(), other.numbers.size()); i++) {
            int order = Long.compare(number(i), other.number(i));
            if (order != 0) {
                return order;
            }
        }
        return stage != other.stage ? Long.compare(stage, other.stage) : Long.compare(stageNumber, other.stageNumber);
    }

    private boolean lacks(ReleaseNumber fix) {
        int order = compareTo(fix);
        return order < 0 || (order == 0 && !fix.build.isEmpty() && (build.isEmpty() || comesBefore(build, fix.build)));
    }

    /** Debian's order: runs of other characters and of digits, in turn. */
    private static boolean comesBefore(String build, String other) {
        Matcher own = BUILD_PART.matcher(build);
        Matcher theirs = BUILD_PART.matcher(other);
        while (own.find() && theirs.find()) {
            int order = Arrays.compare(weights(own.group(1)), weights(theirs.group(1)));
            order = order != 0
                    ? order
                    : Long.compare(Long.parseLong("0" + own.group(2)), Long.parseLong("0" + theirs.group(2)));
            if (order != 0) {
                return order < 0;
            }
        }
        return false;
    }

    /** A tilde comes before the end, the end before a letter, and a letter before any other sign. */
    private static int[] weights(String run) {
        return (run + "\0")
                .chars()
                .map(c -> c == '~' ? -1 : c == 0 || Character.isLetter(c) ? c : c + 0x10000)
                .toArray();
    }

    private boolean holds(@Nullable String bound, IntPredicate test) {
        return bound == null
                || parse(bound).map(limit -> test.test(compareTo(limit))).orElse(true);
    }

    private long number(int index) {
        return index < numbers.size() ? numbers.get(index) : 0;
    }
}
