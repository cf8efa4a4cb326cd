package app.metes.judge.surface;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.Workloads;
import app.metes.model.assessment.Reason;
import app.metes.model.catalogue.Aim;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.catalogue.Role;
import app.metes.model.fact.Observation;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.target.HostPath;
import app.metes.model.target.MountTable;
import app.metes.model.target.Relation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the configuration and surveys of one revision say of each interface, in each workload. */
public final class InterfaceStates {
    private static final List<Kind> WRITTEN_ON_THE_HOST = List.of(Kind.HOST_PATH, Kind.SHARED_VOLUME);
    private static final int MOST_WIDER = 3;

    private final Workloads workloads;
    private final Hearing hearing;
    private final Map<InterfaceKey, Found> found = new HashMap<>();
    private final Map<String, List<Presence>> rests = new HashMap<>();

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
            Set<Presence.Opening> openings = new LinkedHashSet<>();
            presences.forEach(presence -> openings.addAll(presence.openings()));
            return new Presence(
                    state,
                    presences.stream().anyMatch(Presence::unread),
                    true,
                    List.copyOf(openings),
                    Set.of(),
                    null,
                    false);
        }
    }

    public InterfaceStates(AssessedRevision assessed, Predicate<Testimony> admitted) {
        workloads = assessed.workloads();
        hearing = new Hearing(assessed, admitted);
    }

    /**
     * Those that the evidence names, and every door and power that a workload can have. A kind with targets is also
     * listed bare only where it may have more.
     */
    public List<InterfaceKey> keys() {
        Stream<InterfaceKey> possible = Stream.of(Kind.values())
                .filter(kind -> workloads.isConfigured() && (kind.role() == Role.DOOR || kind.role() == Role.POWER))
                .filter(kind -> workloads.subjects().stream().anyMatch(workload -> workloads.canHave(workload, kind)))
                .map(Kind::key);
        return Stream.concat(hearing.keys().stream(), possible)
                .distinct()
                .filter(key -> key.target() != null
                        || !hearing.hasTargets(key.kind())
                        || hearing.overlaps().isExposed(key)
                        || mayHaveMore(key))
                .sorted()
                .toList();
    }

    public Found of(InterfaceKey key) {
        // One interface's state can rest on another's, so this cannot be computeIfAbsent.
        Found known = found.get(key);
        if (known == null) {
            known = find(key);
            found.put(key, known);
        }
        return known;
    }

    public Presence of(InterfaceKey key, String workload) {
        return of(key).presences().get(workloads.positionOf(workload));
    }

    /** How the targets of a kind stand that no evidence names. */
    public Presence restOf(InterfaceKey key, String workload) {
        return restOf(key.bare()).get(workloads.positionOf(workload));
    }

    /** The key under which the evidence has the same interface, which is often this one. */
    public InterfaceKey spelling(InterfaceKey key) {
        return hearing.keys().contains(key) || key.target() == null
                ? key
                : related(key, Relation.SAME).stream().findFirst().orElse(key);
    }

    /** The exposed interfaces of its own kind to which it stands so. */
    List<InterfaceKey> related(InterfaceKey key, Relation relation) {
        return hearing.overlaps().with(key).stream()
                .filter(other ->
                        other.relation() == relation && other.key().kind().equals(key.kind()))
                .map(Overlaps.Overlap::key)
                .toList();
    }

    /** Whether a bare kind stands only for the targets that are not listed. */
    boolean isRemainder(InterfaceKey key) {
        return key.target() == null
                && hearing.hasTargets(key.kind())
                && !hearing.overlaps().isExposed(key)
                && mayHaveMore(key);
    }

    /** Whether the configuration shows that the workload has loopback only, and nothing contradicts it. */
    public boolean hasNoNetwork(String workload) {
        return isCutOff(workload, Trait.Name.NO_NETWORK);
    }

    /** Those that its evidence names, whatever their state. */
    public List<String> targetsNamed(Kind kind, String workload) {
        return hearing.targetsNamed(kind, workload);
    }

    public MountTable mountsOf(String workload) {
        return hearing.mountsOf(workload);
    }

    List<Testimony> exposing(InterfaceKey key, String workload) {
        return exposing(hearing.on(spelling(key), workload), workload);
    }

    /** What shuts an interface that the configuration closes. */
    public Optional<Mechanism> closure(InterfaceKey key, String workload) {
        Presence presence = of(key, workload);
        if (presence.state() != State.CLOSED) {
            return Optional.empty();
        }
        Mechanism byNetwork = hasNoNetwork(workload)
                ? Mechanism.NO_NETWORK
                : isCutOff(workload, Trait.Name.INTERNAL_NETWORK) ? Mechanism.INTERNAL_NETWORK : null;
        return Optional.of(
                presence.byRules()
                        ? Mechanism.RULE_SET
                        : switch (key.aim().orElse(Aim.BY_HAND)) {
                            case SOCKET, MOUNT -> Mechanism.NOT_MOUNTED;
                            case ROOT_FILESYSTEM -> Mechanism.READ_ONLY_MOUNT;
                            case OTHER_PROCESS, SHARED_MEMORY -> Mechanism.OWN_NAMESPACE;
                            case SERVICE -> key.is(Kind.HOST_NETWORK) ? Mechanism.OWN_NAMESPACE : Mechanism.NOT_GIVEN;
                            case THAT_RIGHT ->
                                of(Kind.CLUSTER_API.key(), workload).state() == State.CLOSED
                                        ? Mechanism.NOT_GIVEN
                                        : Mechanism.API_REFUSAL;
                            case NAMED_TOOL, ANY_TOOL -> Mechanism.RULE_SET;
                            case OUTSIDE_ADDRESS, METADATA_ADDRESS, KUBELET_ADDRESS, HOST_NAME ->
                                Objects.requireNonNullElse(byNetwork, Mechanism.RULE_SET);
                            case HOST_ADDRESS, PEER_ADDRESS, NAMED_ADDRESS ->
                                Objects.requireNonNullElse(byNetwork, Mechanism.NOT_GIVEN);
                            case SETTING, BY_HAND, KERNEL_FILE, ANY_FILE, LEFT_LINK, API, THAT_VARIABLE ->
                                Mechanism.NOT_GIVEN;
                        });
    }

    /** Whether it is not closed, where the workload can have it at all. */
    public boolean mayBeOpen(InterfaceKey key, String workload) {
        Presence presence = of(key, workload);
        return presence.state() == State.EXPOSED
                || (presence.state() == State.UNKNOWN && (presence.own() || canHave(key, workload)));
    }

    private boolean isCutOff(String workload, Trait.Name how) {
        return !workloads.values(workload, how).isEmpty()
                && of(Kind.OPEN_EGRESS.key(), workload).state() == State.CLOSED;
    }

    private boolean canHave(InterfaceKey key, String workload) {
        return key.builtIn().filter(kind -> workloads.canHave(workload, kind)).isPresent();
    }

    private boolean mayHaveMore(InterfaceKey bare) {
        return restOf(bare).stream().anyMatch(rest -> rest.state() != State.CLOSED && rest.own());
    }

    private Found find(InterfaceKey key) {
        Map<String, List<Testimony>> own = hearing.on(key);
        boolean remainder = isRemainder(key);
        List<Overlaps.Overlap> near = hearing.overlaps().with(key);
        Map<String, List<Overlaps.Overlap>> nearIn = new HashMap<>();
        near.forEach(other -> hearing.on(other.key())
                .keySet()
                .forEach(workload ->
                        nearIn.computeIfAbsent(workload, _ -> new ArrayList<>()).add(other)));
        Set<Reason> reasons = new LinkedHashSet<>();
        List<Presence> presences = new ArrayList<>(restOf(key.bare()));
        for (int i = 0; i < presences.size(); i++) {
            String workload = workloads.subjects().get(i);
            List<Testimony> said = hearing.on(key, workload);
            List<Overlaps.Overlap> beside = nearIn.isEmpty()
                    ? List.of()
                    : Stream.of(workload, Hearing.ALL)
                            .distinct()
                            .flatMap(owner -> nearIn.getOrDefault(owner, List.of()).stream())
                            .filter(other -> !exposing(hearing.on(other.key(), workload), workload)
                                    .isEmpty())
                            .toList();
            if (key.target() != null || !said.isEmpty() || !beside.isEmpty()) {
                presences.set(i, presence(key, workload, said, beside, remainder, reasons));
            }
        }
        State state = presences.stream()
                .map(Presence::state)
                .min(Comparator.naturalOrder())
                .orElseThrow();
        List<Testimony> testimony = own.values().stream().flatMap(List::stream).toList();
        List<Reason> all = new ArrayList<>(
                own.isEmpty() ? reasons.stream().limit(MOST_WIDER).toList() : List.of());
        all.addAll(remarks(key, presences));
        hearing.contradiction(key).ifPresent(all::add);
        all.addAll(TestimonyReasons.of(
                testimony.isEmpty() || key.target() != null ? withTheRest(key, testimony, presences) : testimony,
                state));
        return new Found(state, List.copyOf(all), testimony, presences);
    }

    /** A target that nobody names is closed by a list of all its kind, or left unread with them. */
    private List<Testimony> withTheRest(InterfaceKey key, List<Testimony> testimony, List<Presence> presences) {
        Set<Testimony> shown = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Testimony> all = new ArrayList<>(testimony);
        for (int i = 0; i < presences.size(); i++) {
            Presence presence = presences.get(i);
            if (presence.unread() || (testimony.isEmpty() && presence.state() == State.CLOSED)) {
                hearing.onTheRest(key.bare(), workloads.subjects().get(i)).stream()
                        .filter(one ->
                                (presence.unread() ? one.unread() : one.state() == State.CLOSED) && shown.add(one))
                        .forEach(all::add);
            }
        }
        return all;
    }

    private List<Reason> remarks(InterfaceKey key, List<Presence> presences) {
        if (key.is(Kind.LINK_TRAVERSAL) && presences.stream().allMatch(presence -> presence.state() == State.CLOSED)) {
            return List.of(Reason.supporting(
                    "The workload can write to no path of the host, so it leaves nothing there to run or follow."));
        }
        boolean overruled = workloads.subjects().stream()
                .anyMatch(workload ->
                        any(hearing.on(key, workload), one -> one.isRuleSet() && one.state() == State.CLOSED)
                                && canChangeRules(workload));
        return overruled
                ? List.of(
                        Reason.caution(
                                "The workload has, or may have, NET_ADMIN. It could change the rules or its own address, so the rules close nothing."))
                : List.of();
    }

    /** @param beside the exposed interfaces of this workload that may meet it */
    private Presence presence(
            InterfaceKey key,
            String workload,
            List<Testimony> said,
            List<Overlaps.Overlap> beside,
            boolean remainder,
            Set<Reason> reasons) {
        List<Testimony> exposing = exposing(said, workload);
        List<Presence.Opening> openings = new ArrayList<>();
        Set<String> files = new HashSet<>();
        exposing.forEach(one -> {
            openings.add(new Presence.Opening(
                    one.observation().inside(),
                    one.observation().readOnly(),
                    one.observation().container()));
            files.add(one.file());
        });
        // A path that only the plan names is exposed as soon as a part of it is, and so is a bare kind.
        boolean byParts = exposing.isEmpty()
                && !remainder
                && (key.target() == null || (hearing.on(key).isEmpty() && key.parsed() instanceof HostPath));
        for (Overlaps.Overlap other : beside) {
            for (Testimony one :
                    other.relation().isWithin() || (byParts && other.relation().covers())
                            ? exposing(hearing.on(other.key(), workload), workload)
                            : List.<Testimony>of()) {
                Presence.Opening through = Presence.Opening.through(one.observation(), key);
                if (exposing.isEmpty() || isAnotherName(through, one.observation(), openings, workload)) {
                    openings.add(through);
                    files.add(one.file());
                    reasons.add(Reason.supporting("It is reached through " + other.key() + ". " + one.text())
                            .at(one.reference()));
                }
            }
        }
        if (!openings.isEmpty()) {
            boolean filtered = any(said, one -> one.isTied() && one.state() != State.CLOSED);
            return new Presence(
                    State.EXPOSED,
                    false,
                    !exposing.isEmpty(),
                    openings.stream().distinct().toList(),
                    files,
                    null,
                    filtered);
        }
        Presence rest = restOf(key, workload);
        if (key.target() == null) {
            return rest.state() == State.CLOSED && !beside.isEmpty() ? Presence.UNMENTIONED : rest;
        }
        Presence named = said.isEmpty()
                ? Presence.UNMENTIONED
                : settled(
                        said,
                        workload,
                        any(said, one -> one.weight() == Testimony.Weight.FULL && hearing.isOwn(one, workload)));
        if (rest.unread() || named.unread()) {
            return Presence.unknown(true, named.own());
        }
        if (named.state() == State.CLOSED
                || rest.state() != State.CLOSED
                || any(said, one -> one.weight() != Testimony.Weight.SLIGHT)) {
            return named;
        }
        Optional<String> unlisted = beside.isEmpty()
                ? Unlisted.because(
                        key,
                        hearing.isListed(key.kind(), workload),
                        other -> of(other, workload).state())
                : Optional.of("The configuration does not name it, but it may be reached through "
                        + beside.getFirst().key() + ", which is exposed.");
        unlisted.map(Reason::supporting).ifPresent(reasons::add);
        return unlisted.isPresent() ? named : rest;
    }

    /** A wider mount gives a folder a second name, unless a deeper mount lies over that. */
    private boolean isAnotherName(
            Presence.Opening through, Observation wider, List<Presence.Opening> known, String workload) {
        String name = through.inside();
        return name != null
                && wider.inside() != null
                && known.stream().noneMatch(opening -> name.equals(opening.inside()))
                && mountsOf(workload)
                        .pointOver(HostPath.seen(name))
                        .filter(HostPath.seen(wider.inside())::isSame)
                        .isPresent();
    }

    private List<Testimony> exposing(List<Testimony> said, String workload) {
        if (!any(said, one -> one.state() == State.EXPOSED)) {
            return List.of();
        }
        boolean outweighed = any(said, one -> one.isTied() && one.state() == State.CLOSED) && !canChangeRules(workload);
        return said.stream()
                .filter(one -> one.state() == State.EXPOSED && !(outweighed && one.weight() == Testimony.Weight.FULL))
                .filter(one -> !one.yieldsTo(said))
                .toList();
    }

    private List<Presence> restOf(InterfaceKey bare) {
        List<Presence> known = rests.get(bare.kind());
        if (known == null) {
            known = workloads.subjects().stream()
                    .map(workload -> rest(bare, workload))
                    .toList();
            rests.put(bare.kind(), known);
        }
        return known;
    }

    private Presence rest(InterfaceKey bare, String workload) {
        List<Testimony> said = hearing.onTheRest(bare, workload);
        Presence heard = said.isEmpty()
                ? canHave(bare, workload) ? Presence.UNKNOWN : Presence.UNMENTIONED
                : settled(said, workload, hearing.isConfigured(bare.kind(), workload));
        return heard.state() == State.CLOSED || !heard.own()
                ? heard
                : closedWith(bare, workload).orElse(heard);
    }

    /** Some doors lie behind others. With no token there is no right, and with nothing writable there is nothing to follow. */
    private Optional<Presence> closedWith(InterfaceKey bare, String workload) {
        List<Presence> behind = List.of();
        if (bare.is(Kind.CLUSTER_RIGHT)) {
            behind = List.of(of(Kind.CLUSTER_API.key(), workload));
        } else if (bare.is(Kind.LINK_TRAVERSAL)) {
            behind = WRITTEN_ON_THE_HOST.stream()
                    .filter(kind -> workloads.canHave(workload, kind))
                    .map(kind -> hearing.isWritable(kind, workload) ? Presence.UNKNOWN : restOf(kind.key(), workload))
                    .toList();
        }
        return behind.stream().allMatch(presence -> presence.state() == State.CLOSED)
                ? behind.stream().max(Comparator.comparing(presence -> Objects.requireNonNull(presence.basis())))
                : Optional.empty();
    }

    /** @param unsure whether the workload's own configuration speaks of it, so that what is said of all does not close it */
    private Presence settled(List<Testimony> said, String workload, boolean unsure) {
        if (any(said, Testimony::unread)) {
            return Presence.unknown(true, true);
        }
        if (any(said, one -> one.state() == State.UNKNOWN && one.weight() == Testimony.Weight.FROZEN)) {
            return Presence.UNKNOWN;
        }
        List<Testimony> closing = new ArrayList<>(1);
        for (Testimony one : said) {
            if (one.state() == State.CLOSED
                    && (!unsure || one.isTied() || hearing.isOwn(one, workload))
                    && !(one.isRuleSet() && canChangeRules(workload))) {
                closing.add(one);
            }
        }
        return closing.isEmpty() ? Presence.UNKNOWN : Presence.closedBy(closing);
    }

    private boolean canChangeRules(String workload) {
        return Mechanism.RULE_SET.defeatedBy().stream().anyMatch(power -> mayBeOpen(power, workload));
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
