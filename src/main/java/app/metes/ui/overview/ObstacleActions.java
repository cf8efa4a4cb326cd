package app.metes.ui.overview;

import app.metes.model.Key;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Finding;
import app.metes.ui.cases.CaseProposals;
import app.metes.ui.findings.StartFinding;
import app.metes.ui.step.Step;
import app.metes.ui.surface.MappingSheets;
import app.metes.ui.widget.Command;
import app.metes.ui.workspace.Destination;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What removes an obstacle, the likeliest way first. */
record ObstacleActions(Workspace workspace, Assessment assessment, Obstacle obstacle) {
    List<Command> all() {
        if (workspace.readOnly()) {
            return List.of();
        }
        Subject about = obstacle.about();
        return switch (obstacle.code()) {
            case CROSSED ->
                Stream.concat(findingForCase().stream(), steps(Step.START_RETEST).stream())
                        .toList();
            case FINDING_CONTRADICTS, FINDING_OPEN -> steps(Step.START_RETEST);
            case CROSSING_DISPUTED, FINDING_DISPUTED ->
                List.of(new Command("Go to the disagreement", () -> workspace.go(Destination.DISAGREEMENTS)));
            case FINDING_NOT_SHOWN ->
                List.of(new Command("Choose its cases", () -> workspace.show(about, Finding::cases)));
            case RESIDUAL_CHECK_MISSING ->
                List.of(new Command("Record the check", () -> workspace.show(about, Finding::residualCheck)));
            case SIGN_OF_CROSSING, SIGNAL_UNREVIEWED -> steps(Step.REVIEW);
            case INPUT_MISSING ->
                switch (about.section()) {
                    case THREAT_MODEL -> steps(Step.STATE_THREAT_MODEL);
                    case REVISIONS -> steps(Step.IMPORT_EVIDENCE, Step.STATE_VERSIONS);
                    default -> steps(Step.IMPORT_EVIDENCE, Step.WRITE_REQUEST_LIST);
                };
            case WORKLOAD_MISSING -> steps(Step.PICK_WORKLOADS, Step.IMPORT_EVIDENCE);
            case IDENTITY_MISMATCH -> steps(Step.STATE_IDENTITY);
            case INTERFACE_EXPOSED ->
                List.of(propose(), map("Permit…", MappingSheets::permit), map("Exclude…", MappingSheets::exclude));
            case SETTING_OPEN ->
                List.of(
                        map("Permit…", MappingSheets::permit),
                        map("Exclude…", MappingSheets::exclude),
                        map("Close on review…", MappingSheets::closeOnReview));
            case INTERFACE_UNREAD, INTERFACE_UNKNOWN ->
                List.of(
                        Step.WRITE_REQUEST_LIST.command(workspace, about),
                        map("Close on review…", MappingSheets::closeOnReview),
                        map("Exclude…", MappingSheets::exclude));
            case CASE_MISSING -> List.of(propose(), Step.WRITE_CASE.command(workspace, about));
            case WORKLOAD_UNTESTED, CASE_INCOMPLETE -> steps(Step.WRITE_RUN_KIT, Step.IMPORT_EVIDENCE);
            case CASE_DOES_NOT_FIT -> steps(Step.MAKE_CASE_FIT);
            case DISAGREEMENT_OPEN -> steps(Step.RESOLVE_DISAGREEMENT);
            case DEPENDENCY_OPEN -> steps(Step.RESOLVE_DEPENDENCY);
            case AMENDMENT_WITHOUT_REASON -> steps(Step.EXPLAIN_AMENDMENT);
            case PART_UNSUPPORTED -> steps(Step.NAME_INTERFACES);
            case NO_CASE_HOLDS ->
                assessment.cases().isEmpty()
                        ? List.of(new Command("Propose cases…", () -> CaseProposals.forSurface(workspace)))
                        : steps(Step.WRITE_RUN_KIT, Step.IMPORT_EVIDENCE);
            default -> List.of();
        };
    }

    private List<Command> steps(Step... steps) {
        return Stream.of(steps)
                .map(step -> step.command(workspace, obstacle.about()))
                .toList();
    }

    private Optional<Command> findingForCase() {
        Key key = Key.of(obstacle.about().label());
        boolean written = workspace.snapshot().all(Finding.class).stream()
                .anyMatch(finding -> finding.cases().contains(key));
        return assessment
                .caseVerdict(key)
                .filter(_ -> !written)
                .map(crossed -> new Command("Start a finding", () -> StartFinding.fromCase(workspace, crossed)));
    }

    private Command propose() {
        return new Command("Propose cases…", () -> CaseProposals.forInterfaces(workspace, keys()));
    }

    private Command map(String label, Consumer<MappingSheets> question) {
        return new Command(
                label,
                () -> question.accept(new MappingSheets(
                        workspace,
                        keys().stream()
                                .flatMap(key -> assessment.interfaceVerdict(key).stream())
                                .toList(),
                        List.of())));
    }

    private List<InterfaceKey> keys() {
        return obstacle.subjects().stream()
                .map(subject -> InterfaceKey.parse(subject.label()))
                .toList();
    }
}
