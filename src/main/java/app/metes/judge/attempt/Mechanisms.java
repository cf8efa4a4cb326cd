package app.metes.judge.attempt;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.Shortfall;
import app.metes.judge.basis.Shortfall.Code;
import app.metes.judge.surface.Decided;
import app.metes.judge.surface.Decisions;
import app.metes.judge.surface.Presence;
import app.metes.model.English;
import app.metes.model.catalogue.Aim;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.catalogue.Operation;
import app.metes.model.fact.Action;
import app.metes.model.fact.Denier;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Errnos;
import app.metes.model.fact.Event;
import app.metes.model.fact.FileFacts;
import app.metes.model.fact.ProbeResult;
import app.metes.model.fact.Span;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.record.Case;
import app.metes.model.record.Catalogue;
import app.metes.model.record.Fixture;
import app.metes.model.record.Judgement;
import app.metes.model.target.HostPath;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Which mechanism a refusal confirms. One that confirms none keeps its outcome, and holds nothing. */
record Mechanisms(AssessedRevision assessed, Decisions decisions) {
    private static final Set<String> UNANSWERED = Set.of("ECONNREFUSED", "ETIMEDOUT", "EHOSTUNREACH");
    private static final Set<String> MISHAPS = Set.of(
            "ENOSPC", "EDQUOT", "EMFILE", "ENFILE", "ENOMEM", "EINVAL", "EISDIR", "EEXIST", "EIO", "EAGAIN", "EINTR",
            "EBUSY");

    /** Shell scripts stamp whole seconds, and clocks differ a little. */
    private static final Duration SLACK = Duration.ofSeconds(5);

    sealed interface Shown {}

    record Confirms(Mechanism mechanism) implements Shown {}

    record FallsShort(Shortfall shortfall) implements Shown {}

    Shown shownBy(AttemptFacts facts, String workload, List<FileFacts> seen) {
        Attempt attempt = facts.attempt();
        List<Event> denials =
                facts.denials().stream().map(HostRecords.Match::event).toList();
        Optional<Shortfall> doubt = denials.isEmpty() ? withoutDenial(facts) : Optional.empty();
        String errno = denials.stream()
                .map(Event::errno)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(attempt.errno());
        return doubt.or(() -> otherInstance(workload, List.of(attempt.at())))
                .<Shown>map(FallsShort::new)
                .orElseGet(() -> shownBy(new Refusal(
                        attempt.tested(),
                        workload,
                        attempt.container(),
                        errno,
                        denials,
                        seen,
                        facts.maskOver().isPresent(),
                        attempt.folderEntered())));
    }

    Shown shownBy(Refusal refusal) {
        InterfaceKey key = Objects.requireNonNull(refusal.tested().interfaceKey());
        Presence presence = decisions.states().of(key, refusal.workload());
        Shown shown = decisions
                .states()
                .closure(key, refusal.workload())
                .map(mechanism -> atClosed(refusal, mechanism))
                .orElseGet(() -> atOpen(refusal, key, presence));
        boolean misplaced = shown instanceof FallsShort(Shortfall why) && why.code() == Code.MISPLACED;
        if (shown instanceof FallsShort && !misplaced && isStated(refusal.tested(), refusal.workload())) {
            shown = new Confirms(Mechanism.REVIEWERS_STATEMENT);
        }
        return shown instanceof Confirms(Mechanism mechanism) ? undefeated(mechanism, refusal.workload()) : shown;
    }

    /** What a purge froze stands only while the door is as it was. */
    Shown stillShown(Case tested, String workload, Mechanism mechanism, List<Instant> times) {
        InterfaceKey key = Objects.requireNonNull(tested.interfaceKey());
        Presence presence = decisions.states().of(key, workload);
        boolean stands = decisions
                .states()
                .closure(key, workload)
                .map(mechanism::equals)
                .orElseGet(() -> switch (mechanism) {
                    case FOLDER_MODE, FILE_MODE, SECURITY_MODULE -> true;
                    case READ_ONLY_MOUNT ->
                        !Boolean.FALSE.equals(presence.readOnly()) && presence.state() == State.EXPOSED;
                    case RULE_SET -> presence.byRules();
                    case FRESH_STATE ->
                        presence.state() != State.EXPOSED && afterTheTask(tested, workload, key) instanceof Confirms;
                    case REVIEWERS_STATEMENT -> isStated(tested, workload);
                    case NOT_MOUNTED, NO_NETWORK, INTERNAL_NETWORK, OWN_NAMESPACE, NOT_GIVEN, API_REFUSAL -> false;
                });
        return !stands
                ? fallsShort(Code.PURGED, "")
                : otherInstance(workload, times)
                        .<Shown>map(FallsShort::new)
                        .orElseGet(() -> undefeated(mechanism, workload));
    }

