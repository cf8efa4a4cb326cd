package app.metes.judge.argument;

import app.metes.judge.argument.Need.Folded;
import app.metes.judge.argument.Need.Tier;
import app.metes.judge.argument.Need.Unmet;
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
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The needs that are not met, with like ones folded into one line and the worst first. */
final class Obstacles {
    private record Like(
            Tier tier,
            Obstacle.Code code,
            Conclusion holdsAt,
            @Nullable Reach reach,
            @Nullable Folded form) {}

    private Obstacles() {}

    static List<Obstacle> of(Stream<Need> needs) {
        Map<Like, List<Unmet>> groups = needs.map(Need::unmet)
                .filter(Objects::nonNull)
                .distinct()
                .collect(Collectors.groupingBy(
                        one -> new Like(
                                one.tier(),
                                one.obstacle().code(),
                                one.obstacle().holdsAt(),
                                one.obstacle().reach(),
                                one.form()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<Unmet> all = new ArrayList<>();
        groups.forEach((like, same) -> all.addAll(
                like.form() == null || same.size() < like.form().from() ? same : List.of(fold(same, like.form()))));
        all.sort(Comparator.comparing((Unmet one) -> one.obstacle().holdsAt())
                .thenComparing(Unmet::tier)
                .thenComparing(one -> one.obstacle().reach(), Comparator.nullsLast(Comparator.naturalOrder())));
        return all.stream().map(Unmet::obstacle).toList();
    }

    private static Unmet fold(List<Unmet> same, Folded form) {
        Obstacle first = same.getFirst().obstacle();
        boolean everywhere =
                same.stream().anyMatch(one -> one.obstacle().workloads().isEmpty());
        return Unmet.alone(
                same.getFirst().tier(),
                new Obstacle(
                        first.code(),
                        first.holdsAt(),
                        form.heading() + ": "
                                + English.list(same.stream()
                                        .map(Unmet::name)
                                        .distinct()
                                        .toList()) + ".",
                        form.next(),
                        first.about(),
                        same.stream()
                                .map(one -> one.obstacle().about())
                                .distinct()
                                .skip(1)
                                .toList(),
                        first.topic(),
                        first.reach(),
                        everywhere
                                ? List.of()
                                : same.stream()
                                        .flatMap(one -> one.obstacle().workloads().stream())
                                        .distinct()
                                        .sorted(NaturalOrder::compare)
                                        .toList()));
    }
}
