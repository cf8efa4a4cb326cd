package app.metes.ui.surface;

import app.metes.guide.KindGuide;
import app.metes.model.English;
import app.metes.model.Field;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.Aim;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.record.Edit;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.ui.cases.CaseProposals;
import app.metes.ui.cases.StartCase;
import app.metes.ui.disagreements.StartDisagreement;
import app.metes.ui.findings.StartFinding;
import app.metes.ui.form.Lists;
import app.metes.ui.widget.Command;
import app.metes.ui.workspace.WhyContent;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.assess.Explanation;
import app.metes.workbench.edit.MapInterfaces;
import app.metes.workbench.kit.ListRequests;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the why pane says of selected interfaces, and what it offers to do next. */
public final class InterfaceExplanations {
    private record Statement(Field<InterfaceNote, ?> field, String takeBack) {}

    private static final List<Statement> STATEMENTS = List.of(
            new Statement(InterfaceNote::permitted, "Stop permitting"),
            new Statement(InterfaceNote::excluded, "Return to the claim"),
            new Statement(InterfaceNote::closed, "Take back the closing"),
            new Statement(InterfaceNote::limited, "Take back the limit"),
            new Statement(InterfaceNote::mechanism, "Take back the statement"),
            new Statement(InterfaceNote::reviewRequest, "Withdraw the request"));

    private final Workspace workspace;

    private final List<String> workloads;

    public InterfaceExplanations(Workspace workspace, List<String> workloads) {
        this.workspace = workspace;
        this.workloads = workloads;
    }

    public WhyContent of(List<InterfaceVerdict> selected) {
        if (selected.size() > 1) {
            List<Reason> each = selected.stream()
                    .map(verdict -> Reason.note(
                            verdict.title() + ": " + verdict.status().id()))
                    .toList();
            Why why = new Why("A mapping applies to all of them, as one change that can be undone.", each, null);
            Command propose = new Command(
                    "Propose tests…",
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
                there.status() == verdict.status() ? gist(verdict) : null,
                there.status() == verdict.status() ? Explanation.of(verdict).why() : elsewhere(verdict, there),
                Lists.plus(
                        workspace.readOnly() ? List.of() : actions(verdict),
                        new Command("Comment…", () -> workspace.comment(Subject.of(verdict.key()), null))),
                background(verdict));
    }

    private static @Nullable String gist(InterfaceVerdict verdict) {
        Mechanism mechanism = verdict.mechanism();
        return mechanism == null || verdict.blocking() ? null : "It is shut, because " + mechanism.because() + ".";
    }

    private Why elsewhere(InterfaceVerdict verdict, InterfaceVerdict there) {
        String rule = "In " + English.list(workloads) + " it is "
                + there.status().id() + ". The reasons below are for all the workloads, in the worst of which it is "
                + verdict.status().id() + ".";
        return Records.with(verdict.why(), Why::rule, rule);
    }

    private List<Command> actions(InterfaceVerdict verdict) {
        List<Command> actions = new ArrayList<>();
        if (verdict.key().aim().filter(Aim.SETTING::equals).isEmpty()) {
            actions.add(new Command(
                    "Propose tests…", () -> CaseProposals.forInterfaces(workspace, List.of(verdict.key()))));
            actions.add(new Command("Write a test", () -> StartCase.on(workspace, verdict.key())));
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
        DoorDecision.STATE_MECHANISM.on(workspace, List.of(verdict), workloads).ifPresent(actions::add);
        actions.add(new Command("Add a note…", new MappingSheets(workspace, List.of(verdict), workloads, 0)::annotate));
        InterfaceNote note = workspace.decided().noteOn(verdict.key());
        boolean fromEvidence = verdict.why().reasons().stream().anyMatch(reason -> reason.reference() != null);
        if (verdict.authorised()) {
            actions.add(change(
                    "Take out of the authority", verdict, () -> mapping(verdict).leave(verdict.authorities())));
        }
        STATEMENTS.stream()
                .filter(one -> one.field().get(note) != null)
                .forEach(one -> actions.add(
                        change(one.takeBack(), verdict, () -> mapping(verdict).takeBack(one.field(), fromEvidence))));
        if (!fromEvidence
                && workspace.decided().find(Section.INTERFACES, note.label()).isPresent()) {
            actions.add(change("Remove what was stated", verdict, () -> List.of(new Edit.Remove(note))));
        }
        return actions;
    }

    private MapInterfaces mapping(InterfaceVerdict verdict) {
        return new MapInterfaces(
                workspace.snapshot(),
                List.of(verdict.key()),
                List.of(),
                workspace.revision().map(Revision::key).orElse(null));
    }

    private Command change(String label, InterfaceVerdict verdict, Supplier<List<Edit>> edits) {
        return new Command(label, () -> workspace.edit(label + ": " + verdict.key(), edits.get()));
    }

    private List<WhyContent.Paragraph> background(InterfaceVerdict verdict) {
        List<WhyContent.Paragraph> paragraphs = new ArrayList<>();
        if (!verdict.isSpareDefence()) {
            paragraphs.add(new WhyContent.Paragraph(
                    "Its role: " + verdict.role().id(),
                    verdict.reach().isBeyondWaiving() && verdict.blocking()
                            ? "It reaches too far to be permitted or excluded, unless a named person can first state what limits it."
                            : verdict.role().meaning()));
        }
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
