package app.metes.judge.conclusion;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.ClaimVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Case;
import app.metes.model.record.Claim;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Finding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges each part of the claim by its own interfaces. */
final class ClaimRules {
    private static final Set<Status> ENOUGH = EnumSet.of(Status.HELD, Status.CLOSED, Status.PERMITTED);
    private static final Set<Obstacle.Code> WRONG_SUBJECT =
            EnumSet.of(Obstacle.Code.WORKLOAD_MISSING, Obstacle.Code.IDENTITY_MISMATCH);
    private static final String RULE =
            "A part is supported only if each of its interfaces is held, closed or permitted, and one of its cases holds.";

    private final Judged judged;
    private final ObstacleList list;

    ClaimRules(Judged judged, ObstacleList list) {
        this.judged = judged;
        this.list = list;
    }

    /** A part that falls short for a reason that no other obstacle gives adds one of its own. */
    ClaimVerdict judge(Claim claim) {
        List<InterfaceVerdict> own = judged.interfaces().stream()
                .filter(verdict -> restsOn(claim, verdict.key()))
                .toList();
        List<Obstacle> bearing = list.each()
                .filter(obstacle -> WRONG_SUBJECT.contains(obstacle.code()) || bearsOn(claim, obstacle))
                .toList();
        List<Reason> reasons = new ArrayList<>();
        bearing.forEach(obstacle -> reasons.add(Reason.contrary(obstacle.text()).about(obstacle.about())));
        List<String> shortfalls = new ArrayList<>();
        for (InterfaceVerdict verdict : own) {
            Set<Status> statuses = statuses(verdict);
            Status status = statuses.stream()
                    .filter(one -> !ENOUGH.contains(one))
                    .min(Comparator.comparing(Status.WORST_FIRST::indexOf))
                    .orElse(verdict.status());
            String text = verdict.title() + ": " + English.inSentence(status.title()) + ".";
            reasons.add((ENOUGH.contains(status) ? Reason.supporting(text) : Reason.contrary(text))
                    .about(Subject.of(verdict.key())));
            if (!ENOUGH.contains(status) && !verdict.blocking()) {
                shortfalls.add(verdict.title() + " is " + English.inSentence(status.title()));
            }
        }
        boolean blocked = !bearing.isEmpty() || own.stream().anyMatch(InterfaceVerdict::blocking);
        if (judged.caseResults().stream()
                .noneMatch(result -> result.holdsSomewhere()
                        && restsOn(claim, result.tested().interfaceKey()))) {
            reasons.add(Reason.contrary(own.isEmpty() ? "It names no interface." : "None of its cases holds."));
            if (!blocked) {
                shortfalls.add(own.isEmpty() ? "it names no interface" : "none of its cases holds");
            }
        }
        String says = English.or(claim.says(), "Part " + claim.key());
        String next =
                "Test or close each of its interfaces, so that at least one case holds. Or have the owner drop this part of the claim.";
        if (!shortfalls.isEmpty()) {
            list.add(
                    ObstacleList.Tier.PAPERWORK,
                    Obstacle.of(
                            Obstacle.Code.PART_UNSUPPORTED,
                            Subject.of(claim),
                            "Part " + claim.key() + " of the claim is not shown: " + English.list(shortfalls) + ".",
                            next));
        }
        Conclusion conclusion = bearing.stream()
                .map(Obstacle::holdsAt)
                .min(Comparator.naturalOrder())
                .orElse(blocked || !shortfalls.isEmpty() ? Conclusion.INCONCLUSIVE : Conclusion.SUPPORTED_WITHIN_SCOPE);
        return new ClaimVerdict(
                claim.key(),
                says,
                conclusion,
                own.stream().map(InterfaceVerdict::key).toList(),
                own.stream()
                        .filter(verdict -> statuses(verdict).contains(Status.PERMITTED))
                        .map(InterfaceVerdict::key)
                        .toList(),
                new Why(RULE, List.copyOf(reasons), conclusion == Conclusion.SUPPORTED_WITHIN_SCOPE ? null : next));
    }

    /** Another workload's silence on a target that only one has does not count against the part. */
    private static Set<Status> statuses(InterfaceVerdict verdict) {
        Set<Status> all = EnumSet.of(verdict.status());
        Stream.concat(verdict.byWorkload().stream(), Stream.ofNullable(verdict.otherWorkloads()))
                .map(InterfaceVerdict.InWorkload::status)
                .filter(status -> status != Status.UNEXAMINED || verdict.key().target() == null)
                .forEach(all::add);
        return all;
    }

    private boolean bearsOn(Claim claim, Obstacle obstacle) {
        Key key = Key.of(obstacle.about().label());
        return switch (obstacle.code()) {
            case CROSSED, CROSSING_DISPUTED ->
                restsOn(
                        claim,
                        judged.records()
                                .find(Case.class, key)
                                .map(Case::interfaceKey)
                                .orElse(null));
            case FINDING_CONTRADICTS, FINDING_DISPUTED, FINDING_NOT_SHOWN, FINDING_OPEN, RESIDUAL_CHECK_MISSING ->
                restsOn(
                        claim,
                        judged.records()
                                .find(Finding.class, key)
                                .map(Finding::interfaceKey)
                                .orElse(null));
            // A sign that points to no interface could concern any part.
            case SIGN_OF_CROSSING ->
                judged.signs().stream()
                        .anyMatch(sign -> sign.key().equals(key)
                                && (sign.interfaceKey() == null || restsOn(claim, sign.interfaceKey())));
            case DISAGREEMENT_OPEN ->
                judged.records()
                        .find(Disagreement.class, key)
                        .map(Disagreement::about)
                        .filter(about -> about.equals(claim.key())
                                || restsOn(
                                        claim,
                                        judged.records()
                                                .find(Case.class, about)
                                                .map(Case::interfaceKey)
                                                .orElseGet(() -> InterfaceKey.parse(about.text()))))
                        .isPresent();
            default -> false;
        };
    }

    private static boolean restsOn(Claim claim, @Nullable InterfaceKey key) {
        return key != null
                && (claim.interfaces().contains(key) || claim.interfaces().contains(key.bare()));
    }
}
