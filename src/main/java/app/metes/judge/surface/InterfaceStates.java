package app.metes.judge.surface;

import app.metes.judge.basis.AssessedRevision;
import app.metes.model.English;
import app.metes.model.NaturalOrder;
import app.metes.model.assessment.Reason;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Observation;
import app.metes.model.fact.State;
import app.metes.model.record.Purge;
import app.metes.model.record.Reference;
import app.metes.model.record.Section;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the configuration and surveys of one revision say of each interface. */
public final class InterfaceStates {
    /** A dump of a cluster says the same thing of every workload in it. */
    private static final int MOST_ALIKE = 6;

    private final AssessedRevision assessed;
    private final Map<InterfaceKey, List<Testimony>> byKey = new TreeMap<>();
    /** By kind, then by workload: the place where the configuration lists all of that kind, if it does. */
    private final Map<String, Map<String, Optional<Reference>>> lists = new HashMap<>();

    private final Set<InterfaceKey> exposed = new TreeSet<>();
    private final Set<String> kindsWithTargets = new HashSet<>();

    /** The state of one interface, and the testimony behind it. */
    public record Found(State state, List<Reason> reasons, List<Testimony> testimony) {
        @Nullable
        public Boolean readOnly() {
            return exposing()
                    .map(Observation::readOnly)
                    .filter(Objects::nonNull)
                    .reduce(Boolean::logicalAnd)
                    .orElse(null);
        }

        List<String> ofExposure(Function<Observation, @Nullable String> part) {
            return exposing()
                    .map(part)
                    .filter(Objects::nonNull)
                    .distinct()
                    .sorted()
                    .toList();
        }

        private Stream<Observation> exposing() {
            return testimony.stream()
                    .filter(said -> said.state() == State.EXPOSED)
                    .map(Testimony::observation);
        }
    }

    public InterfaceStates(AssessedRevision assessed, Predicate<Testimony> heard) {
        this.assessed = assessed;
        Set<String> leftOut = workloadsLeftOut(assessed);
        DeclaredMounts mounts = new DeclaredMounts(assessed, leftOut);
        for (AssessedRevision.Item item : assessed.items()) {
            item.reading().observations().stream()
                    .filter(observation -> !leftOut.contains(observation.workload()))
                    .map(observation -> Testimony.weigh(assessed, item, mounts.byHostPath(observation)))
                    .filter(heard)
                    .forEach(this::hear);
            if (item.evidence().fromHost()) {
                item.reading().listings().stream()
                        .filter(listing -> !leftOut.contains(listing.workload()))
                        .forEach(listing ->
                                list(listing.kind().id(), listing.workload(), Optional.of(item.at(listing.place()))));
            }
        }
        assessed.frozen(Purge::interfaces).stream().map(Testimony::frozen).forEach(this::hear);
    }

    /** The workloads that the evidence describes but the revision did not pick. */
    static Set<String> workloadsLeftOut(AssessedRevision assessed) {
        Set<String> leftOut =
                new HashSet<>(assessed.revision().workloads().isEmpty() ? List.of() : workloads(assessed));
        assessed.revision().workloads().forEach(leftOut::remove);
        return leftOut;
    }

    public static List<String> assessedWorkloads(AssessedRevision assessed) {
        Set<String> leftOut = workloadsLeftOut(assessed);
        return workloads(assessed).stream()
                .filter(name -> !leftOut.contains(name))
                .toList();
    }

    public static List<String> workloads(AssessedRevision assessed) {
        return assessed.items().stream()
                .flatMap(item -> item.reading().workloads().stream())
                .distinct()
                .sorted(NaturalOrder::compare)
                .toList();
    }

    /** Those that the evidence names. A kind with targets is also listed bare only where it may have more. */
    public List<InterfaceKey> keys() {
        return byKey.keySet().stream()
                .filter(key -> key.target() != null
                        || !kindsWithTargets.contains(key.kind())
                        || exposed.contains(key)
                        || mayHaveMoreTargets(key))
                .toList();
    }

    public Found of(InterfaceKey key) {
        List<Testimony> testimony = byKey.getOrDefault(key, List.of());
        if (exposed.contains(key)) {
            return found(State.EXPOSED, testimony, List.of());
        }
        if (!(key.target() == null && mayHaveMoreTargets(key) && !testimony.isEmpty())) {
            List<Reason> wider = exposed.stream()
                    .filter(other -> Coverage.covers(other, key))
                    .limit(3)
                    .map(this::takenInBy)
                    .toList();
            if (!wider.isEmpty()) {
                return found(State.EXPOSED, testimony, wider);
            }
        }
        if (testimony.isEmpty()) {
            return byAbsence(key);
        }
        return isClosed(key, testimony) ? found(State.CLOSED, testimony, List.of()) : unspoken(key, testimony);
    }

