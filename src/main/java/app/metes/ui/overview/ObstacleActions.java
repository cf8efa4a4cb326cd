package app.metes.ui.overview;

import app.metes.judge.basis.Shortfall;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.Term;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Finding;
import app.metes.ui.cases.CaseProposals;
import app.metes.ui.cases.PlanFlow;
import app.metes.ui.findings.StartFinding;
import app.metes.ui.step.Step;
import app.metes.ui.surface.DoorDecision;
import app.metes.ui.widget.Command;
import app.metes.ui.workspace.ScreenId;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What removes an obstacle, the likeliest way first. Nothing is offered that the rules would not count. */
public record ObstacleActions(Workspace workspace, Assessment assessment, Obstacle obstacle) {
    /** For one subject alone, although its obstacle may be folded with others or be about one of its cases. */
    public static Stream<Command> about(Workspace workspace, Assessment assessment, Subject subject) {
        return assessment.obstacles().stream()
                .flatMap(obstacle -> obstacle.subjects().stream()
                        .filter(one -> one.equals(subject)
                                || doorOf(assessment, one)
                                        .map(door -> Subject.of(door.key()))
                                        .filter(subject::equals)
                                        .isPresent())
                        .map(one -> Records.with(
                                Records.with(Records.with(obstacle, Obstacle::about, one), Obstacle::alike, List.of()),
                                Obstacle::topic,
                                one.equals(obstacle.about()) ? obstacle.topic() : null))
                        .flatMap(own -> new ObstacleActions(workspace, assessment, own).all().stream()));
    }

    List<Command> all() {
        return workspace.readOnly() ? List.of() : ways().toList();
    }

    private Stream<Command> ways() {
        return switch (obstacle.code()) {
            case CROSSED -> inTurn(findingForCase(), steps(Step.START_RETEST));
            case CROSSING_UNANSWERED -> steps(Step.IMPORT_EVIDENCE, Step.WRITE_RUN_KIT, Step.DISPUTE_CROSSING);
            case CROSSING_DISPUTED, FINDING_DISPUTED -> resolution();
            case FINDING_CONTRADICTS, FINDING_OPEN -> inTurn(steps(Step.START_RETEST), endingsOfFinding());
            case FINDING_NOT_SHOWN -> steps(Step.CHOOSE_CASES, Step.CHANGE_KIND);
            case RESIDUAL_CHECK_MISSING -> steps(Step.RECORD_RESIDUAL_CHECK);
            case SIGN_OF_CROSSING, SIGNAL_UNREVIEWED, ADVISORY_UNREVIEWED -> steps(Step.REVIEW);
            case TEXT_UNREAD, EVIDENCE_RETRACTED -> steps(Step.REVIEW, Step.IMPORT_EVIDENCE);
            case FILE_UNCONFIRMED -> steps(Step.CONFIRM_FILE);
            case OTHER_INSTANCE -> steps(Step.IMPORT_EVIDENCE, Step.STATE_INSTANCES_ALIKE);
            case INPUT_MISSING ->
                switch (obstacle.about().section()) {
                    case THREAT_MODEL -> steps(Step.STATE_THREAT_MODEL);
                    case REVISIONS -> steps(Step.IMPORT_EVIDENCE, Step.STATE_VERSIONS);
                    default -> steps(Step.IMPORT_EVIDENCE, Step.WRITE_REQUEST_LIST);
                };
            case WORKLOADS_NOT_PICKED -> steps(Step.PICK_WORKLOADS);
            case WORKLOAD_MISSING -> steps(Step.PICK_WORKLOADS, Step.IMPORT_EVIDENCE);
            case IDENTITY_MISMATCH -> steps(Step.STATE_IDENTITY);
            case INTERFACE_EXPOSED ->
                inTurn(
                        decisions(DoorDecision.RENEW),
                        newCases(),
                        decisions(DoorDecision.PERMIT, DoorDecision.EXCLUDE),
                        removal());
            case SETTING_OPEN ->
                inTurn(
                        decisions(DoorDecision.RENEW, DoorDecision.PERMIT, DoorDecision.EXCLUDE, DoorDecision.CLOSE),
                        removal());
            case INTERFACE_UNREAD, INTERFACE_UNKNOWN ->
                inTurn(
                        decisions(DoorDecision.RENEW, DoorDecision.ASK_OWNER),
                        moreEvidence(),
                        decisions(DoorDecision.CLOSE, DoorDecision.EXCLUDE),
                        awaitsFiles() ? decisions(DoorDecision.LIMIT) : Stream.empty());
            case CANNOT_BE_WAIVED ->
                inTurn(decisions(DoorDecision.ASK_OWNER), removal(), moreEvidence(), decisions(DoorDecision.CLOSE));
            case PERMIT_TOO_NARROW -> inTurn(decisions(DoorDecision.PERMIT_WRITING), steps(Step.START_RETEST));
            case CASE_MISSING ->
                inTurn(
                        decisions(DoorDecision.RENEW),
                        propose(),
                        steps(Step.WRITE_CASE),
                        doors().stream().anyMatch(InterfaceVerdict::limited)
                                ? Stream.empty()
                                : decisions(DoorDecision.PERMIT));
            case WORKLOAD_UNTESTED -> steps(Step.WRITE_RUN_KIT, Step.IMPORT_EVIDENCE);
            case CASE_INCOMPLETE ->
                inTurn(
                        decisions(DoorDecision.RENEW),
                        tested().filter(CaseVerdict::approved).isPresent()
                                ? steps(Step.WRITE_RUN_KIT, Step.IMPORT_EVIDENCE)
                                : steps(Step.APPROVE_CASE),
                        decisions(DoorDecision.EXCLUDE));
            case CASE_DOES_NOT_FIT -> steps(Step.MAKE_CASE_FIT);
            case NO_MECHANISM ->
                inTurn(whatWouldBeEnough(), decisions(DoorDecision.PERMIT, DoorDecision.EXCLUDE, DoorDecision.LIMIT));
            case DISAGREEMENT_OPEN -> steps(Step.RESOLVE_DISAGREEMENT);
            case DEPENDENCY_OPEN -> steps(Step.RESOLVE_DEPENDENCY);
            case AMENDMENT_WITHOUT_REASON -> steps(Step.EXPLAIN_AMENDMENT);
            case PART_UNSUPPORTED -> steps(Step.NAME_INTERFACES);
            case NO_CASE_HOLDS ->
                assessment.cases().stream().noneMatch(CaseVerdict::approved)
                        ? assessment.cases().isEmpty()
                                ? Stream.of(new Command("Plan the tests…", () -> PlanFlow.open(workspace)))
                                : steps(Step.APPROVE_CASE)
                        : steps(Step.WRITE_RUN_KIT, Step.IMPORT_EVIDENCE);
            case UNCODED -> Stream.empty();
        };
    }

