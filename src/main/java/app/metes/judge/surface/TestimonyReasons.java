package app.metes.judge.surface;

import app.metes.model.English;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.fact.State;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Turns testimony into reasons, and counts what only repeats: a dump of a cluster says the same of every workload. */
final class TestimonyReasons {
    private static final int MOST_FILES = 12;
    private static final int MOST_ALIKE = 10;

    private record Alike(String evidence, State state, boolean unread) {}

    private TestimonyReasons() {}

    /** What agrees with the state comes first. */
    static List<Reason> of(List<Testimony> testimony, State state) {
        Map<Alike, List<Testimony>> groups = new LinkedHashMap<>();
        for (Testimony one : testimony) {
            groups.computeIfAbsent(new Alike(one.item().label(), one.state(), one.unread()), _ -> new ArrayList<>())
                    .add(one);
        }
        List<List<Testimony>> ordered = new ArrayList<>(groups.values());
        ordered.sort(
                Comparator.comparing((List<Testimony> same) -> same.getFirst().state() != state)
                        .thenComparing(same -> !same.getFirst().unread()));
        Set<Reason> reasons = new LinkedHashSet<>();
        for (List<Testimony> same : ordered.subList(0, Math.min(MOST_FILES, ordered.size()))) {
            same.stream().limit(MOST_ALIKE).forEach(one -> reasons.add(reason(one, state)));
            if (same.size() > MOST_ALIKE && same.getFirst().weight() != Testimony.Weight.FROZEN) {
                reasons.add(Reason.note(same.getFirst().reference().name() + " shows it "
                                + same.getFirst().state().id() + " in "
                                + English.count(same.size() - MOST_ALIKE, "more place") + ".")
                        .coded(Reason.Code.REPEATS));
            }
        }
        if (ordered.size() > MOST_FILES) {
            reasons.add(Reason.note(
                            "It is also mentioned in " + English.count(ordered.size() - MOST_FILES, "more file") + ".")
                    .coded(Reason.Code.REPEATS));
        }
        if (state == State.CLOSED) {
            reasons.addAll(versionsFollowed(testimony));
        }
        return List.copyOf(reasons);
    }

    /** Whoever confirms a declared door must know which version of the tool the reader had in mind. */
    private static List<Reason> versionsFollowed(List<Testimony> testimony) {
        return testimony.stream()
                .filter(one -> one.state() == State.CLOSED && one.basis() == InterfaceVerdict.Basis.DECLARED)
                .map(one -> one.item().reading().checkedAgainst())
                .filter(Objects::nonNull)
                .distinct()
                .map(version -> Reason.note(
                        "The reader was checked against " + version + ". Another version may behave differently."))
                .toList();
    }

    private static Reason reason(Testimony testimony, State state) {
        Reason.Stance stance = Reason.Stance.CONTRARY;
        if (testimony.weight() == Testimony.Weight.FROZEN || testimony.unread()) {
            stance = Reason.Stance.CAUTION;
        } else if (testimony.state() == state) {
            stance = Reason.Stance.SUPPORTING;
        } else if (testimony.state() == State.UNKNOWN || state != State.EXPOSED) {
            stance = Reason.Stance.NOTE;
        }
        Reason reason = Reason.of(stance, testimony.text())
                .at(testimony.reference())
                .in(testimony.observation().workload());
        return testimony.unread() ? reason.coded(Reason.Code.UNREAD) : reason;
    }
}
