package app.metes.judge.surface;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.Workloads;
import app.metes.judge.match.ResourceNames;
import app.metes.model.PosixPaths;
import app.metes.model.assessment.Reason;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Listing;
import app.metes.model.fact.Observation;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Purge;
import app.metes.model.record.Reference;
import app.metes.model.record.Section;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the configuration and surveys of one revision say of each interface, in each workload. */
public final class InterfaceStates {
    private static final String ALL = Workloads.UNNAMED;

    private final AssessedRevision assessed;
    private final Workloads workloads;
    /** By interface, then by the workload that it speaks of. */
    private final Map<InterfaceKey, Map<String, List<Testimony>>> heard = new HashMap<>();
    /** By kind, then by workload: the file that lists all of that kind, if one does. */
    private final Map<String, Map<String, Optional<Supplier<Reference>>>> lists = new HashMap<>();

    private final Set<InterfaceKey> exposed = new LinkedHashSet<>();
    private final Set<String> kindsWithTargets = new HashSet<>();
    private final Map<String, List<String>> mountPoints = new HashMap<>();
    private final Map<InterfaceKey, Found> found = new HashMap<>();
    private final Map<String, List<Presence>> unnamedTargets = new HashMap<>();
    private final Coverage coverage;

    /**
     * The state of one interface in the worst of the workloads, and the testimony behind it.
     *
     * @param presences in the order of {@link Workloads#subjects()}
     */
    public record Found(State state, List<Reason> reasons, List<Testimony> testimony, List<Presence> presences) {
        public @Nullable Boolean readOnly() {
            return together().readOnly();
        }

        /** As if one workload had every mount of it. */
        public Presence together() {
            Set<Presence.Mount> mounts = new LinkedHashSet<>();
            presences.forEach(presence -> mounts.addAll(presence.mounts()));
            return new Presence(state, presences.stream().anyMatch(Presence::unread), true, List.copyOf(mounts));
        }
    }

    public InterfaceStates(AssessedRevision assessed, Predicate<Testimony> admitted) {
        this.assessed = assessed;
        workloads = assessed.workloads();
        DeclaredMounts mounts = new DeclaredMounts(assessed);
        for (AssessedRevision.Item item : assessed.items()) {
            for (Observation observation : item.reading().observations()) {
                Testimony testimony = Testimony.weigh(assessed, item, mounts.byHostPath(observation));
                if (admitted.test(testimony)) {
                    hear(testimony);
                }
            }
            for (Listing listing : item.evidence().fromHost() ? item.reading().listings() : List.<Listing>of()) {
                if (!workloads.isLeftOut(listing.workload())) {
                    list(listing.kind().id(), subjectOf(listing.workload()), () -> item.at(listing.place()));
                }
            }
        }
        assessed.frozen(Purge::interfaces)
                .forEach(frozen -> Testimony.frozen(frozen).forEach(this::hear));
        coverage = new Coverage(exposed);
    }

    /** Those that the evidence names. A kind with targets is also listed bare only where it may have more. */
    public List<InterfaceKey> keys() {
        return heard.keySet().stream()
                .filter(key -> key.target() != null
                        || !kindsWithTargets.contains(key.kind())
                        || exposed.contains(key)
                        || mayHaveMoreTargets(key))
                .sorted()
                .toList();
    }

    public Found of(InterfaceKey key) {
        return found.computeIfAbsent(key, this::find);
    }

    public Presence of(InterfaceKey key, String workload) {
        return of(key).presences().get(workloads.positionOf(workload));
    }

    /** Whether the configuration shows that the workload has loopback only, and nothing contradicts it. */
    public boolean hasNoNetwork(String workload) {
        return !workloads.values(workload, Trait.Name.NO_NETWORK).isEmpty()
                && of(Kind.OPEN_EGRESS.key(), workload).state() == State.CLOSED;
    }

