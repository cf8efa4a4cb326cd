package app.metes.judge.argument;

import app.metes.judge.basis.Claimed;
import app.metes.model.English;
import app.metes.model.assessment.ClaimVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.record.Claim;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Judges each part of the claim by the needs that it rests on. */
record ClaimRules(Judged judged) {
    private static final String RULE =
            "A part rests on the host, on the interfaces that it names, and on the whole protection of a door that it names with no target. None of those that it names may be excluded.";
    private static final String NEXT =
            "Close, hold or permit each of its interfaces. Or have the owner drop this part of the claim.";

    /** What a part needs beyond what its protections do: to name something, and nothing that is excluded or assumed. */
    Need ownNeed(Claim part) {
        List<InterfaceVerdict> own = named(part);
        List<String> shortfalls = own.isEmpty()
                ? List.of("it names no interface")
                : own.stream()
                        .flatMap(verdict -> statuses(verdict)
                                .filter(status -> status == Status.EXCLUDED || status == Status.ASSUMED)
                                .limit(1)
                                .map(status -> verdict.title() + " is " + status.id()))
                        .toList();
        return new Need(
                Set.of(),
                null,
                part.key(),
                true,
                shortfalls.isEmpty()
                        ? null
                        : Need.Unmet.alone(
                                Need.Tier.PAPERWORK,
                                Obstacle.of(
                                        Obstacle.Code.PART_UNSUPPORTED,
                                        Subject.of(part),
                                        "Part " + part.key() + " of the claim is not shown: " + English.list(shortfalls)
                                                + ".",
                                        NEXT)));
    }

    ClaimVerdict judge(Claim part, List<Need> needs) {
        List<Need> bearing = needs.stream()
                .filter(need ->
                        part.key().equals(need.part()) || Claimed.restsOn(part, need.door(), need.protections()))
                .toList();
        List<InterfaceVerdict> own = named(part);
        List<Reason> reasons = new ArrayList<>();
        Obstacles.of(bearing.stream())
                .forEach(
                        obstacle -> reasons.add(Reason.contrary(obstacle.text()).about(obstacle.about())));
        for (InterfaceVerdict verdict : own) {
            boolean enough = !verdict.blocking()
                    && EnumSet.of(Status.HELD, Status.CLOSED, Status.PERMITTED).contains(verdict.status());
            reasons.add(Reason.of(
                            enough ? Reason.Stance.SUPPORTING : Reason.Stance.CONTRARY,
                            verdict.title() + ": "
                                    + English.inSentence(verdict.status().title()) + ".")
                    .about(Subject.of(verdict.key())));
        }
        Conclusion conclusion = Need.fold(bearing.stream());
        return new ClaimVerdict(
                part.key(),
                English.or(part.says(), "Part " + part.key()),
                conclusion,
                own.stream().map(InterfaceVerdict::key).toList(),
                own.stream()
                        .filter(verdict -> statuses(verdict).anyMatch(Status.PERMITTED::equals))
                        .map(InterfaceVerdict::key)
                        .toList(),
                new Why(RULE, List.copyOf(reasons), conclusion == Conclusion.SUPPORTED_WITHIN_SCOPE ? null : NEXT));
    }

    private List<InterfaceVerdict> named(Claim part) {
        return judged.interfaces().stream()
                .filter(verdict -> Claimed.names(part, verdict.key()))
                .toList();
    }

    private static Stream<Status> statuses(InterfaceVerdict verdict) {
        return Stream.concat(
                Stream.of(verdict.status()),
                Stream.concat(verdict.byWorkload().stream(), Stream.ofNullable(verdict.otherWorkloads()))
                        .map(InterfaceVerdict.InWorkload::status));
    }
}
