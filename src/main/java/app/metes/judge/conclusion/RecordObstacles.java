package app.metes.judge.conclusion;

import app.metes.judge.basis.CaseResult;
import app.metes.judge.basis.Workloads;
import app.metes.judge.conclusion.ObstacleList.Folded;
import app.metes.judge.conclusion.ObstacleList.Tier;
import app.metes.judge.match.ActorMatch;
import app.metes.model.English;
import app.metes.model.NaturalOrder;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.InputVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Obstacle.Code;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Reach;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Trait;
import app.metes.model.record.Authority;
import app.metes.model.record.Dependency;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Finding;
import app.metes.model.record.Identity;
import app.metes.model.record.Outcome;
import app.metes.model.record.Section;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The obstacles that come from anything but an interface's status or a part of the claim. */
record RecordObstacles(Judged judged, ObstacleList list) {
    private static final int FOLDS_FROM = 6;
    private static final String SETTLE = "Agree on what was intended, and resolve the disagreement.";

    void addAll() {
        judged.caseResults().stream()
                .filter(result -> result.verdict().counts() && result.verdict().outcome() == Outcome.CROSSED)
                .forEach(this::crossing);
        judged.signs().stream().filter(LeadVerdict::awaitsReview).forEach(this::sign);
        subject();
        judged.findings().stream()
                .filter(verdict -> verdict.standing() != FindingVerdict.Standing.CLOSED)
                .forEach(this::finding);
        judged.inputs().stream().filter(input -> !input.present()).forEach(this::input);
        openRecords();
        judged.signals().forEach(this::signal);
        judged.authorities().forEach(this::amendments);
        if (judged.caseResults().stream().noneMatch(CaseResult::holdsSomewhere)) {
            list.add(
                    Tier.PAPERWORK,
                    Obstacle.of(
                            Code.NO_CASE_HOLDS,
                            new Subject(Section.CASES, ""),
                            "No case holds.",
                            "Run an approved case with a host record or a witness, or rely on an earlier test."));
        }
    }

