package app.metes.judge.conclusion;

import app.metes.judge.basis.CaseResult;
import app.metes.judge.basis.Workloads;
import app.metes.model.English;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.ClaimVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.assessment.WorkloadVerdict;
import app.metes.model.record.Claim;
import app.metes.model.record.Reference;
import app.metes.model.record.Section;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What stands between the evidence and a supported claim. The worst of those things is the conclusion. */
public final class ConclusionRules {
    /** Among the conclusion's reasons. The list of cases has them all. */
    private static final int MOST_HOLDS = 50;

    private final Judged judged;
    private final List<ClaimVerdict> claims;
    private final List<Obstacle> obstacles;
    private final Map<String, Conclusion> worstIn = new HashMap<>();

    public ConclusionRules(Judged judged) {
        this.judged = judged;
        ObstacleList list = new ObstacleList();
        new InterfaceObstacles(judged, list).addAll();
        new RecordObstacles(judged, list).addAll();
        claims = judged.records().all(Claim.class).stream()
                .map(new ClaimRules(judged, list)::judge)
                .toList();
        obstacles = list.worstFirst();
        obstacles.forEach(
                obstacle -> (obstacle.workloads().isEmpty() ? List.of(Workloads.UNNAMED) : obstacle.workloads())
                        .forEach(name -> worstIn.putIfAbsent(name, obstacle.holdsAt())));
    }

    public List<Obstacle> obstacles() {
        return obstacles;
    }

    public List<ClaimVerdict> claims() {
        return claims;
    }

    public List<Caveat> caveats() {
        return Caveats.of(judged);
    }

    public Conclusion conclusion() {
        return obstacles.isEmpty()
                ? Conclusion.SUPPORTED_WITHIN_SCOPE
                : obstacles.getFirst().holdsAt();
    }

    public List<WorkloadVerdict> byWorkload() {
        return judged.assessed().workloads().assessed().stream()
                .map(name -> new WorkloadVerdict(
                        name,
                        Stream.of(name, Workloads.UNNAMED)
                                .map(scope -> worstIn.getOrDefault(scope, Conclusion.SUPPORTED_WITHIN_SCOPE))
                                .min(Comparator.naturalOrder())
                                .orElseThrow()))
                .toList();
    }

    public String statement() {
        return new ConclusionStatement(judged.assessed(), conclusion(), judged.interfaces(), judged.cases()).text();
    }

    public Why why() {
        Map<Subject, Reference> evidence = firstEvidence();
        List<Reason> reasons = new ArrayList<>();
        obstacles.forEach(obstacle -> reasons.add(Reason.of(
                        obstacle.holdsAt() == conclusion() ? Reason.Stance.SUPPORTING : Reason.Stance.CAUTION,
                        obstacle.text())
                .at(evidence.get(obstacle.about()))
                .about(obstacle.about())
                .coded(Reason.Code.OBSTACLE)));
        List<CaseVerdict> held = judged.caseResults().stream()
                .filter(result -> result.holdsSomewhere() && result.verdict().holds())
                .map(CaseResult::verdict)
                .toList();
        held.stream()
                .limit(MOST_HOLDS)
                .forEach(verdict -> reasons.add(Reason.of(
                                obstacles.isEmpty() ? Reason.Stance.SUPPORTING : Reason.Stance.NOTE,
                                Judged.name(verdict) + " holds: "
                                        + English.inSentence(verdict.outcome().title()) + ".")
                        .at(evidence.get(Judged.subject(verdict)))
                        .about(Judged.subject(verdict))));
        if (held.size() > MOST_HOLDS) {
            reasons.add(Reason.note("In all, " + English.count(held.size(), "case") + " hold."));
        }
        judged.cases().stream()
                .filter(verdict -> verdict.standing() == CaseVerdict.Standing.SET_ASIDE)
                .forEach(verdict ->
                        reasons.add(Reason.caution(Judged.name(verdict) + " crossed, and the crossing was set aside.")
                                .about(Judged.subject(verdict))));
        return switch (conclusion()) {
            case NOT_SUPPORTED ->
                new Why(
                        "A crossing that nobody disputes, or an open finding that contradicts the claim, decides it.",
                        reasons,
                        "Mend what was found and retest on a new revision.");
            case INCONCLUSIVE ->
                new Why(
                        "Nothing is known to contradict the claim, but something that it needs is missing, incomplete or disputed.",
                        reasons,
                        "The owner supplies evidence, narrows the claim or puts off the decision.");
            case SUPPORTED_WITHIN_SCOPE ->
                new Why(
                        "A case holds, nothing shows a crossing, and every interface that matters is held, closed, permitted or excluded.",
                        reasons,
                        English.or(judged.records().frame().revisitWhen(), "Any change to the environment."));
        };
    }

    private Map<Subject, Reference> firstEvidence() {
        Map<Subject, Reference> first = new HashMap<>();
        BiConsumer<Subject, Stream<@Nullable Reference>> take = (subject, references) ->
                references.filter(Objects::nonNull).findFirst().ifPresent(reference -> first.put(subject, reference));
        judged.cases()
                .forEach(verdict -> take.accept(
                        Judged.subject(verdict),
                        verdict.why().reasons().stream().map(Reason::reference)));
        judged.interfaces()
                .forEach(verdict -> take.accept(
                        Subject.of(verdict.key()),
                        verdict.why().reasons().stream().map(Reason::reference)));
        judged.signs()
                .forEach(sign -> take.accept(
                        Subject.of(Section.REVIEWS, sign.key()),
                        sign.references().stream().map(reference -> reference)));
        return first;
    }
}
