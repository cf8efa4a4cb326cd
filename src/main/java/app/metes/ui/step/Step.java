package app.metes.ui.step;

import app.metes.model.Field;
import app.metes.model.Key;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Claim;
import app.metes.model.record.Dependency;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Evidence;
import app.metes.model.record.Finding;
import app.metes.model.record.Frame;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.ThreatModel;
import app.metes.ui.cases.KitFlow;
import app.metes.ui.cases.StartCase;
import app.metes.ui.disagreements.StartDisagreement;
import app.metes.ui.evidence.ImportFlow;
import app.metes.ui.frame.RetestFlow;
import app.metes.ui.frame.WorkloadsSheet;
import app.metes.ui.widget.Command;
import app.metes.ui.workspace.Workspace;
import java.util.function.BiConsumer;

/** Something that removes an obstacle. Each constant's comment names the subject that it takes. */
public enum Step {
    /** Any. */
    IMPORT_EVIDENCE("Import evidence…", (workspace, _) -> ImportFlow.choose(workspace)),
    /** Any. */
    WRITE_RUN_KIT("Write the run kit…", (workspace, _) -> KitFlow.write(workspace)),
    /** Any. */
    WRITE_REQUEST_LIST("Write the request list…", (workspace, _) -> KitFlow.request(workspace)),
    /** Any. */
    START_RETEST("Start a retest", (workspace, _) -> RetestFlow.open(workspace)),
    /** Any. */
    STATE_THREAT_MODEL(
            "State the threat model",
            (workspace, _) -> workspace.show(new Subject(Section.THREAT_MODEL, ""), ThreatModel::startingInfluence)),
    /** Any. */
    STATE_VERSIONS("State the versions", onRevision(Revision::versions)),
    /** Any. */
    STATE_IDENTITY("State who the workload is", onRevision(Revision::identity)),
    /** Any. */
    PICK_WORKLOADS("Pick the workloads…", (workspace, _) -> WorkloadsSheet.ask(workspace)),
    /** Any. */
    STATE_INSTANCES_ALIKE("State that they are alike", onRevision(Revision::instancesAlike)),
    /** Any. */
    STATE_RULES_ENFORCED("State that the rules are enforced", onRevision(Revision::networkPolicyEnforced)),
    /** The frame. */
    CHOOSE_PROTECTIONS("Change what is claimed", on(Frame::protects)),
    /** An evidence item. */
    CONFIRM_FILE("Confirm the file", on(Evidence::confirmed)),
    /** An interface. */
    WRITE_CASE("Write a test", (workspace, about) -> StartCase.on(workspace, InterfaceKey.parse(about.label()))),
    /** A case. */
    MAKE_CASE_FIT("Change what the test tries", on(Case::fixture)),

    /** A case. */
    APPROVE_CASE("Have it approved", Workspace::show),
    /** A case. */
    DISPUTE_CROSSING(
            "Dispute the crossing", (workspace, about) -> StartDisagreement.ofIntent(workspace, Key.of(about.label()))),
    /** A finding, as are the next four. */
    CHOOSE_CASES("Choose its tests", on(Finding::cases)),
    CHANGE_KIND("Change its kind", on(Finding::kind)),
    RECORD_RESIDUAL_CHECK("Record the check", on(Finding::residualCheck)),
    CLOSE_FINDING("Close on cited evidence", on(Finding::closed)),
    ACCEPT_RISK("Record the owner's acceptance", on(Finding::accepted)),
    /** An authority, or the frame. */
    EXPLAIN_AMENDMENT("Give the reason", on(Authority::amendments)),
    /** A part of the claim. */
    NAME_INTERFACES("Choose its interfaces", on(Claim::interfaces)),
    /** A signal's group or a lead, to be assigned to a case, explained or made a finding. */
    REVIEW("Review it", Workspace::show),
    /** A disagreement. */
    RESOLVE_DISAGREEMENT("Record the resolution", on(Disagreement::resolution)),
    /** A dependency. */
    RESOLVE_DEPENDENCY("Mark as resolved", on(Dependency::resolved));

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker")
    private final BiConsumer<Workspace, Subject> start;

    Step(String label, BiConsumer<Workspace, Subject> start) {
        this.label = label;
        this.start = start;
    }

    public Command command(Workspace workspace, Subject about) {
        return new Command(label, () -> start.accept(workspace, about));
    }

    private static <R> BiConsumer<Workspace, Subject> on(Field<R, ?> field) {
        return (workspace, about) -> workspace.show(about, field);
    }

    private static BiConsumer<Workspace, Subject> onRevision(Field<Revision, ?> field) {
        return (workspace, _) ->
                workspace.revision().ifPresent(revision -> workspace.show(Subject.of(revision), field));
    }
}
