package app.metes.judge.argument;

import app.metes.judge.argument.Need.Tier;
import app.metes.judge.argument.Need.Unmet;
import app.metes.judge.basis.CaseResult;
import app.metes.judge.basis.Workloads;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Obstacle.Code;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Reach;
import app.metes.model.record.Case;
import app.metes.model.record.Claim;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Finding;
import app.metes.model.record.Outcome;
import app.metes.model.record.Section;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Bad news stays until someone answers it, whatever the claim has been narrowed to. */
record BadNews(Judged judged) {
    private static final String SETTLE = "Agree on what was intended, and resolve the disagreement.";

    Stream<Need> all() {
        List<LeadVerdict> waiting = judged.leads().stream()
                .filter(lead -> lead.origin().blocksPass() && lead.awaitsReview())
                .toList();
        return Stream.of(
                        judged.caseResults().stream()
                                .filter(result -> result.verdict().counts()
                                        && result.verdict().outcome() == Outcome.CROSSED)
                                .map(this::crossing),
                        judged.unanswered().stream().map(this::earlier),
                        waiting.stream()
                                .filter(lead -> lead.origin() != LeadVerdict.Origin.ADVISORY)
                                .map(this::lead),
                        judged.findings().stream()
                                .filter(FindingVerdict::blocking)
                                .map(this::finding),
                        advisories(waiting),
                        judged.records().all(Disagreement.class).stream()
                                .filter(one -> one.bearsOnConclusion() && one.open())
                                .map(this::disagreement),
                        judged.signals().stream().flatMap(signal -> signal(signal).stream()))
                .flatMap(Function.identity());
    }

    private Need at(@Nullable InterfaceKey door, Unmet unmet) {
        return new Need(judged.protectionsOf(door), door, null, true, unmet);
    }

    private @Nullable Reach reachOf(@Nullable InterfaceKey door) {
        return door == null ? null : judged.reachOf(door);
    }

    private Need crossing(CaseResult result) {
        CaseVerdict verdict = result.verdict();
        List<String> where = result.everywhere() == Outcome.CROSSED
                        || !judged.assessed().workloads().several()
                ? List.of()
                : verdict.byWorkload().stream()
                        .filter(one -> one.outcome() == Outcome.CROSSED)
                        .map(CaseVerdict.InWorkload::name)
                        .toList();
        String crossed =
                Judged.name(verdict) + " crossed the boundary" + (where.isEmpty() ? "" : " in " + English.list(where));
        boolean disputed = verdict.standing() == CaseVerdict.Standing.DISPUTED;
        Obstacle obstacle = disputed
                ? Obstacle.of(
                        Code.CROSSING_DISPUTED,
                        Judged.subject(verdict),
                        crossed + ", and the crossing is disputed.",
                        SETTLE)
                : Obstacle.of(
                                Code.CROSSED,
                                Judged.subject(verdict),
                                crossed + ".",
                                "Fix the boundary, then retest on a new revision.")
                        .refuting();
        return at(
                verdict.interfaceKey(),
                Unmet.among(
                        disputed ? "Tests whose crossing is disputed" : "Tests that crossed the boundary",
                        verdict.key(),
                        Tier.CROSSING,
                        obstacle.within(reachOf(verdict.interfaceKey()), where)));
    }

    private Need earlier(Judged.EarlierCrossing crossing) {
        CaseVerdict verdict = crossing.verdict();
        return at(
                verdict.interfaceKey(),
                Unmet.among(
                        "Tests that crossed on an earlier revision, at doors that are not shown to be shut",
                        verdict.key(),
                        Tier.CROSSING,
                        Obstacle.of(
                                        Code.CROSSING_UNANSWERED,
                                        Judged.subject(verdict),
                                        Judged.name(verdict) + " crossed the boundary on " + crossing.revision()
                                                + ", and nothing shows that its door has been shut since.",
                                        "Close the door, or hold it by a mechanism that is new. If the crossing was intended or the test invalid, resolve a disagreement that says so.")
                                .within(reachOf(verdict.interfaceKey()), List.of())));
    }

