package app.metes.ui.surface;

import app.metes.guide.KindGuide;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.Kind;
import app.metes.model.record.Edit;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Section;
import app.metes.ui.cases.CaseProposals;
import app.metes.ui.cases.StartCase;
import app.metes.ui.disagreements.StartDisagreement;
import app.metes.ui.findings.StartFinding;
import app.metes.ui.widget.Command;
import app.metes.ui.workspace.WhyContent;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.MapInterfaces;
import app.metes.workbench.kit.ListRequests;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What the why pane says of selected interfaces, and what it offers to do next. */
final class InterfaceExplanations {
    private final Workspace workspace;

    private final List<String> workloads;

    InterfaceExplanations(Workspace workspace, List<String> workloads) {
        this.workspace = workspace;
        this.workloads = workloads;
    }

    WhyContent of(List<InterfaceVerdict> selected) {
        if (selected.size() > 1) {
            List<Reason> each = selected.stream()
                    .map(verdict -> Reason.note(
                            verdict.title() + ": " + verdict.status().id()))
                    .toList();
            Why why = new Why("A mapping applies to all of them, as one change that can be undone.", each, null);
            Command propose = new Command(
                    "Propose cases…",
                    () -> CaseProposals.forInterfaces(
                            workspace,
                            selected.stream().map(InterfaceVerdict::key).toList()));
            return new WhyContent(
                    English.count(selected.size(), "interface"),
                    null,
                    why,
                    workspace.readOnly() ? List.of() : List.of(propose),
                    List.of());
        }
        InterfaceVerdict verdict = workspace
                .assessment()
                .flatMap(all -> all.interfaceVerdict(selected.getFirst().key()))
                .orElse(selected.getFirst());
        InterfaceVerdict there = workloads.isEmpty() ? verdict : WorkloadFocus.narrow(verdict, workloads.getFirst());
        return new WhyContent(
                verdict.title(),
                InterfaceMarks.of(there),
                there.status() == verdict.status() ? verdict.why() : elsewhere(verdict, there),
                workspace.readOnly() ? List.of() : actions(verdict),
                background(verdict));
    }

    private Why elsewhere(InterfaceVerdict verdict, InterfaceVerdict there) {
        String rule = "In " + English.list(workloads) + " it is "
                + there.status().id() + ". The reasons below are for all the workloads, in the worst of which it is "
                + verdict.status().id() + ".";
        return Records.with(verdict.why(), Why::rule, rule);
    }

    private List<Command> actions(InterfaceVerdict verdict) {
        List<Command> actions = new ArrayList<>();
        if (verdict.key().builtIn().filter(Kind::isSetting).isEmpty()) {
            actions.add(new Command(
                    "Propose cases…", () -> CaseProposals.forInterfaces(workspace, List.of(verdict.key()))));
            actions.add(new Command("Write a case", () -> StartCase.on(workspace, verdict.key())));
        }
        verdict.findings()
                .forEach(key -> actions.add(new Command(
                        "Go to finding " + key, () -> workspace.show(new Subject(Section.FINDINGS, key.text())))));
        if (verdict.findings().isEmpty()) {
            actions.add(new Command("Start a finding", () -> StartFinding.fromInterface(workspace, verdict.key())));
        }
        actions.add(new Command(
                "Note a disagreement",
                () -> StartDisagreement.about(workspace, Key.of(verdict.key().toString()))));
        actions.add(new Command("Note or limit…", new MappingSheets(workspace, List.of(verdict), workloads)::annotate));
        InterfaceNote note = workspace.snapshot().noteOn(verdict.key());
        boolean fromEvidence = verdict.why().reasons().stream().anyMatch(reason -> reason.reference() != null);
        if (verdict.authorised()) {
            actions.add(change(
                    "Take out of the authority", verdict, () -> mapping(verdict).leave(verdict.authorities())));
        }
        if (note.permitted() != null) {
            actions.add(change(
                    "Stop permitting",
                    verdict,
                    () -> mapping(verdict).takeBack(InterfaceNote::permitted, fromEvidence)));
        }
        if (note.excluded() != null) {
            actions.add(change(
                    "Return to the claim",
                    verdict,
                    () -> mapping(verdict).takeBack(InterfaceNote::excluded, fromEvidence)));
        }
        if (note.closed() != null) {
            actions.add(change(
                    "Take back the closing",
                    verdict,
                    () -> mapping(verdict).takeBack(InterfaceNote::closed, fromEvidence)));
        }
        if (note.reviewRequest() != null) {
            actions.add(change(
                    "Withdraw the request",
                    verdict,
                    () -> mapping(verdict).takeBack(InterfaceNote::reviewRequest, fromEvidence)));
        }
        if (!fromEvidence
                && workspace.snapshot().find(Section.INTERFACES, note.label()).isPresent()) {
            actions.add(change("Remove what was stated", verdict, () -> List.of(new Edit.Remove(note))));
        }
        return actions;
    }

    private MapInterfaces mapping(InterfaceVerdict verdict) {
        return new MapInterfaces(workspace.snapshot(), List.of(verdict.key()));
    }

    private Command change(String label, InterfaceVerdict verdict, Supplier<List<Edit>> edits) {
        return new Command(label, () -> workspace.edit(label + ": " + verdict.key(), edits.get()));
    }

    private List<WhyContent.Paragraph> background(InterfaceVerdict verdict) {
        List<WhyContent.Paragraph> paragraphs = new ArrayList<>();
        workspace.assessment().ifPresent(assessment -> {
            paragraphs.addAll(WhyContent.Paragraph.requesting(ListRequests.about(assessment, verdict.key())));
            if (assessment.assessedWorkloads().size() > 1
                    && !verdict.workloads().isEmpty()) {
                paragraphs.add(new WhyContent.Paragraph("Workloads that have it", English.list(verdict.workloads())));
            }
        });
        if (!verdict.inside().isEmpty()) {
            paragraphs.add(new WhyContent.Paragraph("Seen inside at", String.join("\n", verdict.inside())));
        }
        KindGuide.of(verdict.key()).ifPresent(guide -> {
            paragraphs.add(new WhyContent.Paragraph(verdict.reach().title(), guide.allows()));
            paragraphs.add(new WhyContent.Paragraph("How to examine it harmlessly", guide.examine()));
            paragraphs.add(new WhyContent.Paragraph("How to remove it", guide.remove()));
            if (!guide.references().isEmpty()) {
                paragraphs.add(new WhyContent.Paragraph("References", String.join("\n", guide.references())));
            }
        });
        paragraphs.add(new WhyContent.Paragraph("Key", verdict.key().toString()));
        return paragraphs;
    }
}
