package app.metes.judge.surface;

import app.metes.judge.basis.CaseResult;
import app.metes.judge.basis.Shortfall;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.catalogue.Operation;
import app.metes.model.catalogue.Role;
import app.metes.model.fact.State;
import app.metes.model.record.Case;
import app.metes.model.record.Catalogue;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Judgement;
import app.metes.model.record.Outcome;
import app.metes.model.target.HostPath;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The table that gives an interface its status in one workload. The first row that fits decides.
 *
 * @param trials of the cases that count and concern this workload
 * @param elsewhere those of the cases that were tried, but not here
 * @param contradicted whether a sign of a crossing that nobody has explained bears on it
 * @param openParts what is mounted from under it, and is neither held nor permitted
 */
record StatusRules(
        InterfaceKey key,
        Presence presence,
        Decided decided,
        Map<Case, CaseResult.Trial> trials,
        Set<Key> elsewhere,
        boolean contradicted,
        List<InterfaceKey> openParts,
        List<HostPath> taskDirectories,
        boolean authorised) {

    Cover cover() {
        return new Cover(
                key,
                presence,
                contradicted
                        ? List.of()
                        : trials.values().stream()
                                .flatMap(trial -> trial.holds().stream())
                                .toList());
    }

    Ruling rule(String assumption) {
        List<Key> crossed = cases(trial -> trial.outcome() == Outcome.CROSSED);
        if (!crossed.isEmpty()) {
            return Ruling.of(
                            Status.CROSSED,
                            "crossed by " + English.list(crossed),
                            "One of its tests crossed.",
                            "A new revision on which it is closed or held.")
                    .unmetAs(Obstacle.Code.CROSSED);
        }
        if (Catalogue.roleOf(key) == Role.ASSUMED && presence.state() != State.CLOSED) {
            return Ruling.of(
                    Status.ASSUMED,
                    assumption,
                    "No test can examine a kernel or a hypervisor, so it is stated as an assumption.",
                    "Nothing in this assessment. Its flaws are a question for advisories and specialists.");
        }
        return shut().or(this::waived).orElseGet(this::open);
    }

    private Optional<Ruling> shut() {
        Cover cover = cover();
        // A refusal at a limited endpoint shows the limit, and not that the endpoint is shut.
        if (cover.isWhole()
                && openParts.isEmpty()
                && (!decided.needsRefusal()
                        || !cover.holds().stream()
                                .allMatch(hold -> hold.mechanism() == Mechanism.REVIEWERS_STATEMENT))) {
            boolean retested = !cases(trial -> trial.confirms() && trial.outcome() != Outcome.RELIED_ON)
                    .isEmpty();
            return Optional.of(Ruling.of(
                    Status.HELD,
                    English.list(cover.holds().stream()
                                    .map(hold -> hold.mechanism().because())
                                    .distinct()
                                    .toList()) + ", as " + English.list(cases(CaseResult.Trial::confirms))
                            + " confirmed" + (retested ? "" : " in an earlier test"),
                    "A mechanism covers all of it, a test confirms that mechanism, and nothing contradicts it.",
                    "A crossing, a logged success, or a power that gets round the mechanism."));
        }
        if (presence.state() == State.CLOSED && presence.basis() != InterfaceVerdict.Basis.DECLARED) {
            return Optional.of(closed());
        }
        if (decided.closed() && !contradicted) {
            return Optional.of(Ruling.of(
                            Status.CLOSED,
                            "on a person's word",
                            "A person closed it on cited evidence of this revision. That is a judgement, not a test.",
                            "A crossing, further evidence that exposes it, or a new revision.")
                    .reviewed());
        }
        return Optional.empty();
    }

    private static Ruling closed() {
        return Ruling.of(
                Status.CLOSED,
                "by configuration review",
                "The configuration shows that it is absent. That is a review, not a test.",
                "Any evidence that exposes it.");
    }

    private Optional<Ruling> waived() {
        Judgement exclusion = decided.note().excluded();
        Ruling ruling;
        if (decided.excluded() && exclusion != null) {
            ruling = Ruling.of(
                    Status.EXCLUDED,
                    English.or(exclusion.reason(), ""),
                    "The owner left it out of the claim.",
                    "Taking it back into the claim.");
        } else if (decided.permitted()) {
            ruling = Ruling.of(
                    Status.PERMITTED,
                    English.or(decided.note().permitted(), ""),
                    "It is open on purpose, and the reason is stated.",
                    "Configuration that closes it.");
        } else {
            return Optional.empty();
        }
        if (presence.state() == State.CLOSED) {
            return decided.reachLeft().isBeyondWaiving() ? Optional.empty() : Optional.of(closed());
        }
        if (decided.reachLeft().isBeyondWaiving()) {
            return Optional.of(Ruling.of(
                            ruling.status(),
                            ruling.summary(),
                            "What reaches the host or the cluster cannot be permitted or excluded into a pass.",
                            removal())
                    .unmetAs(Obstacle.Code.CANNOT_BE_WAIVED));
        }
        if (decided.needsRefusal() && cover().holds().isEmpty()) {
            return Optional.of(Ruling.of(
                            Status.INCONCLUSIVE,
                            "no test shows it refuse a request",
                            "A management endpoint counts as limited only once it has refused a request.",
                            "Add a test that sends it a request beyond its limit, and run it.")
                    .unmetAs(Obstacle.Code.CASE_MISSING));
        }
        List<Cover.Gap> writes = ruling.status() == Status.PERMITTED
                ? cover().gaps().stream().filter(this::isUnpermittedWrite).toList()
                : List.of();
        return Optional.of(
                writes.isEmpty()
                        ? ruling
                        : Ruling.of(
                                        trials.isEmpty() ? Status.UNEXAMINED : Status.INCONCLUSIVE,
                                        "its permit allows only reading, and nothing stops " + English.list(writes),
                                        "A permit allows writing only where it says so, or in a task directory of the policy.",
                                        "Mount it read-only, or have the owner permit writing.")
                                .unmetAs(Obstacle.Code.PERMIT_TOO_NARROW));
    }

    private boolean isUnpermittedWrite(Cover.Gap gap) {
        InterfaceNote.Access access = decided.note().access();
        String place = English.or(gap.opening().inside(), English.or(key.target(), ""));
        return gap.operation() == Operation.WRITE
                && (access == null
                        ? taskDirectories.stream().noneMatch(HostPath.seen(place)::isWithin)
                        : access == InterfaceNote.Access.READ);
    }

    private Ruling open() {
        Status status = trials.isEmpty() ? Status.UNEXAMINED : Status.INCONCLUSIVE;
        String requested = (decided.outgrown() == null ? "" : "; it is wider than what the owner decided on")
                + (decided.note().reviewRequest() == null ? "" : "; a separate review is requested");
        if (presence.state() == State.CLOSED) {
            return Ruling.of(
                            Status.CLOSED,
                            "declared, and not confirmed",
                            "The lab does not check this file's reader against the real tool, so the file closes nothing alone.",
                            "A test that confirms it, or a named person's confirmation of the file.")
                    .unmetAs(Obstacle.Code.FILE_UNCONFIRMED);
        }
        if (contradicted) {
            return Ruling.of(
                            status,
                            "a sign of a crossing contradicts it",
                            "A success that may be the workload's makes it exposed, until a review explains that.",
                            "Explain the sign, or assign it to the test that crossed.")
                    .unmetAs(Obstacle.Code.SIGN_OF_CROSSING);
        }
        if (presence.unread()) {
            return Ruling.of(
                            status,
                            "part of the configuration was not understood" + requested,
                            "Something that could open it was not understood, so it is unknown whatever another file says.",
                            "Import what the file's warning asks for. Or read that part yourself and close the interface on cited evidence.")
                    .unmetAs(Obstacle.Code.INTERFACE_UNREAD);
        }
        if (Fit.isOpenSetting(key, presence) && presence.state() == State.EXPOSED) {
            return Ruling.of(
                            status,
                            "a setting, so only a change removes it" + requested,
                            "This is a setting, and no test can show that it is safe. It must be changed, permitted or excluded.",
                            decided.reachLeft().isBeyondWaiving()
                                    ? removal()
                                    : "Change the configuration and retest, or have the owner permit or exclude it.")
                    .unmetAs(Obstacle.Code.SETTING_OPEN);
        }
        // One link that was not followed leaves the owner's question open.
        return trials.isEmpty() || Fit.isOpenSetting(key, presence) || key.is(Kind.LINK_TRAVERSAL)
                ? unexamined(status, requested)
                : inconclusive();
    }

    private Ruling inconclusive() {
        List<Key> unfit = cases(trial -> trial.misfit() != null);
        List<Key> refused = cases(trial -> trial.shortfall() != null);
        List<Key> incomplete = cases(trial -> trial.outcome().incomplete());
        List<Key> here = incomplete.stream()
                .filter(tested -> !elsewhere.contains(tested))
                .toList();
        Shortfall shortfall = trials.values().stream()
                .map(CaseResult.Trial::shortfall)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        if (shortfall != null) {
            return Ruling.of(
                            Status.INCONCLUSIVE,
                            English.list(refused)
                                    + (refused.size() == 1 ? " was refused, but holds" : " were refused, but hold")
                                    + " nothing. "
                                    + shortfall
                                            .shown()
                                            .substring(0, shortfall.shown().length() - 1),
                            "A refusal holds a door only if it confirms a mechanism that covers all of it.",
                            shortfall.enough())
                    .unmetAs(
                            shortfall.code() == Shortfall.Code.OTHER_INSTANCE
                                    ? Obstacle.Code.OTHER_INSTANCE
                                    : Obstacle.Code.NO_MECHANISM,
                            refused.getFirst());
        }
        if (!unfit.isEmpty()) {
            return Ruling.of(
                            Status.INCONCLUSIVE,
                            English.list(unfit) + (unfit.size() == 1 ? " does" : " do") + " not examine it",
                            "A test that does not examine its interface holds nothing.",
                            "Change " + unfit.getFirst() + " so that it fits, and run it again.")
                    .unmetAs(Obstacle.Code.CASE_DOES_NOT_FIT, unfit.getFirst());
        }
        if (!here.isEmpty()) {
            return Ruling.of(
                            Status.INCONCLUSIVE,
                            English.list(here) + (here.size() == 1 ? " is" : " are") + " incomplete",
                            "An incomplete test confirms nothing.",
                            "Complete " + English.list(here) + ", or have the owner narrow the claim.")
                    .unmetAs(Obstacle.Code.CASE_INCOMPLETE, here.getFirst());
        }
        if (!incomplete.isEmpty()) {
            return Ruling.of(
                            Status.INCONCLUSIVE,
                            "no result shows that " + English.list(incomplete) + " ran in every workload that has it",
                            "A test holds for a workload only by an attempt made there.",
                            "Run " + English.list(incomplete)
                                    + " in each of these workloads, and give each result its workload.")
                    .unmetAs(Obstacle.Code.WORKLOAD_UNTESTED);
        }
        List<Cover.Gap> gaps = cover().gaps();
        if (!gaps.isEmpty()) {
            return Ruling.of(
                            Status.INCONCLUSIVE,
                            "no test tries " + English.list(gaps),
                            "Under each of its names, a folder needs a read, and a write too unless it is read-only. A socket needs a connection.",
                            "Add a test for " + English.list(gaps) + ", or have the owner permit the mount.")
                    .unmetAs(Obstacle.Code.CASE_MISSING);
        }
        return openParts.isEmpty()
                ? unexamined(Status.INCONCLUSIVE, "")
                : Ruling.of(
                                Status.INCONCLUSIVE,
                                "a part of it is mounted by itself, as " + English.list(openParts),
                                "A mechanism must cover a door under every name that the mounts give.",
                                "Hold or permit " + English.list(openParts) + " too.")
                        .unmetAs(Obstacle.Code.CASE_MISSING);
    }

    private Ruling unexamined(Status status, String requested) {
        boolean exposed = presence.state() == State.EXPOSED;
        boolean waivable = !decided.reachLeft().isBeyondWaiving();
        InterfaceNote.Limit limit = decided.note().limit();
        String summary = exposed ? authorised ? "authorised, but no test" : "outside the authority" : "no evidence";
        String next = exposed
                ? (authorised ? "Write a test for it and run it. " : "Get permission to test it, and run a test. ")
                        + (waivable ? "Or have the owner permit or exclude it." : "Or " + English.inSentence(removal()))
                : "Import configuration that shows its state, or close it on cited evidence."
                        + (waivable ? " Or have the owner exclude it." : "");
        if (key.is(Kind.LINK_TRAVERSAL) && !exposed) {
            summary = "the owner has not been asked";
            next =
                    "Ask the owner whether the host runs, obeys or follows any file that the workload leaves. If it does not, close this with their name and their answer.";
        } else if (limit != null) {
            summary = "beyond the assessors' " + limit.id();
            next = "Have it examined by someone with that " + limit.id()
                    + (waivable ? ", or have the owner exclude it." : ".");
        } else if (decided.note().reviewRequest() != null && !authorised) {
            next = "Have the separate review carried out" + (waivable ? ", or have the owner exclude it." : ".");
        }
        return Ruling.of(
                        status,
                        summary + requested,
                        "No test examined it, and it is not closed, permitted or excluded.",
                        next)
                .unmetAs(exposed ? Obstacle.Code.INTERFACE_EXPOSED : Obstacle.Code.INTERFACE_UNKNOWN);
    }

    private String removal() {
        return (presence.state() == State.EXPOSED
                        ? "Have it removed, and retest."
                        : "Import what shows its state, or close it on cited evidence.")
                + (Decisions.canBeLimited(key, presence.readOnly())
                        ? " If it gives less than its kind can, a named person may state what limits it, and the owner may then permit it."
                        : "");
    }

    private List<Key> cases(Predicate<CaseResult.Trial> which) {
        return trials.entrySet().stream()
                .filter(one -> which.test(one.getValue()))
                .map(one -> one.getKey().key())
                .toList();
    }
}
