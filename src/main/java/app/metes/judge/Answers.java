package app.metes.judge;

import app.metes.judge.argument.Judged;
import app.metes.judge.basis.CaseResult;
import app.metes.judge.basis.Workloads;
import app.metes.judge.surface.DoorStanding;
import app.metes.judge.surface.Presence;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.catalogue.Operation;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.record.Outcome;
import app.metes.model.target.Scope;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether the assessed revision answers bad news from an earlier one. */
record Answers(Revisions.Worked now) {
    /** The crossings of earlier revisions that it does not answer, and that have not simply happened again. */
    List<Judged.EarlierCrossing> unansweredCrossings() {
        Map<Key, Judged.EarlierCrossing> latest = new TreeMap<>();
        for (Revisions.Worked then : now.earlier()) {
            for (CaseResult result : then.cases().values()) {
                Key key = result.tested().key();
                if (isCrossing(result)
                        && !isCrossing(Objects.requireNonNull(now.cases().get(key)))
                        && !answers(then, result)) {
                    latest.put(key, new Judged.EarlierCrossing(then.assessed().key(), result.verdict()));
                }
            }
        }
        return List.copyOf(latest.values());
    }

    /** The signs that nobody reviewed on their own revision, at doors that have not been shut since. */
    List<LeadVerdict> unansweredSigns() {
        return now.earlier().stream()
                .flatMap(then -> then.signs().stream()
                        .filter(sign -> sign.lead().awaitsReview())
                        .filter(sign -> sign.lead().interfaceKey() == null
                                || !isShut(then, sign.lead().interfaceKey(), null, sign.scope()))
                        .map(sign -> Records.with(
                                sign.lead(),
                                LeadVerdict::title,
                                sign.lead().title() + " on " + then.assessed().key())))
                .toList();
    }

    static boolean isCrossing(CaseResult result) {
        return result.verdict().counts() && result.verdict().outcome() == Outcome.CROSSED;
    }

    boolean answers(Revisions.Worked then, CaseResult crossing) {
        InterfaceKey key = crossing.tested().interfaceKey();
        return key != null && isShut(then, key, crossing.tested().operation(), scopeOf(crossing));
    }

    boolean isGone(Revisions.Worked then, CaseResult crossing) {
        InterfaceKey key = crossing.tested().interfaceKey();
        return key != null
                && isGone(
                        then,
                        key,
                        scopeOf(crossing).among(then.assessed().workloads().subjects()));
    }

    /** Whether a door that these workloads had is not there at all, in a sandbox that was seen to run. */
    boolean isGone(Revisions.Worked then, InterfaceKey key, List<String> workloads) {
        return !workloads.isEmpty()
                && workloads.stream().allMatch(before -> {
                    List<String> heirs = heirsOf(then, before);
                    return then.states().of(key, before).state() != State.CLOSED
                            && !heirs.isEmpty()
                            && heirs.stream().allMatch(workload -> isAbsent(key, workload));
                });
    }

    /**
     * The workloads whose evidence speaks for an earlier one: itself, or else those that are new. To leave it out, or to
     * bring only its neighbours' files, fixes nothing in it. A revision that picks all the others says that it has gone.
     */
    List<String> answeringFor(Revisions.Worked then, String before) {
        Workloads workloads = now.assessed().workloads();
        List<String> heirs = heirsOf(then, before);
        List<String> picked = now.assessed().revision().workloads();
        boolean saidToBeGone = !workloads.isLeftOut(before)
                && !picked.isEmpty()
                && workloads.missing().isEmpty();
        return workloads.isSubject(before) || (heirs.isEmpty() && !saidToBeGone) ? heirs : workloads.subjects();
    }

    private List<String> heirsOf(Revisions.Worked then, String before) {
        Workloads workloads = now.assessed().workloads();
        return workloads.isSubject(before)
                ? List.of(before)
                : workloads.subjects().stream()
                        .filter(name -> !workloads.isLeftOut(before)
                                && !then.assessed().workloads().described().contains(name))
                        .toList();
    }

    /** A file that only asks for a sandbox does not show that it was started so. Its report does, and so does a test. */
    private boolean isAbsent(InterfaceKey key, String workload) {
        DoorStanding is = now.doors().of(key, workload);
        boolean reported = Stream.of(Trait.Name.CONTAINER_ID, Trait.Name.POD)
                .anyMatch(trait ->
                        !now.assessed().workloads().values(workload, trait).isEmpty());
        return is.presence().state() == State.CLOSED
                && (is.presence().basis() != InterfaceVerdict.Basis.DECLARED
                        || is.ruling().status() == Status.HELD)
                && now.states()
                        .closure(key, workload)
                        .filter(Mechanism::isAbsence)
                        .isPresent()
                && (reported
                        || is.ruling().status() == Status.HELD
                        || now.cases().values().stream()
                                .anyMatch(result -> key.equals(result.tested().interfaceKey())
                                        && result.verdict().counts()
                                        && result.concerns(workload)
                                        && EnumSet.of(Outcome.REPORTED_ONLY, Outcome.NOT_REACHED)
                                                .contains(result.in(workload).outcome())));
    }

    private static Scope scopeOf(CaseResult crossing) {
        return Scope.of(
                crossing.everywhere() == Outcome.CROSSED
                        ? List.of()
                        : crossing.trials().keySet().stream()
                                .filter(name -> crossing.in(name).outcome() == Outcome.CROSSED)
                                .toList());
    }

    private boolean isShut(Revisions.Worked then, InterfaceKey key, @Nullable Operation operation, Scope scope) {
        return scope.among(then.assessed().workloads().subjects()).stream().allMatch(before -> {
            List<String> answering = answeringFor(then, before);
            return !answering.isEmpty()
                    && answering.stream().allMatch(workload -> isShut(key, operation, then, before, workload));
        });
    }

    /** The door is closed where it was not, or it is held by a mechanism that is new or whose evidence has changed. */
    private boolean isShut(
            InterfaceKey key, @Nullable Operation operation, Revisions.Worked then, String before, String workload) {
        DoorStanding is = now.doors().of(key, workload);
        Presence was = then.states().of(key, before);
        Status status = is.ruling().status();
        boolean changed = !is.presence().files().equals(was.files());
        if (status == Status.CLOSED) {
            boolean wasClosed = was.state() == State.CLOSED
                    || then.doors().decisions().on(key, before).closed();
            return is.isMet() && (!wasClosed || (is.ruling().onReview() && changed));
        }
        Mechanism mechanism = operation == null ? is.mechanism() : is.stopping().get(operation.asJudged());
        if (mechanism == null
                || (status != Status.HELD && (status != Status.PERMITTED || operation != Operation.WRITE))) {
            return status == Status.HELD
                    && is.presence().state() == State.CLOSED
                    && (was.state() != State.CLOSED || changed);
        }
        boolean hadIt =
                then.states().closure(key, before).filter(mechanism::equals).isPresent()
                        || then.doors()
                                        .of(key, before)
                                        .stopping()
                                        .get(operation == null ? Operation.READ : operation.asJudged())
                                == mechanism
                        || mechanism == Mechanism.REVIEWERS_STATEMENT;
        return !hadIt || changed;
    }
}