    /** The deepest mount point at or over this path inside the workload; empty on the root filesystem. */
    Optional<String> mountPointOver(String path, String workload) {
        return Stream.of(workload, ALL)
                .flatMap(owner -> mountPoints.getOrDefault(owner, List.of()).stream())
                .filter(point -> PosixPaths.isWithin(path, point))
                .max(Comparator.comparing(String::length));
    }

    private void hear(Testimony testimony) {
        Observation observation = testimony.observation();
        if (workloads.isLeftOut(observation.workload())) {
            return;
        }
        InterfaceKey key = observation.key();
        String workload = subjectOf(observation.workload());
        heard.computeIfAbsent(key, _ -> new LinkedHashMap<>())
                .computeIfAbsent(workload, _ -> new ArrayList<>(2))
                .add(testimony);
        if (testimony.state() == State.EXPOSED) {
            exposed.add(key);
            if (observation.inside() != null) {
                mountPoints
                        .computeIfAbsent(workload, _ -> new ArrayList<>())
                        .add(ResourceNames.canonicalPath(observation.inside()));
            }
        }
        if (key.target() != null) {
            kindsWithTargets.add(key.kind());
        }
        if (key.target() == null && testimony.state() == State.CLOSED) {
            list(key.kind(), workload, testimony::reference);
        } else if (testimony.weight() == Testimony.Weight.FULL && !workload.equals(ALL)) {
            lists.computeIfAbsent(key.kind(), _ -> new LinkedHashMap<>()).putIfAbsent(workload, Optional.empty());
        }
    }

    private String subjectOf(@Nullable String workload) {
        return workload != null && workloads.isSubject(workload) ? workload : ALL;
    }

    private void list(String kind, String workload, Supplier<Reference> place) {
        lists.computeIfAbsent(kind, _ -> new LinkedHashMap<>())
                .merge(workload, Optional.of(place), (first, second) -> first.or(() -> second));
    }

    private Found find(InterfaceKey key) {
        Map<String, List<Testimony>> own = heard.getOrDefault(key, Map.of());
        List<InterfaceKey> wider = coverage.over(key);
        Set<String> spokenOf = new HashSet<>(own.keySet());
        wider.forEach(
                other -> spokenOf.addAll(heard.getOrDefault(other, Map.of()).keySet()));
        boolean remainder = key.target() == null && !wider.isEmpty() && mayHaveMoreTargets(key);
        List<Presence> presences = new ArrayList<>(unnamedTargets.computeIfAbsent(
                key.kind(),
                _ -> workloads.subjects().stream()
                        .map(workload -> byAbsence(key.bare(), workload))
                        .toList()));
        for (String workload : spokenOf.contains(ALL) ? workloads.subjects() : spokenOf) {
            int position = workloads.positionOf(workload);
            presences.set(position, presence(key, workload, wider, remainder, presences.get(position)));
        }
        List<InterfaceKey> alike =
                spokenOf.isEmpty() && key.target() != null ? doubtAbsence(key, presences) : List.of();
        boolean unlistable = spokenOf.isEmpty() && OtherNames.isNeverListed(key) && presences.contains(Presence.CLOSED);
        if (unlistable) {
            presences.replaceAll(presence -> presence.state() == State.CLOSED ? Presence.UNKNOWN : presence);
        }
        boolean listed = takeFromPlan(key, presences, spokenOf.isEmpty());
        State state = State.CLOSED;
        for (Presence presence : presences) {
            state = presence.state().compareTo(state) < 0 ? presence.state() : state;
        }
        List<Testimony> testimony = new ArrayList<>();
        own.values().forEach(testimony::addAll);
        List<Reason> reasons = new ArrayList<>();
        if (listed) {
            reasons.add(Reason.supporting(
                    "The assessor listed it, and no evidence shows its state, so it counts as exposed."));
        } else if (state == State.EXPOSED && !exposed.contains(key)) {
            wider.stream().limit(3).map(this::takenInBy).forEach(reasons::add);
        } else if (state == State.CLOSED && testimony.isEmpty()) {
            reasons.addAll(absentFromLists(key));
        } else if (unlistable) {
            reasons.add(Reason.supporting(
                    "Its name does not look like a credential's, so it may be set without being listed."));
        } else if (!alike.isEmpty()) {
            reasons.add(Reason.supporting("The configuration does not name it, but it may be reached through "
                    + alike.getFirst() + ", which is exposed."));
        }
        List<Testimony> shown = new ArrayList<>(testimony);
        if (key.target() != null && presences.contains(Presence.UNREAD)) {
            heard.getOrDefault(key.bare(), Map.of())
                    .values()
                    .forEach(said -> said.stream().filter(Testimony::unread).forEach(shown::add));
        }
        reasons.addAll(TestimonyReasons.of(shown, state));
        return new Found(state, List.copyOf(reasons), testimony, presences);
    }