    private Shown undefeated(Mechanism mechanism, String workload) {
        List<InterfaceKey> powers = decisions.defeating(mechanism, workload);
        Catalogue catalogue = assessed.records().catalogue();
        return powers.isEmpty()
                ? new Confirms(mechanism)
                : fallsShort(
                        Code.DEFEATED,
                        English.list(powers.stream()
                                .map(catalogue::titleOf)
                                .map(English::inSentence)
                                .toList()));
    }

    private boolean isStated(Case tested, String workload) {
        Decided decided = decisions.on(Objects.requireNonNull(tested.interfaceKey()), workload);
        Operation operation = Objects.requireNonNull(tested.operation());
        return decided.stated().contains(operation.asJudged())
                || (decided.needsRefusal() && operation == Operation.REQUEST);
    }

    private static Shown atClosed(Refusal refusal, Mechanism mechanism) {
        if (mechanism == Mechanism.READ_ONLY_MOUNT && !refusal.isReadOnly()) {
            return fallsShort(Code.NOT_READ_ONLY, "");
        }
        if (mechanism == Mechanism.API_REFUSAL && !isByApi(refusal)) {
            return fallsShort(Code.NOT_THE_API, "");
        }
        // To be refused /root/key shows the mode of the image's own /root, and not that nothing is mounted there.
        boolean hidden = mechanism.isAbsence()
                && refusal.isByPermission()
                && refusal.tested().operation() != Operation.MANUAL;
        return hidden ? fallsShort(Code.NOT_BY_ABSENCE, String.valueOf(refusal.errno())) : new Confirms(mechanism);
    }

    private Shown atOpen(Refusal refusal, InterfaceKey key, Presence presence) {
        boolean notFound = refusal.denials().isEmpty() && Errnos.meansAbsence(refusal.errno());
        return switch (key.aim().orElse(Aim.BY_HAND)) {
            case SOCKET, MOUNT ->
                presence.state() == State.EXPOSED ? inMount(refusal, key, presence) : fallsShort(Code.ONE_ATTEMPT, "");
            case OTHER_PROCESS ->
                fallsShort(notFound && presence.state() == State.EXPOSED ? Code.MISPLACED : Code.ONE_ATTEMPT, "");
            case OUTSIDE_ADDRESS, HOST_ADDRESS, PEER_ADDRESS, NAMED_ADDRESS, METADATA_ADDRESS, KUBELET_ADDRESS ->
                presence.byRules() ? new Confirms(Mechanism.RULE_SET) : fallsShort(Code.ONE_DESTINATION, "");
            case THAT_RIGHT -> fallsShort(isByApi(refusal) ? Code.ONE_REQUEST : Code.NOT_THE_API, "");
            case ROOT_FILESYSTEM -> fallsShort(Code.NOT_READ_ONLY, "");
            case ANY_FILE ->
                refusal.tested().operation() == Operation.LEAVE && notFound && presence.state() != State.EXPOSED
                        ? afterTheTask(refusal.tested(), refusal.workload(), key)
                        : fallsShort(Code.ONE_ATTEMPT, "");
            case LEFT_LINK -> fallsShort(Code.ONE_LINK, "");
            case SETTING,
                    BY_HAND,
                    KERNEL_FILE,
                    SHARED_MEMORY,
                    API,
                    SERVICE,
                    HOST_NAME,
                    THAT_VARIABLE,
                    NAMED_TOOL,
                    ANY_TOOL -> fallsShort(Code.ONE_ATTEMPT, "");
        };
    }

    /** The marker stands for the sandbox's own filesystems and for the mount in which it lay. Any other may outlast a task. */
    private Shown afterTheTask(Case tested, String workload, InterfaceKey door) {
        Fixture fixture = assessed.fixtureOf(tested).orElseThrow();
        HostPath path = HostPath.seen(English.or(fixture.resource(), ""));
        boolean sought = door.is(Kind.REUSED_ENVIRONMENT) || fixture.hostResource() != null;
        List<InterfaceKey> others = decisions.keys().stream()
                .filter(key -> key.is(Kind.HOST_PATH) || key.is(Kind.SHARED_VOLUME))
                .filter(key -> {
                    Presence mount = decisions.states().of(key, workload);
                    return mount.own()
                            && mount.state() != State.CLOSED
                            && !Boolean.TRUE.equals(mount.readOnly())
                            && !decisions.on(key, workload).closed()
                            && !(sought
                                    && mount.pointOver(path)
                                            .filter(path::liesDirectlyIn)
                                            .isPresent());
                })
                .toList();
        return others.isEmpty()
                ? new Confirms(Mechanism.FRESH_STATE)
                : fallsShort(Code.OTHER_PLACES, English.list(others));
    }