    private Need lead(LeadVerdict lead) {
        Subject about = Subject.of(Section.REVIEWS, lead.key());
        String unexplained = lead.title()
                + (lead.reopened()
                        ? ". Its review does not cover all " + English.count(lead.count(), "event") + "."
                        : ", and nobody has explained it.");
        return at(
                lead.interfaceKey(),
                switch (lead.origin()) {
                    case UNREAD ->
                        Unmet.among(
                                "Evidence that was not read",
                                lead.references().getFirst().name(),
                                Tier.INPUT,
                                Obstacle.of(
                                        Code.TEXT_UNREAD,
                                        about,
                                        lead.title() + ".",
                                        "Import it in a form that Metes reads, and explain this copy. Or read it yourself, and say what it shows."));
                    case RETRACTED ->
                        Unmet.among(
                                "Evidence that raised an obstacle and was then taken back",
                                lead.key(),
                                Tier.CROSSING,
                                Obstacle.of(
                                        Code.EVIDENCE_RETRACTED,
                                        about,
                                        lead.title() + ".",
                                        "Import it again, or explain why it does not belong here."));
                    default ->
                        Unmet.among(
                                "Signs of a crossing that nobody has explained",
                                lead.key(),
                                Tier.CROSSING,
                                Obstacle.of(
                                        Code.SIGN_OF_CROSSING,
                                        about,
                                        unexplained,
                                        "Assign it to the test that crossed, or explain it and record how many events you saw."));
                });
    }