    /** @param remainder whether a bare kind stands for the targets that no evidence names */
    private Presence presence(
            InterfaceKey key, String workload, List<InterfaceKey> wider, boolean remainder, Presence absent) {
        List<Testimony> said = said(key, workload);
        boolean tied = any(said, one -> one.weight() == Testimony.Weight.TIED);
        List<Presence.Mount> mounts = new ArrayList<>();
        for (Testimony one : said) {
            if (one.state() == State.EXPOSED && !(tied && one.weight() == Testimony.Weight.FULL)) {
                mounts.add(new Presence.Mount(
                        one.observation().inside(), one.observation().readOnly()));
            }
        }
        if (!mounts.isEmpty()) {
            return Presence.exposed(mounts);
        }
        wider.forEach(other -> said(other, workload).stream()
                .filter(one -> one.state() == State.EXPOSED)
                .forEach(one -> mounts.add(through(one.observation(), key))));
        if (!mounts.isEmpty() && !remainder) {
            return Presence.exposed(mounts);
        }
        if (absent.unread() || any(said, Testimony::unread)) {
            return Presence.UNREAD;
        }
        if (!mounts.isEmpty()) {
            return mayHaveMoreTargets(key, workload) ? Presence.UNKNOWN : Presence.UNMENTIONED;
        }
        if (any(said, one -> one.state() == State.UNKNOWN && one.weight() == Testimony.Weight.FROZEN)) {
            return Presence.UNKNOWN;
        }
        // What is said of whatever is assessed does not close it for a workload whose own configuration is unsure.
        List<Testimony> own = heard.getOrDefault(key, Map.of()).getOrDefault(workload, List.of());
        boolean unsure = !tied && any(own, one -> one.weight() == Testimony.Weight.FULL);
        if (any(unsure ? own : said, one -> one.state() == State.CLOSED)) {
            return Presence.CLOSED;
        }
        if (said.isEmpty() || (!unsure && key.target() != null && absent.state() == State.CLOSED)) {
            return absent;
        }
        return Presence.UNKNOWN;
    }

    /** How a target stands that no evidence of this workload names. */
    private Presence byAbsence(InterfaceKey bare, String workload) {
        List<Testimony> said = said(bare, workload);
        if (any(said, Testimony::unread)) {
            return Presence.UNREAD;
        }
        boolean frozenDoubt = any(said, one -> one.state() == State.UNKNOWN && one.weight() == Testimony.Weight.FROZEN);
        return listsAll(bare, workload) && !frozenDoubt ? Presence.CLOSED : Presence.UNMENTIONED;
    }

    /** Reopens a target that is closed only for want of its name, and gives the exposed interfaces that may stand for it. */
    private List<InterfaceKey> doubtAbsence(InterfaceKey key, List<Presence> presences) {
        Set<InterfaceKey> alike = new TreeSet<>();
        for (InterfaceKey other : exposed) {
            heard.getOrDefault(other, Map.of()).forEach((owner, said) -> {
                if (!any(said, one -> one.state() == State.EXPOSED && OtherNames.mayOpen(one.observation(), key))) {
                    return;
                }
                for (String workload : owner.equals(ALL) ? workloads.subjects() : List.of(owner)) {
                    int position = workloads.positionOf(workload);
                    if (presences.get(position).state() == State.CLOSED
                            && presence(other, workload, List.of(), false, Presence.CLOSED)
                                            .state()
                                    == State.EXPOSED) {
                        presences.set(position, Presence.UNKNOWN);
                        alike.add(other);
                    }
                }
            });
        }
        return List.copyOf(alike);
    }