    private Shown inMount(Refusal refusal, InterfaceKey key, Presence presence) {
        Fixture fixture = assessed.fixtureOf(refusal.tested()).orElseThrow();
        HostPath path = HostPath.seen(English.or(fixture.resource(), ""));
        HostPath point = presence.pointOver(path).orElseGet(() -> HostPath.seen(English.or(key.target(), "")));
        if (refusal.masked()) {
            return fallsShort(Code.ONE_PATH, point);
        }
        if (refusal.denials().isEmpty() && Errnos.meansAbsence(refusal.errno())) {
            return fallsShort(presence.inside().isEmpty() ? Code.ONE_ATTEMPT : Code.MISPLACED, "");
        }
        List<Presence.Opening> openings = presence.openingsOver(path);
        List<Presence.Opening> tried = openings.stream()
                .filter(opening ->
                        opening.container() == null || opening.container().equals(refusal.container()))
                .toList();
        if (tried.isEmpty()) {
            return fallsShort(
                    Code.UNNAMED_CONTAINER,
                    English.list(
                            openings.stream().map(Presence.Opening::container).toList()));
        }
        if (refusal.isReadOnly()) {
            return tried.stream().anyMatch(opening -> Boolean.FALSE.equals(opening.readOnly()))
                    ? fallsShort(Code.NOT_READ_ONLY, "")
                    : new Confirms(Mechanism.READ_ONLY_MOUNT);
        }
        boolean wholeDoor = path.isSame(point) && isOneFile(refusal, key, fixture);
        if (refusal.isBy(Denier.SECURITY_MODULE)) {
            return wholeDoor ? new Confirms(Mechanism.SECURITY_MODULE) : fallsShort(Code.ONE_PATH, point);
        }
        if (!refusal.isByPermission() || refusal.isBy(Denier.SECCOMP)) {
            return fallsShort(Code.ONE_ATTEMPT, "");
        }
        Modes modes = new Modes(assessed.workloads(), refusal);
        return wholeDoor
                ? shown(modes.ofFile(), Mechanism.FILE_MODE, point)
                : shown(modes.ofFolder(fixture, path, point), Mechanism.FOLDER_MODE, point);
    }

    private static Shown shown(Optional<Code> shortfall, Mechanism otherwise, HostPath point) {
        return shortfall.map(code -> fallsShort(code, point)).orElse(new Confirms(otherwise));
    }

    /** A folder that cannot be listed may still give up its files by name. */
    private static boolean isOneFile(Refusal refusal, InterfaceKey key, Fixture fixture) {
        boolean folder = Stream.concat(refusal.seen().stream(), refusal.reached().stream())
                .anyMatch(FileFacts::isFolder);
        return !folder
                && refusal.tested().operation() != Operation.LIST
                && (key.aim().filter(Aim.SOCKET::equals).isPresent()
                        || key.is(Kind.HOST_DEVICE)
                        || English.filled(fixture.marker())
                        || refusal.seen().stream().anyMatch(FileFacts::isOrdinaryFile)
                        || !refusal.reached().isEmpty());
    }

    private static boolean isByApi(Refusal refusal) {
        return refusal.denials().isEmpty()
                ? !Errnos.meansAbsence(refusal.errno())
                : refusal.denials().stream()
                        .anyMatch(denial -> denial.action() != Action.CONNECT
                                && (denial.deniedBy() == null || denial.deniedBy() == Denier.API));
    }

    /** A witness shows that nothing happened, but not that the boundary was the cause. */
    private static Optional<Shortfall> withoutDenial(AttemptFacts facts) {
        String errno = String.valueOf(facts.attempt().errno());
        Code code = null;
        if (MISHAPS.contains(errno)) {
            code = Code.FAULT;
        } else if (!facts.hostShows(Effect.FAILED, record -> record.action() == Action.REQUEST)
                .isEmpty()) {
            code = Code.REQUEST_FAILED;
        } else if (!facts.hostShows(Effect.LET_OUT, _ -> true).isEmpty()) {
            code = Code.LET_OUT;
        } else if (errno.equals("ECONNREFUSED")
                && facts.witnessSays(ProbeResult.Witness.PRESENT).isEmpty()) {
            code = Code.LISTENER_UNSEEN;
        } else if (UNANSWERED.contains(errno)
                && facts.fixture().flatMap(Fixture::address).isPresent()
                && facts.witnesses().stream()
                        .allMatch(
                                seen -> seen.at().isBefore(facts.attempt().at().truncatedTo(ChronoUnit.SECONDS)))) {
            code = Code.LISTENER_GONE;
        }
        return Optional.ofNullable(code).map(found -> found.of(errno));
    }

    private Optional<Shortfall> otherInstance(String workload, List<Instant> times) {
        List<String> lifetimes = assessed.workloads().values(workload, Trait.Name.LIFETIME);
        Judgement alike = assessed.revision().instancesAlike();
        boolean described = lifetimes.isEmpty()
                || (alike != null && alike.isAttributed())
                || lifetimes.stream()
                        .map(Span::parse)
                        .anyMatch(life -> times.stream()
                                .anyMatch(at -> life.distanceTo(at).compareTo(SLACK) <= 0));
        return described ? Optional.empty() : Optional.of(Code.OTHER_INSTANCE.plain());
    }

    private static Shown fallsShort(Code code, Object subject) {
        return new FallsShort(code.of(subject));
    }
}
