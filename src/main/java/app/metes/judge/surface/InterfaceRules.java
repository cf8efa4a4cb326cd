package app.metes.judge.surface;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.Claimed;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Role;
import app.metes.model.fact.State;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Catalogue;
import app.metes.model.record.Claim;
import app.metes.model.record.Finding;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Snapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each interface its verdict, which is its standing in the worst of the workloads. */
public final class InterfaceRules {
    /** Beyond this many workloads, the commonest standing is given once. */
    private static final int MOST_LISTED = 50;

    /** Each gives the whole host at once, and so comes before whatever it brings with it. */
    private static final List<Kind> WHOLE_HOST =
            List.of(Kind.RUNTIME_SOCKET, Kind.RUNTIME_API, Kind.PRIVILEGED, Kind.HOST_PROCESS);

    private static final Comparator<InterfaceVerdict> WORST_FIRST = Comparator.comparing(InterfaceVerdict::state)
            .thenComparing(InterfaceVerdict::reach)
            .thenComparing(verdict -> verdict.status() != Status.CROSSED)
            .thenComparing(verdict -> !verdict.blocking())
            .thenComparing(verdict ->
                    -verdict.key().builtIn().map(WHOLE_HOST.reversed()::indexOf).orElse(-1))
            .thenComparing(InterfaceVerdict::surface);

    /** What only another workload's evidence names does not stand over this one's own verdict. */
    private static final Comparator<DoorStanding> STANDS_FIRST = Comparator.comparing((DoorStanding one) ->
                    one.isMet() || !one.isNeed() || one.ruling().status() == Status.CLOSED)
            .thenComparingDouble(one -> one.isNeed() || one.presence().state() != State.UNKNOWN
                    ? Status.WORST_FIRST.indexOf(one.ruling().status())
                            + (one.ruling().onReview() || !one.isMet() ? -0.25 : 0)
                    : Status.WORST_FIRST.indexOf(Status.CLOSED) - 0.5)
            .thenComparing(one -> one.presence().state());

    private final AssessedRevision assessed;
    private final Doors doors;
    private final InterfaceStates states;
    private final Catalogue catalogue;
    private final Claimed claimed;
    private final Map<InterfaceKey, List<FindingVerdict>> openFindings = new HashMap<>();

    public InterfaceRules(AssessedRevision assessed, Doors doors, List<FindingVerdict> findings) {
        this.assessed = assessed;
        this.doors = doors;
        states = doors.decisions().states();
        catalogue = assessed.records().catalogue();
        claimed = new Claimed(assessed.records());
        findings.stream()
                .filter(verdict -> verdict.standing() != FindingVerdict.Standing.CLOSED)
                .forEach(verdict -> assessed.records()
                        .find(Finding.class, verdict.key())
                        .map(Finding::interfaceKey)
                        .ifPresent(key -> openFindings
                                .computeIfAbsent(key, _ -> new ArrayList<>())
                                .add(verdict)));
    }

    /** Every interface that the evidence or the plan names, and these others, the worst first. */
    public List<InterfaceResult> judgeAll(Set<InterfaceKey> others) {
        Snapshot records = assessed.records();
        Set<InterfaceKey> keys = new HashSet<>(doors.decisions().keys());
        records.all(InterfaceNote.class).forEach(note -> keys.add(note.key()));
        Stream.concat(
                        records.all(Finding.class).stream().map(Finding::interfaceKey),
                        records.cases().stream().map(Case::interfaceKey))
                .filter(Objects::nonNull)
                .forEach(keys::add);
        records.all(Authority.class).stream()
                .filter(authority -> authority.covers(records, assessed.key()))
                .forEach(authority -> keys.addAll(authority.interfaces()));
        keys.addAll(doors.contradicted());
        keys.addAll(others);
        Set<String> kinds = keys.stream().map(InterfaceKey::kind).collect(Collectors.toSet());
        records.all(Claim.class).stream()
                .flatMap(claim -> claim.interfaces().stream())
                .filter(key -> key.target() != null || !kinds.contains(key.kind()))
                .forEach(keys::add);
        // Something always stands between workload and host, and page one must say what is assumed of it.
        if (!keys.isEmpty() && keys.stream().noneMatch(key -> Catalogue.roleOf(key) == Role.ASSUMED)) {
            keys.add(Kind.SHARED_KERNEL.key());
        }
        return keys.stream()
                .sorted()
                .map(this::judge)
                .sorted(Comparator.comparing(InterfaceResult::verdict, WORST_FIRST))
                .toList();
    }

