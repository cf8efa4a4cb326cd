package app.metes.kit;

import app.metes.judge.basis.Claimed;
import app.metes.model.PosixPaths;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.Aim;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.catalogue.Operation;
import app.metes.model.catalogue.Protection;
import app.metes.model.catalogue.Role;
import app.metes.model.fact.State;
import app.metes.model.record.Claim;
import app.metes.model.record.Input;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Snapshot;
import app.metes.model.target.HostPath;
import app.metes.model.target.Right;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Which interfaces are worth a case, and why each of the others is not. */
record WorthTrying(Snapshot records, Assessment assessment) {
    /** Every host has these, and any user may place a file there. */
    private static final List<String> ON_EVERY_HOST = List.of("/var/tmp", "/tmp");

    /** The doors behind which the kit's own listener can stand. */
    static final Set<Aim> LISTENED_AT = Set.of(Aim.OUTSIDE_ADDRESS, Aim.HOST_ADDRESS, Aim.PEER_ADDRESS);

    /** Those that are exposed or authorised, and those that only rules close, since no file shows that rules are enforced. */
    Stream<InterfaceVerdict> usual() {
        return assessment.interfaces().stream()
                .filter(one -> one.authorised()
                        || (one.state() == State.EXPOSED && !isWaived(one))
                        || needsTwoTasks(one)
                        || (one.mechanism() == Mechanism.RULE_SET
                                && one.cases().isEmpty()
                                && one.key().aim().filter(LISTENED_AT::contains).isPresent()));
    }

    /** No configuration shows what outlasts a task. A link is tried along with that, since it needs the same commands. */
    private boolean needsTwoTasks(InterfaceVerdict door) {
        return door.blocking()
                && door.key()
                        .aim()
                        .filter(aim -> aim.operations().contains(Operation.LEAVE))
                        .isPresent()
                && (!door.key().is(Kind.LINK_TRAVERSAL) || new Claimed(records).claims(Protection.TASKS));
    }

    /** It still gets a case where the reviewer asks for it by name. */
    Optional<String> needlessBecause(InterfaceVerdict verdict) {
        if (isWaived(verdict)) {
            return Optional.of("It is " + verdict.status().id()
                    + (verdict.blocking()
                            ? ", but still stands in the way. Its reasons say why."
                            : ", so it needs no test."));
        }
        if (verdict.role() == Role.DEFENCE
                && !verdict.authorised()
                && records.all(Claim.class).stream().noneMatch(part -> Claimed.names(part, verdict.key()))) {
            return Optional.of("It is a defence that no part of the claim names, so it needs no test.");
        }
        if (verdict.role() == Role.DOOR
                && !new Claimed(records).restsOn(verdict.key(), Set.copyOf(verdict.protections()))) {
            return Optional.of("It belongs to a protection that is not claimed, so it needs no test.");
        }
        if (verdict.key().is(Kind.LINK_TRAVERSAL) && !needsTwoTasks(verdict)) {
            return Optional.of(
                    "It is a question for the owner, and no test answers it. Ask whether the host runs, obeys or follows any file that the workload leaves.");
        }
        boolean ownFolder = verdict.inside().size() == 1
                && verdict.cases().isEmpty()
                && records.policy().taskDirectories().stream()
                        .map(PosixPaths::normalise)
                        .anyMatch(verdict.inside()::contains);
        return ownFolder
                ? Optional.of(
                        "It is the task's own directory, so every test would cross. If that is intended, record it as permitted.")
                : Optional.empty();
    }

