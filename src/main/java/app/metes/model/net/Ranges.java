package app.metes.model.net;

import java.util.List;
import java.util.stream.Stream;

/** A set of hosts or of ports. Each member carries a mark, which says what rule let it through; 0 is no member. */
public final class Ranges {
    public static final Ranges NONE = new Ranges(StepMap.constant(0));

    private final StepMap<Integer> steps;

    private Ranges(StepMap<Integer> steps) {
        this.steps = steps;
    }

    public static Ranges of(String start, String end) {
        return start.compareTo(end) >= 0 ? NONE : new Ranges(new StepMap<>(List.of("", start, end), List.of(0, 1, 0)));
    }

    public static Ranges union(List<Ranges> parts) {
        return StepMap.fold(parts, NONE, Ranges::or);
    }

    public Ranges or(Ranges other) {
        return other.isEmpty()
                ? this
                : isEmpty() ? other : new Ranges(steps.combine(other.steps, (a, b) -> a != 0 ? a : b));
    }

    public Ranges and(Ranges other) {
        return isEmpty() || other.isEmpty() ? NONE : new Ranges(steps.combine(other.steps, (a, b) -> b != 0 ? a : 0));
    }

    public Ranges minus(Ranges other) {
        return isEmpty() || other.isEmpty() ? this : new Ranges(steps.combine(other.steps, (a, b) -> b == 0 ? a : 0));
    }

    public boolean meets(Ranges other) {
        return !and(other).isEmpty();
    }

    public boolean isWithin(Ranges other) {
        return minus(other).isEmpty();
    }

    public boolean isEmpty() {
        return steps.points().size() == 1;
    }

    public Ranges marked(int mark) {
        return new Ranges(steps.combine(NONE.steps, (a, _) -> a == 0 ? 0 : mark));
    }

    public StepMap<Integer> steps() {
        return steps;
    }

    public Stream<StepMap.Step<Integer>> members() {
        return steps.bounded().filter(step -> step.value() != 0);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Ranges ranges && steps.equals(ranges.steps);
    }

    @Override
    public int hashCode() {
        return steps.hashCode();
    }
}