    /** Folded cases may each fall short in their own way, which the case itself then says. */
    private Stream<Command> whatWouldBeEnough() {
        Optional<Shortfall.Code> known = Optional.ofNullable(obstacle.topic())
                .filter(_ -> obstacle.alike().isEmpty())
                .flatMap(topic -> Term.parse(Shortfall.Code.class, topic));
        if (known.isEmpty()) {
            return Stream.of(new Command("See the tests", () -> workspace.show(obstacle.about())));
        }
        return switch (known.get()) {
            case FAULT,
                    REQUEST_FAILED,
                    LET_OUT,
                    LISTENER_GONE,
                    LISTENER_UNSEEN,
                    MODE_UNSEEN,
                    MISPLACED,
                    OUT_OF_DATE,
                    CROSSED_SINCE,
                    PURGED,
                    UNNAMED_CONTAINER -> steps(Step.WRITE_RUN_KIT, Step.IMPORT_EVIDENCE);
            case DEFEATED -> steps(Step.START_RETEST, Step.IMPORT_EVIDENCE);
            case OWNED, MAY_BE_OWNED, LISTABLE -> steps(Step.START_RETEST);
            case OTHER_INSTANCE -> steps(Step.STATE_INSTANCES_ALIKE);
            case NOT_BY_ABSENCE, NOT_READ_ONLY, ONE_FILE, ONE_WRITE, ONE_FOLDER, ONE_PATH, OPEN_TO_ALL ->
                inTurn(steps(Step.MAKE_CASE_FIT), decisions(DoorDecision.STATE_MECHANISM));
            case ONE_DESTINATION ->
                inTurn(steps(Step.IMPORT_EVIDENCE, Step.STATE_RULES_ENFORCED), decisions(DoorDecision.STATE_MECHANISM));
            case NOT_THE_API, ONE_REQUEST, ONE_ATTEMPT, OTHER_PLACES, ONE_LINK ->
                inTurn(steps(Step.IMPORT_EVIDENCE), decisions(DoorDecision.STATE_MECHANISM));
        };
    }

    /** What reaches the host or the cluster must be limited, or else taken away. */
    private Stream<Command> removal() {
        boolean far = doors().stream()
                .anyMatch(door -> door.state() == State.EXPOSED && door.reach().isBeyondWaiving());
        return inTurn(decisions(DoorDecision.LIMIT), far ? steps(Step.START_RETEST) : Stream.empty());
    }

