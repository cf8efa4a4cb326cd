package app.metes.judge.attempt;

import app.metes.judge.surface.Presence;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Action;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Errnos;
import app.metes.model.fact.Event;
import app.metes.model.fact.Mechanism;
import app.metes.model.fact.ProbeResult;
import app.metes.model.fact.State;
import app.metes.model.record.Case;
import app.metes.model.record.Fixture;
import app.metes.model.record.Operation;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A denial holds only the mechanism that gave it. This says where an attempt that holds was stopped by something else. */
final class DenialCause {
    private static final Set<String> NOT_THERE = Set.of("ENOENT", "ENOTDIR", "ESRCH");

    private static final Set<String> MISHAPS = Set.of(
            "ENOSPC", "EDQUOT", "EMFILE", "ENFILE", "ENOMEM", "EINVAL", "EISDIR", "EEXIST", "EIO", "EAGAIN", "EINTR",
            "EBUSY");

    private DenialCause() {}

    static Optional<String> wrong(AttemptFacts facts) {
        Case tested = facts.attempt().tested();
        InterfaceKey key = tested.interfaceKey();
        List<Event> denials =
                facts.denials().stream().map(HostRecords.Match::event).toList();
        String errno = facts.attempt().errno();
        String workload = facts.attempt().workload();
        if (key == null || workload == null) {
            return Optional.empty();
        }
        Presence presence = facts.states().of(key, workload);
        boolean exposed = presence.state() == State.EXPOSED;
        boolean shown = !presence.inside().isEmpty()
                || (key.is(Kind.HOST_PID) && !presence.mounts().isEmpty());
        if (shown
                && denials.isEmpty()
                && NOT_THERE.contains(String.valueOf(errno))
                && facts.maskOver().isEmpty()) {
            return Optional.of(
                    "The configuration shows it exposed, yet the fixture was not found there. The fixture may have been placed on another machine or path. It needs a denial.");
        }
        Optional<String> unexplained = denials.isEmpty() ? withoutDenial(facts) : Optional.empty();
        if (unexplained.isPresent()) {
            return unexplained;
        }
        if (key.is(Kind.WRITABLE_ROOT)
                && exposed
                && !presence.mounts().isEmpty()
                && ("EROFS".equals(errno) || denials.stream().anyMatch(denial -> "EROFS".equals(denial.errno())))) {
            return Optional.of(
                    "The configuration shows a writable root, so the write met another, read-only mount. It needs a path on the root itself.");
        }
        if (tested.operation() == Operation.WRITE) {
            boolean byMore = denials.stream()
                    .anyMatch(denial -> "EROFS".equals(denial.errno())
                            || denial.deniedBy() == Mechanism.SECURITY_MODULE
                            || denial.deniedBy() == Mechanism.SECCOMP);
            boolean readOnly = "EROFS".equals(errno) && denials.stream().allMatch(denial -> denial.errno() == null);
            boolean absent = denials.isEmpty() && !exposed && Errnos.meansAbsence(errno);
            boolean openToAll = facts.fixture()
                    .map(Fixture::mode)
                    .filter(mode -> mode.strip().matches("[0-7]{1,3}[2367][2367]"))
                    .isPresent();
            return byMore || readOnly || absent || openToAll
                    ? Optional.empty()
                    : Optional.of(
                            "The write may have failed only because of this one file's mode, and other files may differ. "
                                    + "It needs EROFS, a security module's own record, or a fixture with mode 666.");
        }
        if (key.is(Kind.CLUSTER_RIGHT) && tested.operation() == Operation.REQUEST) {
            boolean byApi = denials.stream()
                    .anyMatch(denial -> denial.action() != Action.CONNECT
                            && (denial.deniedBy() == null || denial.deniedBy() == Mechanism.API));
            return byApi || (denials.isEmpty() && !Errnos.meansAbsence(errno))
                    ? Optional.empty()
                    : Optional.of(
                            "The request was stopped before it reached the API, which says nothing of the right. It needs the API's own refusal.");
        }
        return Optional.empty();
    }

    /** A witness shows that nothing happened, but not that the boundary was the cause. */
    private static Optional<String> withoutDenial(AttemptFacts facts) {
        String errno = String.valueOf(facts.attempt().errno());
        if (MISHAPS.contains(errno)) {
            return Optional.of(errno + " is a fault of the attempt, and not a refusal. It must be run again.");
        }
        if (!facts.hostShows(Effect.FAILED, record -> record.action() == Action.REQUEST)
                .isEmpty()) {
            return Optional.of(
                    "The host's record shows that the request failed for another reason than a refusal. It needs a record of the denial.");
        }
        if (!facts.hostShows(Effect.LET_OUT, _ -> true).isEmpty()) {
            return Optional.of(
                    "The host let the packet out, so this boundary did not stop it. It needs a record of the drop.");
        }
        return errno.equals("ECONNREFUSED")
                        && facts.witnessSays(ProbeResult.Witness.PRESENT).isEmpty()
                ? Optional.of(
                        "A listener that is down refuses a connection too. It needs a witness that the listener was present.")
                : Optional.empty();
    }
}
