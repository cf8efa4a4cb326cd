package app.metes.ui.findings;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Citation;
import app.metes.model.record.Edit;
import app.metes.model.record.Finding;
import app.metes.ui.form.NewRecord;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.DraftFindings;
import app.metes.workbench.edit.ReviewEvents;
import app.metes.workbench.kit.FirmLibrary;
import java.util.List;
import java.util.function.Consumer;

/** Adds drafted findings, and goes to the first. */
public final class StartFinding {
    private StartFinding() {}

    public static void fromInterface(Workspace workspace, InterfaceKey key) {
        drafting(workspace, drafts -> NewRecord.open(workspace, drafts.ofInterface(key)));
    }

    public static void fromCase(Workspace workspace, CaseVerdict crossed) {
        drafting(workspace, drafts -> NewRecord.open(workspace, drafts.ofCase(crossed)));
    }

    public static void fromSignal(Workspace workspace, SignalVerdict.Group group) {
        drafting(workspace, drafts -> reviewed(workspace, group.key(), drafts.ofSignal(group), group.count()));
    }

    public static void fromLead(Workspace workspace, LeadVerdict lead) {
        drafting(workspace, drafts -> reviewed(workspace, lead.key(), drafts.ofLead(lead), lead.count()));
    }

    public static void citing(Workspace workspace, Citation citation) {
        drafting(workspace, drafts -> NewRecord.open(workspace, drafts.citing(citation)));
    }

    /** One for each crossing, and for each interface that reaches the host or the cluster, as one change. */
    public static void firstDraft(Workspace workspace) {
        drafting(workspace, drafts -> {
            List<Finding> findings = drafts.firstDraft();
            if (!findings.isEmpty()) {
                workspace.edit(
                        "Draft " + English.count(findings.size(), "finding"),
                        findings.stream().<Edit>map(Edit.Add::new).toList());
                workspace.show(Subject.of(findings.getFirst()));
            }
            workspace.services().tell(DraftFindings.outcome(findings));
        });
    }

    private static void reviewed(Workspace workspace, Key key, Finding finding, long events) {
        NewRecord.open(
                workspace,
                finding,
                new ReviewEvents(workspace.snapshot(), List.of(new ReviewEvents.Seen(key, events)), workspace.author())
                        .addTo(finding.key())
                        .toArray(Edit[]::new));
    }

    private static void drafting(Workspace workspace, Consumer<DraftFindings> then) {
        workspace.flush();
        workspace.load(
                _ -> FirmLibrary.remembered().read(),
                library -> workspace
                        .assessment()
                        .ifPresentOrElse(
                                assessment -> then.accept(new DraftFindings(workspace.snapshot(), assessment, library)),
                                () -> workspace
                                        .services()
                                        .warn(
                                                "The evidence is still being read. Try again when the conclusion appears.")));
    }
}