    private void hear(Testimony testimony) {
        InterfaceKey key = testimony.key();
        byKey.computeIfAbsent(key, absent -> new ArrayList<>()).add(testimony);
        if (testimony.state() == State.EXPOSED) {
            exposed.add(key);
        }
        if (key.target() != null) {
            kindsWithTargets.add(key.kind());
        }
        boolean listsAll = key.target() == null && testimony.state() == State.CLOSED;
        if (listsAll || (testimony.witness() != null && !isFrozen(testimony))) {
            list(key.kind(), testimony.witness(), listsAll ? Optional.of(testimony.reference()) : Optional.empty());
        }
    }

    private void list(String kind, @Nullable String workload, Optional<Reference> place) {
        lists.computeIfAbsent(kind, absent -> new TreeMap<>())
                .merge(Objects.requireNonNullElse(workload, ""), place, (first, second) -> first.or(() -> second));
    }

    private boolean mayHaveMoreTargets(InterfaceKey bare) {
        return byKey.getOrDefault(bare, List.of()).stream()
                .anyMatch(said -> said.state() == State.UNKNOWN
                        && (said.witness() != null ? !listsAll(bare, said.witness()) : !everyWorkloadListsAll(bare)));
    }

    private boolean listsAll(InterfaceKey key, String workload) {
        return lists.getOrDefault(key.kind(), Map.of())
                .getOrDefault(workload, Optional.empty())
                .isPresent();
    }

    private boolean everyWorkloadListsAll(InterfaceKey key) {
        Collection<Optional<Reference>> places =
                lists.getOrDefault(key.kind(), Map.of()).values();
        return !places.isEmpty() && places.stream().allMatch(Optional::isPresent);
    }

    /** Closed for one workload does not close it for another, about which the evidence is unsure. */
    private boolean isClosed(InterfaceKey key, List<Testimony> testimony) {
        Set<@Nullable String> closedFor = testimony.stream()
                .filter(said -> said.state() == State.CLOSED)
                .map(Testimony::witness)
                .collect(Collectors.toCollection(HashSet::new));
        boolean unsure = testimony.stream()
                .anyMatch(said ->
                        said.state() == State.UNKNOWN && said.witness() != null && !closedFor.contains(said.witness()));
        return !unsure && (!closedFor.isEmpty() || (key.target() != null && everyWorkloadListsAll(key)));
    }

    private Found byAbsence(InterfaceKey key) {
        if (!everyWorkloadListsAll(key)) {
            return unspoken(key, List.of());
        }
        List<Reason> reasons = lists.getOrDefault(key.kind(), Map.of()).values().stream()
                .flatMap(Optional::stream)
                .collect(Collectors.toMap(
                        Reference::evidence, place -> place, (first, second) -> first, LinkedHashMap::new))
                .values()
                .stream()
                .map(place -> Reason.supporting("The configuration lists all of its kind, and this is not among them.")
                        .at(place))
                .toList();
        return found(State.CLOSED, List.of(), reasons);
    }

    private Found unspoken(InterfaceKey key, List<Testimony> testimony) {
        if (assessed.records().find(Section.INTERFACES, key.toString()).isEmpty()) {
            return found(State.UNKNOWN, testimony, List.of());
        }
        return found(
                State.EXPOSED,
                testimony,
                List.of(Reason.supporting("The plan lists it and no evidence settles it, so it counts as exposed.")));
    }

    private Reason takenInBy(InterfaceKey wider) {
        Testimony first = byKey.getOrDefault(wider, List.of()).stream()
                .filter(said -> said.state() == State.EXPOSED)
                .findFirst()
                .orElseThrow();
        return Reason.supporting("It is reached through " + wider + ". " + first.text())
                .at(first.reference());
    }

    private Found found(State state, List<Testimony> testimony, List<Reason> more) {
        Map<List<Object>, List<Testimony>> alike = testimony.stream()
                .sorted(Comparator.comparing(one -> one.state() != state))
                .collect(Collectors.groupingBy(
                        one -> List.of(one.reference().evidence(), one.state()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<Reason> reasons = new ArrayList<>(more);
        for (List<Testimony> same : alike.values()) {
            same.stream()
                    .limit(MOST_ALIKE)
                    .forEach(one -> reasons.add(
                            Reason.of(stance(one, state), one.text()).at(one.reference())));
            if (same.size() > MOST_ALIKE) {
                reasons.add(Reason.note(same.getFirst().reference().name() + " says the same in "
                        + English.count(same.size() - MOST_ALIKE, "more place") + "."));
            }
        }
        return new Found(state, reasons.stream().distinct().toList(), testimony);
    }

    private Reason.Stance stance(Testimony testimony, State state) {
        if (isFrozen(testimony)) {
            return Reason.Stance.CAUTION;
        }
        if (testimony.state() == state) {
            return Reason.Stance.SUPPORTING;
        }
        return testimony.state() == State.UNKNOWN ? Reason.Stance.NOTE : Reason.Stance.CONTRARY;
    }

    boolean isFrozen(Testimony testimony) {
        return assessed.purged().stream()
                .anyMatch(item -> item.label().equals(testimony.reference().evidence()));
    }
}