    private void crossing(CaseResult result) {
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
                                "Mend the boundary, then retest on a new revision.")
                        .refuting();
        add(
                Tier.CROSSING,
                obstacle.within(reachOf(verdict.interfaceKey()), where),
                verdict.key(),
                disputed ? "Cases whose crossing is disputed" : "Cases that crossed the boundary");
    }

    private void sign(LeadVerdict sign) {
        add(
                Tier.CROSSING,
                Obstacle.of(
                        Code.SIGN_OF_CROSSING,
                        Subject.of(Section.REVIEWS, sign.key()),
                        sign.title()
                                + (sign.reopened()
                                        ? ". Its review does not cover all " + English.count(sign.count(), "event")
                                                + "."
                                        : ", and nobody has explained it."),
                        "Assign it to the case that crossed, or explain it and record how many events you saw."),
                sign.key(),
                "Signs of a crossing that nobody has explained");
    }

    private void subject() {
        Workloads workloads = judged.assessed().workloads();
        Subject revision = Subject.of(judged.assessed().revision());
        workloads
                .missing()
                .forEach(name -> add(
                        Tier.SUBJECT,
                        Obstacle.of(
                                        Code.WORKLOAD_MISSING,
                                        revision,
                                        "The workload “" + name + "” is to be assessed, but no file describes it.",
                                        "Correct its name under the revision's workloads, or import its configuration."
                                                + (workloads.described().isEmpty()
                                                        ? ""
                                                        : " The files describe " + English.list(workloads.described())
                                                                + "."))
                                .on(name),
                        name,
                        "Workloads that no file describes"));
        workloads.assessed().stream()
                .filter(this::isRuledOut)
                .forEach(name -> add(
                        Tier.SUBJECT,
                        Obstacle.of(
                                        Code.IDENTITY_MISMATCH,
                                        revision,
                                        "The identity given for " + name
                                                + " does not match what the host reports of it, so its log records may have been ignored.",
                                        "Correct the revision's identity, or give this workload its own under identities.")
                                .on(name)
                                .within(null, workloads.several() ? List.of(name) : List.of()),
                        name,
                        "Workloads whose identity does not match the host's report"));
    }

    /** A user inside is the host's only where no user namespace lies between. */
    private boolean isRuledOut(String workload) {
        Workloads workloads = judged.assessed().workloads();
        Identity identity = workloads.identityOf(workload);
        if (identity == null) {
            return false;
        }
        List<String> users =
                judged.states().of(Kind.HOST_USERS.key(), workload).mounts().isEmpty()
                        ? List.of()
                        : workloads.values(workload, Trait.Name.USER);
        Function<Trait.Name, Stream<Optional<String>>> each = name -> {
            List<String> values = workloads.values(workload, name);
            return values.isEmpty()
                    ? Stream.of(Optional.empty())
                    : values.stream().map(Optional::of);
        };
        return each.apply(Trait.Name.CONTAINER_ID)
                .anyMatch(container -> each.apply(Trait.Name.POD)
                        .anyMatch(pod -> each.apply(Trait.Name.ADDRESS)
                                .allMatch(address -> ActorMatch.SOMEONE_ELSE
                                        == ActorMatch.of(
                                                new Actor(
                                                        users,
                                                        container.orElse(null),
                                                        pod.orElse(null),
                                                        null,
                                                        null,
                                                        address.orElse(null),
                                                        null),
                                                identity))));
    }

    private void finding(FindingVerdict verdict) {
        Finding finding = judged.records().find(Finding.class, verdict.key()).orElseThrow();
        if (!finding.material() && !finding.contradictsClaim()) {
            return;
        }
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
                    name + " is said to come from a test, but no case crossed.",
                    "Show the crossing, or change its kind to architecture.");
            heading = "Findings that no case shows";
        } else if (verdict.why().reasons().stream().anyMatch(reason -> reason.code() == Reason.Code.MENDED)) {
            obstacle = Obstacle.of(
                    Code.RESIDUAL_CHECK_MISSING,
                    about,
                    name + " no longer crosses, but nobody has checked what the crossing left behind.",
                    "Check for files, processes and credentials that it left, and record that as the finding's residual check.");
            heading = "Mended findings with no check of what was left behind";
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
                ? workloads.meantBy(finding.workloads()).stream()
                        .sorted(NaturalOrder::compare)
                        .toList()
                : List.of();
        list.add(
                Tier.EXPOSED,
                (stands && finding.contradictsClaim() ? obstacle.refuting() : obstacle)
                        .within(reachOf(finding.interfaceKey()), where),
                finding.label(),
                new Folded(
                        heading,
                        obstacle.next().equals(next) ? "Act on each finding, then retest." : obstacle.next(),
                        FOLDS_FROM,
                        ""));
    }

    private void input(InputVerdict input) {
        Subject about = switch (input.input()) {
            case THREAT_MODEL -> new Subject(Section.THREAT_MODEL, "");
            case RUNTIME_VERSIONS -> Subject.of(judged.assessed().revision());
            case PRIVILEGE_CONFIGURATION, HOST_INTERFACES -> new Subject(Section.EVIDENCE, "");
        };
        list.add(
                Tier.INPUT,
                Obstacle.of(
                                Code.INPUT_MISSING,
                                about,
                                "Missing input: "
                                        + English.inSentence(input.input().title()) + ". Without it, nobody can say "
                                        + input.input().unanswered() + ".",
                                English.or(input.why().wouldChange(), ""))
                        .on(input.input().id()));
    }

    private void openRecords() {
        judged.records().all(Disagreement.class).stream()
                .filter(one -> one.material() && one.open())
                .forEach(one -> add(
                        Tier.PAPERWORK,
                        Obstacle.of(
                                Code.DISAGREEMENT_OPEN,
                                Subject.of(one),
                                "Disagreement " + one.key() + " is still open, and affects the claim: "
                                        + English.sentence(English.or(one.question(), "no question is stated")),
                                "Settle it and record the resolution."),
                        one.key(),
                        "Open disagreements that affect the claim"));
        judged.records().all(Dependency.class).stream()
                .filter(one -> one.material() && one.resolved() == null)
                .forEach(one -> add(
                        Tier.PAPERWORK,
                        Obstacle.of(
                                Code.DEPENDENCY_OPEN,
                                Subject.of(one),
                                "Evidence is still awaited (" + one.key() + "): "
                                        + English.sentence(English.or(one.missing(), "it is not described")),
                                "Ask " + English.or(one.owner(), "its owner") + " for it."),
                        one.key(),
                        "Evidence that is still awaited"));
    }

    private void signal(SignalVerdict signal) {
        List<SignalVerdict.Group> waiting = signal.groups().stream()
                .filter(SignalVerdict.Group::awaitsReview)
                .toList();
        if (!waiting.isEmpty()) {
            List<Subject> subjects = waiting.stream()
                    .map(group -> Subject.of(Section.REVIEWS, group.key()))
                    .toList();
            boolean reopened = waiting.stream().allMatch(SignalVerdict.Group::reopened);
            list.add(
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
                            List.of()));
        }
    }

    private void amendments(Authority authority) {
        List<String> unexplained = authority.amendments().stream()
                .filter(amendment -> !English.filled(amendment.reason()))
                .map(Judged::removed)
                .toList();
        if (!unexplained.isEmpty()) {
            list.add(
                    Tier.PAPERWORK,
                    Obstacle.of(
                            Code.AMENDMENT_WITHOUT_REASON,
                            Subject.of(authority),
                            "After testing began, this was taken out of authority " + authority.key()
                                    + " with no reason: " + English.list(unexplained) + ".",
                            "Give the reason under the authority's amendments."));
        }
    }

    private void add(Tier tier, Obstacle obstacle, Object name, String heading) {
        String next = obstacle.code() == Code.DEPENDENCY_OPEN ? "Ask each owner for it." : obstacle.next();
        list.add(tier, obstacle, name.toString(), new Folded(heading, next, FOLDS_FROM, ""));
    }

    private @Nullable Reach reachOf(@Nullable InterfaceKey key) {
        return key == null
                ? null
                : Reach.of(
                        key,
                        judged.records().catalogue().surfaceOf(key),
                        judged.states().of(key).readOnly());
    }
}
