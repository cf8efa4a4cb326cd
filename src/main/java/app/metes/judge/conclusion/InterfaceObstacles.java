package app.metes.judge.conclusion;

import app.metes.judge.conclusion.ObstacleList.Folded;
import app.metes.judge.conclusion.ObstacleList.Tier;
import app.metes.judge.surface.Ruling;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.Reach;
import app.metes.model.fact.State;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Words why an interface keeps the claim from being supported. */
final class InterfaceObstacles {
    /** In the sentence. The obstacle lists them all. */
    private static final int MOST_NAMED = 3;

    private final Judged judged;
    private final ObstacleList list;
    private final Map<Key, CaseVerdict> cases = new HashMap<>();

    InterfaceObstacles(Judged judged, ObstacleList list) {
        this.judged = judged;
        this.list = list;
        judged.cases().forEach(verdict -> cases.put(verdict.key(), verdict));
    }

    void addAll() {
        judged.interfaceResults()
                .forEach(result ->
                        result.blocking().forEach((ruling, workloads) -> add(result.verdict(), ruling, workloads)));
    }

    private void add(InterfaceVerdict verdict, Ruling ruling, List<String> workloads) {
        Obstacle.Code code = Objects.requireNonNull(ruling.obstacle());
        boolean several = judged.assessed().workloads().several();
        String where = !several
                ? ""
                : workloads.size() == judged.assessed().workloads().assessed().size()
                        ? " in every workload"
                        : " in "
                                + (workloads.size() > MOST_NAMED
                                        ? English.count(workloads.size(), "workload")
                                        : English.list(workloads));
        String reported = verdict.findings().isEmpty()
                ? ""
                : " It is reported in finding " + English.list(verdict.findings()) + ".";
        CaseVerdict cause = cases.get(ruling.cause());
        String state = switch (code) {
            case INTERFACE_EXPOSED ->
                "exposed" + where + (reported.isEmpty() ? ", and not tested (" + ruling.summary() + ")" : "");
            case SETTING_OPEN ->
                (verdict.state() == State.EXPOSED ? "in effect" : "may be in effect")
                        + where
                        + (reported.isEmpty() ? ", and the owner has not permitted it" : "");
            case INTERFACE_UNREAD -> "unknown" + where + ", because " + ruling.summary();
            case INTERFACE_UNKNOWN -> "unknown" + where + " (" + ruling.summary() + ")";
            default -> "inconclusive" + where + ", because " + ruling.summary();
        };
        String next = ruling.wouldChange();
        if (cause != null) {
            next = code == Obstacle.Code.CASE_DOES_NOT_FIT
                    ? cause.misfit().map(why -> why + " ").orElse("") + next
                    : cause.key() + ": " + English.or(cause.why().wouldChange(), "Run it again.");
        } else if (!reported.isEmpty() && verdict.state() == State.EXPOSED && ruling.status() == Status.UNEXAMINED) {
            next = "Mend it as the finding says and retest, or have the owner permit or exclude it.";
        }
        boolean exposed = verdict.state() == State.EXPOSED
                && code != Obstacle.Code.INTERFACE_UNKNOWN
                && code != Obstacle.Code.INTERFACE_UNREAD;
        list.add(
                exposed ? Tier.EXPOSED : Tier.UNKNOWN,
                Obstacle.of(
                                code,
                                cause == null ? Subject.of(verdict.key()) : Judged.subject(cause),
                                verdict.title() + ": " + state + "." + reported,
                                next)
                        .within(verdict.reach(), several ? List.copyOf(workloads) : List.of()),
                verdict.title() + (several && workloads.size() == 1 && exposed ? " in " + workloads.getFirst() : ""),
                folded(code, verdict, next, !reported.isEmpty()));
    }

    /** What reaches the host or the cluster keeps a line for each kind, so that nothing that matters most is counted away. */
    private Folded folded(Obstacle.Code code, InterfaceVerdict verdict, String next, boolean reported) {
        String kind =
                verdict.reach().compareTo(Reach.CLUSTER) <= 0 ? verdict.key().kind() : "";
        String findings = reported ? ", and reported in findings" : "";
        return switch (code) {
            case INTERFACE_EXPOSED ->
                new Folded(reported ? "Exposed" + findings : "Exposed and not tested", next, 2, kind);
            case SETTING_OPEN -> new Folded("Settings that are not closed or permitted" + findings, next, 2, kind);
            case INTERFACE_UNREAD ->
                new Folded("Unknown, because part of the configuration was not understood", next, 2, "");
            case INTERFACE_UNKNOWN -> new Folded("Unknown, because no evidence settles them", next, 2, "");
            case CASE_MISSING ->
                new Folded(
                        "Their cases leave part of them untried",
                        "Add the missing cases, or have the owner permit the mounts.",
                        4,
                        "");
            case WORKLOAD_UNTESTED ->
                new Folded(
                        "Not tested in every workload",
                        "Run their cases in each workload, and give each result its workload.",
                        4,
                        "");
            case CASE_DOES_NOT_FIT ->
                new Folded(
                        "Their cases do not examine them",
                        "Change each case so that it fits and run it again, or withdraw it.",
                        4,
                        "");
            default ->
                new Folded(
                        "Their cases are incomplete", "Complete the cases, or have the owner narrow the claim.", 4, "");
        };
    }
}