    private Stream<Need> advisories(List<LeadVerdict> waiting) {
        return waiting.stream()
                .filter(lead -> lead.origin() == LeadVerdict.Origin.ADVISORY)
                .collect(Collectors.groupingBy(
                        lead -> Objects.requireNonNullElse(lead.group(), lead.key()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .entrySet()
                .stream()
                .map(same -> {
                    String version = judged.versions().stream()
                            .filter(one -> one.advisoriesKey().equals(same.getKey()))
                            .map(one -> one.component() + " " + one.version())
                            .findFirst()
                            .orElse("a version in use");
                    int count = same.getValue().size();
                    return at(
                            null,
                            Unmet.alone(
                                    Tier.PAPERWORK,
                                    Obstacle.of(
                                            Code.ADVISORY_UNREVIEWED,
                                            Subject.of(Section.REVIEWS, same.getKey()),
                                            "Nobody has reviewed "
                                                    + (count == 1
                                                            ? "the published flaw"
                                                            : "the " + count + " published flaws")
                                                    + " that may affect " + version + ".",
                                            "Make a finding of " + (count == 1 ? "it" : "them")
                                                    + ", or say why this build is not affected. One review covers them all ("
                                                    + same.getKey() + ").")));
                });
    }

    private Need finding(FindingVerdict verdict) {
        Finding finding = judged.records().find(Finding.class, verdict.key()).orElseThrow();
        String name = "Finding " + finding.key() + " (" + verdict.title() + ")";
        Subject about = Subject.of(finding);
        String next = English.or(finding.recommendation(), "Act on the finding, then retest.");
        boolean stands = verdict.standing() == FindingVerdict.Standing.OPEN
                || verdict.standing() == FindingVerdict.Standing.ACCEPTED;
        Obstacle obstacle;
        String heading;
        if (verdict.standing() == FindingVerdict.Standing.DISPUTED) {
            obstacle = Obstacle.of(
                    Code.FINDING_DISPUTED,
                    about,
                    name + " is disputed. It does not count as a defect until that is settled.",
                    SETTLE);
            heading = "Findings that are disputed";
        } else if (!stands) {
            obstacle = Obstacle.of(
                    Code.FINDING_NOT_SHOWN,
                    about,
                    name + " is said to come from a test, but none crossed.",
                    "Show the crossing, or change its kind to architecture.");
            heading = "Findings that no test shows";
        } else if (verdict.why().reasons().stream().anyMatch(reason -> reason.code() == Reason.Code.MENDED)) {
            obstacle = Obstacle.of(
                    Code.RESIDUAL_CHECK_MISSING,
                    about,
                    name + " no longer crosses, but nobody has checked what the crossing left behind.",
                    "Check for files, processes and credentials that it left, and record that as the finding's residual check.");
            heading = "Fixed findings with no check of what was left behind";
        } else if (finding.contradictsClaim()) {
            obstacle = Obstacle.of(
                    Code.FINDING_CONTRADICTS,
                    about,
                    name + " contradicts the claim"
                            + (finding.kind() == Finding.Nature.EXERCISED ? "." : ", by configuration review."),
                    next);
            heading = "Findings that contradict the claim";
        } else {
            obstacle = Obstacle.of(Code.FINDING_OPEN, about, name + " is still open, and affects the claim.", next);
            heading = "Open findings that affect the claim";
        }
        Workloads workloads = judged.assessed().workloads();
        List<String> where = workloads.several() && !finding.workloads().isEmpty()
                ? workloads.scope(finding.workloads()).among(workloads.subjects())
                : List.of();
        Obstacle placed = (stands && finding.contradictsClaim() ? obstacle.refuting() : obstacle)
                .within(reachOf(finding.interfaceKey()), where);
        return at(
                finding.interfaceKey(),
                Unmet.among(heading, finding.label(), Tier.EXPOSED, placed)
                        .whenFolded(
                                obstacle.next().equals(next) ? "Act on each finding, then retest." : obstacle.next()));
    }

    /** It bears on what it is about: a part, or the door of a case, a finding or an interface. */
    private Need disagreement(Disagreement one) {
        Unmet unmet = Unmet.among(
                "Open disagreements that affect the claim",
                one.key(),
                Tier.PAPERWORK,
                Obstacle.of(
                        Code.DISAGREEMENT_OPEN,
                        Subject.of(one),
                        "Disagreement " + one.key() + " is still open, and affects the claim: "
                                + English.sentence(English.or(one.question(), "no question is stated")),
                        "Settle it and record the resolution."));
        Key about = one.about();
        return switch (about == null ? null : judged.records().findAny(about).orElse(null)) {
            case Claim part -> new Need(Set.of(), null, part.key(), true, unmet);
            case Case tested -> at(tested.interfaceKey(), unmet);
            case Finding finding -> at(finding.interfaceKey(), unmet);
            case null, default ->
                at(
                        Optional.ofNullable(about)
                                .map(key -> InterfaceKey.parse(key.text()))
                                .filter(judged.records().catalogue()::knows)
                                .orElse(null),
                        unmet);
        };
    }

    private static Optional<Need> signal(SignalVerdict signal) {
        List<SignalVerdict.Group> waiting = signal.groups().stream()
                .filter(SignalVerdict.Group::awaitsReview)
                .toList();
        if (waiting.isEmpty()) {
            return Optional.empty();
        }
        List<Subject> subjects = waiting.stream()
                .map(group -> Subject.of(Section.REVIEWS, group.key()))
                .toList();
        boolean reopened = waiting.stream().allMatch(SignalVerdict.Group::reopened);
        return Optional.of(new Need(
                Set.of(signal.kind().protection()),
                null,
                null,
                true,
                Unmet.alone(
                        Tier.PAPERWORK,
                        new Obstacle(
                                Code.SIGNAL_UNREVIEWED,
                                Conclusion.INCONCLUSIVE,
                                (reopened
                                                ? "The review does not cover every event of the signal “"
                                                : "Nobody has reviewed the signal “")
                                        + signal.kind().title() + "”: "
                                        + English.list(waiting.stream()
                                                .map(SignalVerdict.Group::subject)
                                                .toList()) + ".",
                                "Make a finding of it or dismiss it with a reason, and record how many events you saw.",
                                subjects.getFirst(),
                                subjects.subList(1, subjects.size()),
                                signal.kind().id(),
                                null,
                                List.of()))));
    }
}
