package app.metes.judge.surface;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.CaseResult;
import app.metes.judge.basis.Claimed;
import app.metes.judge.basis.Hold;
import app.metes.judge.basis.Sign;
import app.metes.judge.basis.Workloads;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.VersionVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.catalogue.Operation;
import app.metes.model.catalogue.Role;
import app.metes.model.fact.State;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Catalogue;
import app.metes.model.record.Claim;
import app.metes.model.record.Outcome;
import app.metes.model.record.Snapshot;
import app.metes.model.target.HostPath;
import app.metes.model.target.Relation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each interface of one revision its standing in each workload. */
public final class Doors {
    private final AssessedRevision assessed;
    private final InterfaceStates states;
    private final Decisions decisions;
    private final List<VersionVerdict> versions;
    private final Catalogue catalogue;
    private final List<HostPath> taskDirectories;
    private final List<Claim> parts;
    private final Map<InterfaceKey, List<CaseResult>> cases = new HashMap<>();
    private final Map<InterfaceKey, List<Key>> authorities = new HashMap<>();
    private final Map<InterfaceKey, List<Sign>> signs = new HashMap<>();
    private final Set<InterfaceKey> namedByParts = new HashSet<>();
    private final Map<InterfaceKey, List<DoorStanding>> standings = new HashMap<>();

    public Doors(
            AssessedRevision assessed,
            Decisions decisions,
            Collection<CaseResult> results,
            List<Sign> found,
            List<VersionVerdict> versions) {
        this.assessed = assessed;
        this.decisions = decisions;
        this.versions = versions;
        states = decisions.states();
        Snapshot records = assessed.records();
        catalogue = records.catalogue();
        taskDirectories =
                records.policy().taskDirectories().stream().map(HostPath::seen).toList();
        results.forEach(result -> file(cases, result.tested().interfaceKey(), result));
        records.all(Authority.class).stream()
                .filter(authority -> authority.covers(records, assessed.key()))
                .forEach(authority -> authority.interfaces().stream()
                        .distinct()
                        .forEach(key -> file(authorities, key, authority.key())));
        found.stream()
                .filter(sign -> sign.lead().awaitsReview())
                .forEach(sign -> sign.contradicts().forEach(key -> file(signs, key, sign)));
        parts = records.all(Claim.class);
        parts.forEach(part -> part.interfaces().forEach(key -> namedByParts.add(states.spelling(key))));
    }

    public Decisions decisions() {
        return decisions;
    }

    /** In the order of {@link Workloads#subjects()}. */
    public List<DoorStanding> of(InterfaceKey key) {
        List<DoorStanding> known = standings.get(key);
        if (known == null) {
            known = judge(key);
            standings.put(key, known);
        }
        return known;
    }

    public DoorStanding of(InterfaceKey key, String workload) {
        return of(key).get(assessed.workloads().positionOf(workload));
    }

    List<CaseResult> casesOf(InterfaceKey key) {
        return cases.getOrDefault(states.spelling(key), List.of());
    }

    List<Key> authoritiesOf(InterfaceKey key) {
        return authorities.getOrDefault(states.spelling(key), List.of()).stream()
                .distinct()
                .toList();
    }

    List<Sign> signsOn(InterfaceKey key) {
        return signs.getOrDefault(states.spelling(key), List.of());
    }

    Set<InterfaceKey> contradicted() {
        return signs.keySet();
    }

    List<String> versionsOf(InterfaceKey layer) {
        return versions.stream()
                .filter(version -> version.component().equalsIgnoreCase(English.or(layer.target(), "kernel")))
                .map(VersionVerdict::version)
                .distinct()
                .toList();
    }

    private List<DoorStanding> judge(InterfaceKey key) {
        InterfaceKey spelling = states.spelling(key);
        if (!spelling.equals(key)) {
            return of(spelling).stream()
                    .map(same -> Records.with(same, DoorStanding::isNeed, false))
                    .toList();
        }
        List<CaseResult> counting = casesOf(key).stream()
                .filter(result -> result.verdict().counts())
                .toList();
        // Most interfaces stand as their configuration does, and a cluster says the same of many workloads.
        boolean byPresenceAlone = counting.isEmpty()
                && decisions.noteOn(key).isEmpty()
                && signsOn(key).isEmpty()
                && !key.is(Kind.CLUSTER_API);
        Map<List<Object>, DoorStanding> alike = new HashMap<>();
        return assessed.workloads().subjects().stream()
                .map(workload -> byPresenceAlone
                        ? alike.computeIfAbsent(
                                List.of(states.of(key, workload), states.closure(key, workload)),
                                _ -> judge(key, workload, counting))
                        : judge(key, workload, counting))
                .toList();
    }