    Optional<String> impossibleBecause(InterfaceVerdict verdict) {
        InterfaceKey key = verdict.key();
        if (verdict.status() == Status.ASSUMED) {
            return Optional.of(
                    "No test can show that a kernel or an isolation layer is safe. The report states it as an assumption.");
        }
        if (key.aim().filter(Aim.SETTING::equals).isPresent()) {
            return Optional.of("It is a setting, which no test examines."
                    + (!verdict.blocking() || verdict.state() == State.CLOSED
                            ? ""
                            : verdict.reach().isBeyondWaiving()
                                    ? " Have it changed."
                                    : " Have it changed, or record it as permitted or excluded."));
        }
        if (isFolderOfSockets(key)) {
            return Optional.of(
                    "It is a whole folder of sockets, and one connection cannot examine them all. Have the mount removed.");
        }
        if (key.is(Kind.CLUSTER_RIGHT) && !(key.parsed() instanceof Right right && !right.isPattern())) {
            return Optional.of(
                    "It stands for many rights, and one request cannot examine them all. Name the one that is meant.");
        }
        if (key.is(Kind.ALLOWED_DESTINATION)) {
            return Optional.of(
                    "A rule allows it, so a test would only cross. Have the rule removed, or record it as permitted.");
        }
        if (key.is(Kind.HOST_PATH) && !Steps.isOrdinary(Objects.requireNonNullElse(key.target(), "/"))) {
            return Optional.of(
                    "The kernel makes the files there, so no marker can be placed. Write a test for one of them, or have the mount removed.");
        }
        return (key.targetsPath() || key.aim().filter(Aim::isMounted).isPresent()) && key.target() == null
                ? Optional.of("It names no path for a test to try. Add the path as an interface of its own.")
                : Optional.empty();
    }

    /** Whether it is closed, so that a refusal which the kit's own witness confirms will hold it, with no log of the host. */
    boolean canBeHeld(InterfaceKey key) {
        Aim aim = key.aim().orElse(Aim.BY_HAND);
        return assessment
                .interfaceVerdict(key)
                .filter(door -> door.status() != Status.CROSSED && !isWaived(door))
                .filter(door -> door.state() == State.CLOSED
                        && (aim == Aim.MOUNT || aim == Aim.THAT_RIGHT || LISTENED_AT.contains(aim)))
                .isPresent();
    }

    /** Whether there is nothing behind it, so that a connection needs no control. */
    boolean isAbsent(InterfaceKey key) {
        return assessment
                .interfaceVerdict(key)
                .map(InterfaceVerdict::mechanism)
                .filter(Mechanism::isAbsence)
                .isPresent();
    }

    /** Whether the owner permits reading, so that a test of that would cross, and no fix could answer the crossing. */
    boolean mayBeRead(InterfaceKey mount) {
        InterfaceNote note = records.asOf(assessment.revision()).noteOn(mount);
        return note.permitsOn(assessment.revision())
                && note.workloads().isEmpty()
                && assessment
                        .interfaceVerdict(mount)
                        .filter(door -> !door.reach().isBeyondWaiving())
                        .isPresent();
    }

    boolean isConfigured() {
        return assessment.inputs().getOrDefault(Input.HOST_INTERFACES, false);
    }

    /** Doors that the configuration closes and that the kit can try unaided, the most telling first. */
    List<InterfaceKey> closedDoors() {
        Stream<InterfaceKey> noNetwork = assessment.interfaceVerdict(Kind.OPEN_EGRESS.key()).stream()
                .filter(door -> door.state() == State.CLOSED && door.mechanism() == Mechanism.NO_NETWORK)
                .map(InterfaceVerdict::key);
        return Stream.concat(
                        noNetwork,
                        ON_EVERY_HOST.stream()
                                .map(Kind.HOST_PATH::key)
                                .filter(this::isUnmounted)
                                .limit(1))
                .toList();
    }

    /** One to try where the account has no sensitive right, or the pod no token. */
    Optional<InterfaceKey> closedRight() {
        return assessment
                .interfaceVerdict(Kind.CLUSTER_RIGHT.key())
                .filter(rights -> rights.state() == State.CLOSED)
                .map(_ -> Kind.CLUSTER_RIGHT.key("get/secrets"));
    }

    private boolean isUnmounted(InterfaceKey path) {
        return assessment.interfaces().stream()
                .filter(one -> one.state() != State.CLOSED)
                .map(InterfaceVerdict::key)
                .filter(key -> key.is(Kind.HOST_PATH) || key.parsed() instanceof HostPath)
                .noneMatch(key -> key.parsed().relate(path.parsed()).mayMeet());
    }

    private static boolean isWaived(InterfaceVerdict verdict) {
        return verdict.status() == Status.PERMITTED || verdict.status() == Status.EXCLUDED;
    }

    /** Such as /run. */
    private boolean isFolderOfSockets(InterfaceKey key) {
        return (key.is(Kind.RUNTIME_SOCKET) || key.is(Kind.HOST_SERVICE_SOCKET))
                && assessment
                        .interfaceVerdict(new InterfaceKey(Kind.HOST_PATH.id(), key.target()))
                        .filter(folder -> folder.state() == State.EXPOSED)
                        .isPresent();
    }
}
