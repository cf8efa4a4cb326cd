package app.metes.ui.controls;

import app.metes.model.English;
import app.metes.model.Records;
import app.metes.model.Term;
import app.metes.model.assessment.ControlVerdict;
import app.metes.model.assessment.ToolUse;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.model.record.Citation;
import app.metes.model.record.ControlReview;
import app.metes.model.record.Edit;
import app.metes.model.record.Policy;
import app.metes.model.record.Safeguard;
import app.metes.model.record.Section;
import app.metes.ui.form.Lists;
import app.metes.ui.form.Parts;
import app.metes.ui.form.Row;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.CiteEvidence;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The reviewer's ratings and the tool approvals, beside what the evidence shows. */
record ControlsViewModel(Workspace workspace) {
    List<Row> rows() {
        return Arrays.stream(Safeguard.values())
                .map(control -> new Row(
                        control.id(), shortName(control), cited(review(control.id())), mark(review(control.id()))))
                .sorted(Parts.forReading(workspace) ? Row.WORST_FIRST : (_, _) -> 0)
                .toList();
    }

    /** The stored review, or a new one in the user's name. */
    ControlReview review(String label) {
        return workspace
                .snapshot()
                .find(Section.CONTROLS, label)
                .map(ControlReview.class::cast)
                .orElseGet(() -> Records.with(
                        Records.blank(
                                ControlReview.class,
                                Term.parse(Safeguard.class, label).orElse(Safeguard.OS_ISOLATION)),
                        ControlReview::by,
                        Parts.forReading(workspace) ? null : workspace.author()));
    }

    void explain(ControlReview review) {
        why(review).ifPresent(why -> workspace.explain(shortName(review.key()), mark(review), why));
    }

    /** What the assessment has found on this control that the review does not cite yet. */
    List<Citation> uncited(ControlReview review) {
        return why(review).map(CiteEvidence::behind).orElse(List.of()).stream()
                .filter(citation -> !review.cites().contains(citation))
                .toList();
    }

    Mark mark(Policy.ToolApproval tool) {
        boolean overdue = workspace.assessment().stream()
                .flatMap(assessment -> assessment.tools().stream())
                .anyMatch(verdict -> verdict.name().equals(tool.name()) && verdict.overdue());
        if (overdue) {
            return Mark.bad("Overdue");
        }
        return tool.approver() == null || tool.reassessBy() == null
                ? Mark.warning("Incomplete")
                : Mark.good("Approved");
    }

    List<ToolUse.Unapproved> calledUnapproved() {
        return workspace.assessment().stream()
                .flatMap(assessment -> assessment.toolUse().unapproved().stream())
                .filter(tool -> !isListed(tool.name()))
                .toList();
    }

    /** Tools that the configuration offers, and that nobody has approved or called. */
    List<String> offeredUnapproved() {
        List<String> called =
                calledUnapproved().stream().map(ToolUse.Unapproved::name).toList();
        return workspace.assessment().stream()
                .flatMap(assessment -> assessment.interfaces().stream())
                .filter(found -> found.key().is(Kind.TOOL) && found.state() == State.EXPOSED)
                .flatMap(found -> Stream.ofNullable(found.key().target()))
                .filter(name -> !isListed(name) && !called.contains(name))
                .toList();
    }

    void addTool(String name) {
        workspace.flush();
        if (isListed(name)) {
            workspace.services().warn(name + " is already on the list.");
        } else if (!name.isBlank()) {
            Policy policy = workspace.snapshot().policy();
            workspace.edit(
                    "Add a tool to the allow-list",
                    Edit.set(
                            policy,
                            Policy::tools,
                            Lists.plus(policy.tools(), new Policy.ToolApproval(name, null, null))));
        }
    }

    private boolean isListed(String name) {
        return workspace.snapshot().policy().tools().stream()
                .anyMatch(tool -> tool.name().equals(name));
    }

    private Optional<Why> why(ControlReview review) {
        return workspace.assessment().stream()
                .flatMap(assessment -> assessment.controls().stream())
                .filter(verdict -> verdict.control() == review.key())
                .map(ControlVerdict::why)
                .findFirst();
    }

    private static String cited(ControlReview review) {
        return review.cites().isEmpty()
                ? "Nothing cited"
                : English.count(review.cites().size(), "citation");
    }

    private static Mark mark(ControlReview review) {
        return switch (review.rating()) {
            case null -> Mark.neutral("Not reviewed");
            case IN_PLACE -> Mark.good("In place");
            case PARTIAL -> Mark.warning("Partial");
            case ABSENT -> Mark.bad("Absent");
            case NOT_APPLICABLE -> Mark.info("Not applicable");
        };
    }

    private static String shortName(Safeguard control) {
        return switch (control) {
            case OS_ISOLATION -> "Operating-system isolation";
            case DEFAULT_DENY -> "Default deny";
            case TOOL_ALLOW_LIST -> "Tool allow-list";
            case ENVIRONMENT_PER_TASK -> "One environment for each task";
            case TAMPER_RESISTANT_LOG -> "Tamper-resistant log";
            case ADVERSARIAL_EXERCISES -> "Adversarial exercises";
        };
    }
}
