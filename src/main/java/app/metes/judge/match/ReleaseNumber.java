package app.metes.judge.match;

import app.metes.model.fact.Advisory;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An upstream release number. What a distribution appends to it is ignored, since that says nothing of upstream's ranges. */
public record ReleaseNumber(List<Long> numbers, long stage, long stageNumber) implements Comparable<ReleaseNumber> {
    private static final List<String> STAGES = List.of("dev", "alpha", "beta", "rc");
    private static final Pattern FORM = Pattern.compile(
            "^(?:\\d{1,2}:)?v?(\\d{1,12}(?:\\.\\d{1,12}){0,5})(?:[-~._]?(dev|alpha|beta|rc)[.-]?(\\d{0,9}))?");

    public static Optional<ReleaseNumber> parse(String text) {
        Matcher found = FORM.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!found.find()) {
            return Optional.empty();
        }
        List<Long> numbers =
                Arrays.stream(found.group(1).split("\\.")).map(Long::valueOf).toList();
        if (found.group(2) == null) {
            return Optional.of(new ReleaseNumber(numbers, STAGES.size(), 0));
        }
        return Optional.of(new ReleaseNumber(
                numbers,
                STAGES.indexOf(found.group(2)),
                found.group(3).isEmpty() ? 0 : Long.parseLong(found.group(3))));
    }

    public boolean isIn(Advisory.Range range) {
        return holds(range.introduced(), order -> order >= 0)
                && holds(range.fixed(), order -> order < 0)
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

    private boolean holds(@Nullable String bound, IntPredicate test) {
        return bound == null
                || parse(bound).map(limit -> test.test(compareTo(limit))).orElse(true);
    }

    private long number(int index) {
        return index < numbers.size() ? numbers.get(index) : 0;
    }
}
