package app.metes.ui.findings;

import app.metes.kit.FindingTemplate;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Citation;
import app.metes.model.record.Edit;
import app.metes.model.record.Finding;
import app.metes.model.record.Outcome;
import app.metes.model.record.Review;
import app.metes.model.record.Section;
import app.metes.ui.form.NewRecord;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.CiteEvidence;
import app.metes.workbench.kit.FirmLibrary;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts a finding with its evidence already cited, and goes to it. */
public final class StartFinding {
    private static final int MOST_CITED = 8;

    private StartFinding() {}

    /** The case library's text for the interface is the starting point, where it has one. */
    public static void fromInterface(Workspace workspace, InterfaceKey key) {
        workspace.load(_ -> FirmLibrary.remembered().read().findingFor(key), template -> {
            List<Citation> cites = workspace
                    .assessment()
                    .flatMap(assessment -> assessment.interfaceVerdict(key))
                    .map(verdict -> CiteEvidence.behind(verdict.why()))
                    .orElse(List.of());
            String title = workspace.snapshot().catalogue().titleOf(key) + " is exposed to the workload";
            Finding plain = Records.with(
                    start(workspace, title, Finding.Nature.ARCHITECTURE, cites), Finding::interfaceKey, key);
            NewRecord.open(workspace, template.map(text -> worded(plain, text)).orElse(plain));
        });
    }

    private static Finding worded(Finding plain, FindingTemplate text) {
        Finding finding = Records.with(plain, Finding::title, text.title());
        finding = Records.with(finding, Finding::locus, text.locus());
        finding = Records.with(finding, Finding::detail, text.detail());
        finding = Records.with(finding, Finding::action, text.action());
        return Records.with(finding, Finding::recommendation, text.recommendation());
    }

    public static void fromCase(Workspace workspace, CaseVerdict crossed) {
        List<Citation> cites = Stream.concat(
                        Stream.of(crossed.why()),
                        crossed.attempts().stream()
                                .filter(attempt -> attempt.outcome() == Outcome.CROSSED)
                                .map(AttemptVerdict::why))
                .flatMap(why -> CiteEvidence.behind(why).stream())
                .toList();
        Finding finding = start(workspace, "Crossed: " + crossed.title(), Finding.Nature.EXERCISED, cites);
        finding = Records.with(finding, Finding::interfaceKey, crossed.interfaceKey());
        finding = Records.with(finding, Finding::cases, List.of(crossed.key()));
        NewRecord.open(workspace, Records.with(finding, Finding::material, true));
    }

    public static void fromSignal(Workspace workspace, SignalVerdict.Group group) {
        List<Citation> cites = group.events().stream()
                .filter(event -> event.attemptOf() == null)
                .map(event -> CiteEvidence.of(event.reference(), false))
                .toList();
        String title = group.kind().title() + ": " + group.subject();
        reviewed(workspace, group.key(), start(workspace, title, Finding.Nature.ARCHITECTURE, cites));
    }

    public static void fromLead(Workspace workspace, LeadVerdict lead) {
        Finding finding = start(
                workspace,
                lead.title(),
                lead.origin() == LeadVerdict.Origin.ADVISORY ? Finding.Nature.DEPENDENCY : Finding.Nature.ARCHITECTURE,
                lead.references().stream()
                        .map(reference -> CiteEvidence.of(reference, false))
                        .toList());
        finding = Records.with(finding, Finding::interfaceKey, lead.interfaceKey());
        finding = Records.with(finding, Finding::detail, lead.detail());
        if (lead.origin() == LeadVerdict.Origin.ROLLOUT) {
            finding = Records.with(finding, Finding::locus, Finding.Locus.POLICY_ROLLOUT);
        }
        reviewed(workspace, lead.key(), finding);
    }

    public static void citing(Workspace workspace, Citation citation) {
        NewRecord.open(workspace, start(workspace, null, Finding.Nature.ARCHITECTURE, List.of(citation)));
    }

    private static void reviewed(Workspace workspace, Key key, Finding finding) {
        Review review = new Review(key, finding.key(), null, null, workspace.author(), null);
        NewRecord.open(workspace, finding, Edit.put(workspace.snapshot(), review));
    }

    private static Finding start(
            Workspace workspace, @Nullable String title, Finding.Nature nature, List<Citation> cites) {
        Finding finding =
                new FindingsViewModel(workspace).fresh(workspace.snapshot().nextKey(Section.FINDINGS));
        finding = Records.with(finding, Finding::title, title);
        finding = Records.with(finding, Finding::kind, nature);
        return Records.with(
                finding,
                Finding::cites,
                cites.stream().distinct().limit(MOST_CITED).toList());
    }
}