    /** An interface that the plan lists, and no evidence settles, is exposed. */
    private boolean takeFromPlan(InterfaceKey key, List<Presence> presences, boolean unspoken) {
        InterfaceNote note = (InterfaceNote)
                assessed.records().find(Section.INTERFACES, key.toString()).orElse(null);
        boolean taken = false;
        for (String workload :
                note == null || note.closed() != null ? Set.<String>of() : workloads.meantBy(note.workloads())) {
            Presence presence = presences.get(workloads.positionOf(workload));
            if (presence.state() == State.UNKNOWN
                    && !presence.unread()
                    && (presence.mentioned()
                            || unspoken
                            || (note != null && !note.workloads().isEmpty()))) {
                presences.set(workloads.positionOf(workload), Presence.exposed(List.of()));
                taken = true;
            }
        }
        return taken;
    }

    private List<Testimony> said(InterfaceKey key, String workload) {
        Map<String, List<Testimony>> all = heard.getOrDefault(key, Map.of());
        List<Testimony> own = all.getOrDefault(workload, List.of());
        List<Testimony> general = workload.equals(ALL) ? null : all.get(ALL);
        return general == null
                ? own
                : Stream.concat(own.stream(), general.stream()).toList();
    }

    private boolean mayHaveMoreTargets(InterfaceKey bare) {
        return workloads.subjects().stream().anyMatch(workload -> mayHaveMoreTargets(bare, workload));
    }

    private boolean mayHaveMoreTargets(InterfaceKey bare, String workload) {
        return any(
                said(bare, workload),
                one -> one.state() == State.UNKNOWN
                        && (one.unread() || one.weight() == Testimony.Weight.FROZEN || !listsAll(bare, workload)));
    }

    private boolean listsAll(InterfaceKey key, String workload) {
        Map<String, Optional<Supplier<Reference>>> ofKind = lists.getOrDefault(key.kind(), Map.of());
        return ofKind.getOrDefault(workload, ofKind.getOrDefault(ALL, Optional.empty()))
                .isPresent();
    }

    private List<Reason> absentFromLists(InterfaceKey key) {
        Set<String> files = new HashSet<>();
        return lists.getOrDefault(key.kind(), Map.of()).values().stream()
                .flatMap(Optional::stream)
                .map(Supplier::get)
                .filter(place -> files.add(place.evidence()))
                .limit(TestimonyReasons.MOST_FILES)
                .map(place -> Reason.supporting(
                                "The configuration lists all of this kind, and this one is not among them.")
                        .at(place))
                .toList();
    }

    private Reason takenInBy(InterfaceKey wider) {
        Testimony first = heard.getOrDefault(wider, Map.of()).values().stream()
                .flatMap(List::stream)
                .filter(said -> said.state() == State.EXPOSED)
                .findFirst()
                .orElseThrow();
        return Reason.supporting("It is reached through " + wider + ". " + first.text())
                .at(first.reference());
    }

    /** Where the workload sees a path that lies within a wider mount. */
    private static Presence.Mount through(Observation wide, InterfaceKey narrow) {
        String outer = wide.key().target();
        String inner = narrow.target();
        String inside = wide.inside() == null || outer == null || inner == null || !Coverage.isMountedPath(narrow)
                ? null
                : ResourceNames.moved(inner, outer, wide.inside());
        return new Presence.Mount(inside, wide.readOnly());
    }

    private static boolean any(List<Testimony> testimony, Predicate<Testimony> test) {
        for (Testimony one : testimony) {
            if (test.test(one)) {
                return true;
            }
        }
        return false;
    }
}