    private DoorStanding judge(InterfaceKey key, String workload, List<CaseResult> counting) {
        Map<Case, CaseResult.Trial> trials = new LinkedHashMap<>();
        Set<Key> elsewhere = new HashSet<>();
        for (CaseResult result : counting) {
            if (result.concerns(workload)) {
                trials.put(result.tested(), result.in(workload));
                if (result.in(workload).outcome() == Outcome.NOT_RUN
                        && result.verdict().outcome().compareTo(Outcome.STALE) < 0) {
                    elsewhere.add(result.tested().key());
                }
            }
        }
        boolean contradicted =
                signsOn(key).stream().anyMatch(sign -> sign.scope().includes(workload));
        Presence presence = contradicted ? states.of(key, workload).contradicted() : states.of(key, workload);
        Decided decided = decisions.on(key, workload);
        StatusRules rules = new StatusRules(
                key,
                presence,
                decided,
                trials,
                elsewhere,
                contradicted,
                trials.isEmpty() ? List.of() : openParts(key, workload),
                taskDirectories,
                !authoritiesOf(key).isEmpty());
        Ruling ruling = rules.rule(Catalogue.roleOf(key) == Role.ASSUMED ? assumption(key) : "");
        if (Catalogue.roleOf(key) == Role.DEFENCE
                && ruling.status() == Status.UNEXAMINED
                && parts.stream().noneMatch(part -> Claimed.names(part, key))) {
            ruling = Ruling.of(
                    Status.UNEXAMINED,
                    "a further defence, which the claim does not need",
                    Role.DEFENCE.meaning(),
                    "Configuration that shows the defence in place.");
        }
        Cover cover = rules.cover();
        Map<Operation, Mechanism> stopping = new EnumMap<>(Operation.class);
        Stream.of(Operation.values())
                .forEach(operation ->
                        cover.against(operation).ifPresent(mechanism -> stopping.put(operation, mechanism)));
        Mechanism mechanism = ruling.status() == Status.HELD
                ? cover.holds().stream()
                        .min(Comparator.comparing(Hold::operation))
                        .orElseThrow()
                        .mechanism()
                : ruling.status() == Status.CLOSED && Catalogue.roleOf(key) == Role.DOOR
                        ? states.closure(key, workload).orElse(null)
                        : null;
        boolean planned = !trials.isEmpty()
                || namedByParts.contains(key)
                || decisions
                        .noteOn(key)
                        .filter(note -> decisions.concerns(note, workload))
                        .isPresent();
        return new DoorStanding(
                presence,
                ruling,
                decided.reachLeft(),
                Catalogue.protectionsOf(key, catalogue.surfaceOf(key), decided.reach()),
                decided.limited(),
                isNeed(key, presence, planned) || ruling.status() == Status.CROSSED,
                stopping,
                mechanism);
    }

    /** What only the plan names is a need too, unless it is a bare kind whose targets each answer for themselves. */
    private boolean isNeed(InterfaceKey key, Presence presence, boolean planned) {
        boolean unspoken = states.of(key).testimony().isEmpty();
        return presence.own() || (planned && (presence.state() == State.EXPOSED ? key.target() != null : unspoken));
    }

    private List<InterfaceKey> openParts(InterfaceKey key, String workload) {
        return (key.parsed() instanceof HostPath ? states.related(key, Relation.COVERS) : List.<InterfaceKey>of())
                .stream()
                        .filter(part -> states.of(part, workload).own()
                                && states.of(part, workload).state() == State.EXPOSED)
                        .filter(part -> !EnumSet.of(Status.HELD, Status.PERMITTED)
                                .contains(of(part, workload).ruling().status()))
                        .toList();
    }

    private String assumption(InterfaceKey key) {
        List<String> known = versionsOf(key);
        return known.isEmpty()
                ? "assumed to hold; its version is not known"
                : English.or(key.target(), "kernel") + " " + English.list(known) + " is assumed to hold";
    }

    private <T> void file(Map<InterfaceKey, List<T>> index, @Nullable InterfaceKey key, T value) {
        if (key != null) {
            index.computeIfAbsent(states.spelling(key), _ -> new ArrayList<>()).add(value);
        }
    }
}