    private InterfaceResult judge(InterfaceKey key) {
        InterfaceStates.Found found = states.of(states.spelling(key));
        List<String> subjects = assessed.workloads().subjects();
        List<DoorStanding> each = doors.of(key);
        Map<DoorStanding, List<String>> groups = grouped(each, subjects);
        DoorStanding worst = Collections.min(groups.keySet(), STANDS_FIRST);
        State state = groups.keySet().stream()
                .map(one -> one.presence().state())
                .min(Comparator.naturalOrder())
                .orElseThrow();
        List<DoorStanding> open = groups.keySet().stream()
                .filter(one -> one.presence().state() == state)
                .toList();
        List<InterfaceVerdict.InWorkload> byWorkload = new ArrayList<>();
        List<String> having = new ArrayList<>();
        InterfaceVerdict.InWorkload commonest = commonest(groups);
        for (int i = 0; i < assessed.workloads().assessed().size(); i++) {
            if (commonest == null || !commonest.equals(as(each.get(i), commonest.name()))) {
                byWorkload.add(as(each.get(i), subjects.get(i)));
            }
            if (each.get(i).presence().state() == State.EXPOSED) {
                having.add(subjects.get(i));
            }
        }
        Presence together = found.together();
        List<String> known = Catalogue.roleOf(key) == Role.ASSUMED ? doors.versionsOf(key) : List.of();
        List<FindingVerdict> findings = openFindings.getOrDefault(key, List.of());
        List<Key> covering = doors.authoritiesOf(key);
        InterfaceVerdict verdict = new InterfaceVerdict(
                key,
                catalogue.titleOf(key) + (states.isRemainder(key) ? " (any other)" : ""),
                catalogue.surfaceOf(key),
                Catalogue.roleOf(key),
                open.stream()
                        .flatMap(one -> one.protections().stream())
                        .distinct()
                        .sorted()
                        .toList(),
                open.stream()
                        .map(DoorStanding::reach)
                        .min(Comparator.naturalOrder())
                        .orElseThrow(),
                open.stream().anyMatch(DoorStanding::limited),
                state,
                open.stream()
                        .map(one -> one.presence().basis())
                        .filter(Objects::nonNull)
                        .max(Comparator.naturalOrder())
                        .orElse(null),
                worst.ruling().status(),
                worst.mechanism(),
                !covering.isEmpty(),
                covering,
                doors.casesOf(key).stream().map(result -> result.tested().key()).toList(),
                findings.stream().map(FindingVerdict::key).toList(),
                together.readOnly(),
                together.inside(),
                List.copyOf(having),
                List.copyOf(byWorkload),
                commonest,
                groups.keySet().stream().anyMatch(one -> one.ruling().onReview()),
                doors.decisions().noteOn(key).map(InterfaceNote::reviewRequest).isPresent(),
                groups.keySet().stream().anyMatch(one -> blocks(key, one)),
                found.testimony().stream().anyMatch(said -> said.weight() == Testimony.Weight.FROZEN),
                known.isEmpty() ? null : English.list(known),
                worst.ruling().summary(),
                new Why(
                        worst.ruling().rule(),
                        new DoorReasons(assessed, doors, key).all(found, groups, findings),
                        worst.ruling().wouldChange()));
        groups.keySet().removeIf(one -> !one.isNeed());
        return new InterfaceResult(verdict, groups);
    }

    /** Most workloads share one standing, which is then compared once and not for each of them. */
    private static Map<DoorStanding, List<String>> grouped(List<DoorStanding> each, List<String> subjects) {
        Map<DoorStanding, List<String>> alike = new IdentityHashMap<>();
        IntStream.range(0, each.size())
                .forEach(i -> alike.computeIfAbsent(each.get(i), _ -> new ArrayList<>())
                        .add(subjects.get(i)));
        Map<DoorStanding, List<String>> groups = new LinkedHashMap<>();
        each.stream()
                .filter(alike::containsKey)
                .forEach(one ->
                        groups.computeIfAbsent(one, _ -> new ArrayList<>()).addAll(alike.remove(one)));
        return groups;
    }

    private boolean blocks(InterfaceKey key, DoorStanding one) {
        Obstacle.Code unmet = one.ruling().unmet();
        return unmet == Obstacle.Code.CROSSED
                || unmet == Obstacle.Code.SIGN_OF_CROSSING
                || (unmet != null && one.isNeed() && claimed.restsOn(key, one.neededBy(key)));
    }

    private InterfaceVerdict.@Nullable InWorkload commonest(Map<DoorStanding, List<String>> groups) {
        if (assessed.workloads().assessed().size() <= MOST_LISTED) {
            return null;
        }
        Map<InterfaceVerdict.InWorkload, Integer> counts = new LinkedHashMap<>();
        groups.forEach((one, names) -> counts.merge(as(one, "*"), names.size(), Integer::sum));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private static InterfaceVerdict.InWorkload as(DoorStanding one, String name) {
        return new InterfaceVerdict.InWorkload(
                name,
                one.presence().state(),
                one.ruling().status(),
                one.presence().readOnly(),
                one.presence().inside());
    }
}
