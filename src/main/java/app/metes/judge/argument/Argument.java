package app.metes.judge.argument;

import app.metes.judge.basis.Claimed;
import app.metes.model.English;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.ClaimVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.ProtectionVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.assessment.WorkloadVerdict;
import app.metes.model.record.Claim;
import app.metes.model.record.Reference;
import app.metes.model.record.Section;
import app.metes.model.target.WorkloadNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Starts from what the claim needs, and passes only when each need is met. The obstacles are those that are not. */
public final class Argument {
    private final Judged judged;
    private final Map<Subject, Reference> evidence;
    private final List<ProtectionVerdict> protections;
    private final List<ClaimVerdict> claims;
    private final List<Obstacle> obstacles;
    private final Conclusion conclusion;

    public Argument(Judged judged) {
        this.judged = judged;
        Claimed claimed = new Claimed(judged.records());
        ClaimRules parts = new ClaimRules(judged);
        List<Claim> stated = judged.records().all(Claim.class);
        List<Need> needs = Stream.of(
                        new DoorNeeds(judged).all(),
                        new BadNews(judged).all(),
                        new Premises(judged).all(),
                        stated.stream().map(parts::ownNeed))
                .flatMap(Function.identity())
                .toList();
        List<Need> required = needs.stream()
                .filter(need -> need.regardless() || claimed.restsOn(need.door(), need.protections()))
                .toList();
        evidence = firstEvidence();
        protections = new ProtectionRules(judged, claimed, needs, evidence).all();
        claims = stated.stream().map(part -> parts.judge(part, needs)).toList();
        obstacles = Obstacles.of(required.stream());
        conclusion = Stream.concat(
                        Stream.of(Need.fold(required.stream())),
                        protections.stream().filter(ProtectionVerdict::claimed).map(ProtectionVerdict::conclusion))
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    public Conclusion conclusion() {
        return conclusion;
    }

    public List<ProtectionVerdict> protections() {
        return protections;
    }

    public List<ClaimVerdict> claims() {
        return claims;
    }

    public List<Obstacle> obstacles() {
        return obstacles;
    }

    public List<Caveat> caveats() {
        return Caveats.of(judged);
    }

    public List<WorkloadVerdict> byWorkload() {
        Map<String, Conclusion> worstIn = new HashMap<>();
        obstacles.forEach(
                obstacle -> (obstacle.workloads().isEmpty() ? List.of(WorkloadNames.UNNAMED) : obstacle.workloads())
                        .forEach(name -> worstIn.putIfAbsent(name, obstacle.holdsAt())));
        return judged.assessed().workloads().assessed().stream()
                .map(name -> new WorkloadVerdict(
                        name,
                        Stream.of(name, WorkloadNames.UNNAMED)
                                .map(scope -> worstIn.getOrDefault(
                                        scope, obstacles.isEmpty() ? conclusion : Conclusion.SUPPORTED_WITHIN_SCOPE))
                                .min(Comparator.naturalOrder())
                                .orElseThrow()))
                .toList();
    }

    public String statement() {
        return new ConclusionStatement(judged.assessed(), conclusion, protections, judged.interfaces(), judged.cases())
                .text();
    }

    public Why why() {
        List<Reason> reasons = new ArrayList<>();
        protections.forEach(one -> reasons.add(Reason.of(
                        one.claimed() && one.conclusion() == conclusion ? Reason.Stance.SUPPORTING : Reason.Stance.NOTE,
                        one.line())
                .about(Subject.of(one.key()))));
        obstacles.forEach(obstacle -> reasons.add(Reason.of(
                        obstacle.holdsAt() == conclusion ? Reason.Stance.SUPPORTING : Reason.Stance.CAUTION,
                        obstacle.text())
                .at(evidence.get(obstacle.about()))
                .about(obstacle.about())
                .coded(Reason.Code.OBSTACLE)));
        judged.cases().stream()
                .filter(verdict -> verdict.standing() == CaseVerdict.Standing.SET_ASIDE)
                .forEach(verdict ->
                        reasons.add(Reason.caution(Judged.name(verdict) + " crossed, and the crossing was set aside.")
                                .about(Judged.subject(verdict))));
        return switch (conclusion) {
            case NOT_SUPPORTED ->
                new Why(
                        "A crossing that nobody disputes, or an open finding that contradicts the claim, decides it.",
                        reasons,
                        "Fix what was found and retest on a new revision.");
            case INCONCLUSIVE ->
                new Why(
                        "Nothing is known to contradict the claim, but something that it needs is missing, incomplete or disputed.",
                        reasons,
                        "The owner supplies evidence, narrows the claim or puts off the decision.");
            case SUPPORTED_WITHIN_SCOPE ->
                new Why(
                        "Every door of each claimed protection is closed, held, permitted or excluded, a test confirms at least one, and no bad news is left unanswered.",
                        reasons,
                        English.or(judged.records().frame().revisitWhen(), "Any change to the environment."));
        };
    }

    private Map<Subject, Reference> firstEvidence() {
        Map<Subject, Reference> first = new HashMap<>();
        judged.cases()
                .forEach(verdict -> verdict.why().reasons().stream()
                        .map(Reason::reference)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .ifPresent(reference -> first.put(Judged.subject(verdict), reference)));
        judged.interfaces()
                .forEach(verdict ->
                        verdict.evidence().ifPresent(reference -> first.put(Subject.of(verdict.key()), reference)));
        judged.leads()
                .forEach(lead -> lead.references().stream()
                        .findFirst()
                        .ifPresent(reference -> first.put(
                                Subject.of(Section.REVIEWS, Objects.requireNonNullElse(lead.group(), lead.key())),
                                reference)));
        return first;
    }
}
