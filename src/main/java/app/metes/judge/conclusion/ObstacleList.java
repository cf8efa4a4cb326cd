package app.metes.judge.conclusion;

import app.metes.model.English;
import app.metes.model.NaturalOrder;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Obstacle;
import app.metes.model.catalogue.Reach;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers obstacles, folds like ones into one line, and puts the worst first. */
final class ObstacleList {
    /** The order among obstacles that allow the same conclusion. Within one tier, the worst reach comes first. */
    enum Tier {
        CROSSING,
        SUBJECT,
        EXPOSED,
        INPUT,
        UNKNOWN,
        PAPERWORK
    }

    /**
     * How an obstacle reads among others like it. Those with an equal form, code and effect are folded.
     *
     * @param heading comes before their names
     * @param from how many it takes to fold them
     * @param apart keeps apart those that differ in it
     */
    record Folded(String heading, String next, int from, String apart) {}

    private record Item(Tier tier, Obstacle obstacle, String name) {}

    private record Like(
            Tier tier,
            Obstacle.Code code,
            Conclusion holdsAt,
            @Nullable Reach reach,
            @Nullable Folded form) {}

    private final Map<Like, List<Item>> groups = new LinkedHashMap<>();

    void add(Tier tier, Obstacle obstacle) {
        add(tier, obstacle, "", null);
    }

    void add(Tier tier, Obstacle obstacle, String name, @Nullable Folded form) {
        groups.computeIfAbsent(
                        new Like(tier, obstacle.code(), obstacle.holdsAt(), obstacle.reach(), form),
                        _ -> new ArrayList<>())
                .add(new Item(tier, obstacle, name));
    }

    /** Before folding. */
    Stream<Obstacle> each() {
        return groups.values().stream().flatMap(List::stream).map(Item::obstacle);
    }

    List<Obstacle> worstFirst() {
        List<Item> all = new ArrayList<>();
        groups.forEach((like, items) -> all.addAll(
                like.form() == null || items.size() < like.form().from() ? items : List.of(fold(items, like.form()))));
        all.sort(Comparator.comparing((Item item) -> item.obstacle().holdsAt())
                .thenComparing(Item::tier)
                .thenComparing(item -> item.obstacle().reach(), Comparator.nullsLast(Comparator.naturalOrder())));
        return all.stream().map(Item::obstacle).toList();
    }

    private static Item fold(List<Item> items, Folded form) {
        Obstacle first = items.getFirst().obstacle();
        boolean everywhere =
                items.stream().anyMatch(item -> item.obstacle().workloads().isEmpty());
        return new Item(
                items.getFirst().tier(),
                new Obstacle(
                        first.code(),
                        first.holdsAt(),
                        form.heading() + ": "
                                + English.list(items.stream()
                                        .map(Item::name)
                                        .distinct()
                                        .toList()) + ".",
                        form.next(),
                        first.about(),
                        items.stream()
                                .map(item -> item.obstacle().about())
                                .distinct()
                                .skip(1)
                                .toList(),
                        first.topic(),
                        first.reach(),
                        everywhere
                                ? List.of()
                                : items.stream()
                                        .flatMap(item -> item.obstacle().workloads().stream())
                                        .distinct()
                                        .sorted(NaturalOrder::compare)
                                        .toList()),
                "");
    }
}