    private Stream<Command> moreEvidence() {
        return awaitsFiles() ? steps(Step.WRITE_REQUEST_LIST, Step.IMPORT_EVIDENCE) : Stream.empty();
    }

    /** No file that the customer could send answers the owner's question. */
    private boolean awaitsFiles() {
        return doors().stream()
                .anyMatch(door -> door.state() != State.CLOSED
                        && !door.key().is(Kind.LINK_TRAVERSAL)
                        && (door.state() == State.UNKNOWN || obstacle.code() != Obstacle.Code.CANNOT_BE_WAIVED));
    }

    /** The library has no case for what only a person can try. */
    private Stream<Command> newCases() {
        return doors().stream()
                        .anyMatch(door -> door.key()
                                .aim()
                                .filter(aim -> !aim.operations().isEmpty())
                                .isPresent())
                ? propose()
                : steps(Step.WRITE_CASE);
    }

    private Stream<Command> propose() {
        return Stream.of(new Command(
                "Propose tests…",
                () -> CaseProposals.forInterfaces(
                        workspace, doors().stream().map(InterfaceVerdict::key).toList())));
    }

    private Stream<Command> findingForCase() {
        return tested()
                .filter(crossed -> workspace.snapshot().all(Finding.class).stream()
                        .noneMatch(finding -> finding.cases().contains(crossed.key())))
                .map(crossed -> new Command("Start a finding", () -> StartFinding.fromCase(workspace, crossed)))
                .stream();
    }

    /** Only a retest closes what a case showed, and the owner can accept only what is rated below high. */
    private Stream<Command> endingsOfFinding() {
        return workspace.snapshot().find(Finding.class, Key.of(obstacle.about().label())).stream()
                .flatMap(finding -> inTurn(
                        finding.kind() == Finding.Nature.EXERCISED ? Stream.empty() : steps(Step.CLOSE_FINDING),
                        finding.severity() == null
                                        || finding.severity().compareTo(Finding.Severity.HIGH) <= 0
                                        || finding.contradictsClaim()
                                ? Stream.empty()
                                : steps(Step.ACCEPT_RISK)));
    }

    private Stream<Command> resolution() {
        Key key = Key.of(obstacle.about().label());
        Optional<Why> why = tested().map(CaseVerdict::why)
                .or(() -> assessment.findingVerdict(key).map(FindingVerdict::why));
        return Stream.of(why.stream()
                .flatMap(found -> found.reasons().stream())
                .map(Reason::about)
                .filter(Objects::nonNull)
                .filter(about -> workspace
                                        .snapshot()
                                        .find(about.section(), about.label())
                                        .orElse(null)
                                instanceof Disagreement one
                        && one.open()
                        && one.canSetAside())
                .findFirst()
                .map(dispute -> Step.RESOLVE_DISAGREEMENT.command(workspace, dispute))
                .orElseGet(() -> new Command("Go to the disagreement", () -> workspace.go(ScreenId.DISAGREEMENTS))));
    }

    private Stream<Command> steps(Step... steps) {
        return Stream.of(steps).map(step -> step.command(workspace, obstacle.about()));
    }

    /** To exclude what a part of the claim names would only put that part in the way. */
    private Stream<Command> decisions(DoorDecision... decisions) {
        return Stream.of(decisions).flatMap(decision -> {
            List<InterfaceVerdict> doors = doors().stream()
                    .filter(door -> decision != DoorDecision.EXCLUDE
                            || assessment.claims().stream()
                                    .noneMatch(part -> part.interfaces().contains(door.key())))
                    .toList();
            return decision.on(workspace, doors, List.of()).stream();
        });
    }

    private Optional<CaseVerdict> tested() {
        return assessment.caseVerdict(Key.of(obstacle.about().label()));
    }

    private List<InterfaceVerdict> doors() {
        return obstacle.subjects().stream()
                .flatMap(subject -> doorOf(assessment, subject).stream())
                .distinct()
                .toList();
    }

    /** The interface itself, or a case's. */
    private static Optional<InterfaceVerdict> doorOf(Assessment assessment, Subject subject) {
        return switch (subject.section()) {
            case INTERFACES -> assessment.interfaceVerdict(InterfaceKey.parse(subject.label()));
            case CASES ->
                assessment.cases().stream()
                        .filter(tested -> tested.key().text().equals(subject.label()))
                        .findFirst()
                        .map(CaseVerdict::interfaceKey)
                        .flatMap(assessment::interfaceVerdict);
            default -> Optional.empty();
        };
    }

    @SafeVarargs
    private static Stream<Command> inTurn(Stream<Command>... ways) {
        Stream<Command> all = Stream.empty();
        for (Stream<Command> way : ways) {
            all = Stream.concat(all, way);
        }
        return all;
    }
}
