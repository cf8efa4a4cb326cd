package app.metes.ui.controls;

import app.metes.model.English;
import app.metes.model.assessment.ToolUse;
import app.metes.model.record.Policy;
import app.metes.ui.form.Form;
import app.metes.ui.form.Parts;
import app.metes.ui.form.Syntax;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Tone;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The allow-list of tools, each with its approver and its date for reassessment. */
public final class ToolApprovals {
    private ToolApprovals() {}

    public static Form<Policy> form(Workspace workspace) {
        ControlsViewModel model = new ControlsViewModel(workspace);
        Form<Policy> form = Form.of(workspace, Policy.class);
        form.heading(
                "Approved tools",
                "Each tool that an agent may call needs an approver, and a date on which to assess it again. A call to any other raises a signal.");
        form.each(
                Policy::tools,
                Policy.ToolApproval.class,
                new VBox(10),
                tool -> tool.beside(() -> {
                    tool.typed(Policy.ToolApproval::name, Syntax.TEXT.asName(), "Tool", "");
                    tool.text(Policy.ToolApproval::approver, "Approver", "");
                    tool.typed(Policy.ToolApproval::reassessBy, Syntax.DATE, "Reassess by", "")
                            .narrow(150);
                    Badge standing = new Badge();
                    tool.watch(approval -> standing.show(model.mark(approval)));
                    HBox end = Layouts.styled(
                            new HBox(standing, Layouts.spacer(), tool.removal("Remove this tool")), "row-end");
                    end.setMaxWidth(130);
                    tool.add(end);
                }));
        TextField name = new TextField();
        name.setPromptText("A tool's name, such as run_tests");
        name.setAccessibleText("Tool to add");
        name.setPrefColumnCount(20);
        Button add = Buttons.plain("Add the tool", Feather.PLUS, () -> {
            model.addTool(name.getText().strip());
            name.clear();
        });
        add.disableProperty().bind(name.textProperty().isEmpty());
        name.setOnAction(_ -> add.fire());
        form.add(Parts.editing(workspace, Layouts.row(name, add)));
        form.drawn(
                _ -> model.calledUnapproved(),
                tools -> tools.isEmpty() ? List.of() : List.of(called(workspace, tools)));
        form.drawn(
                _ -> model.offeredUnapproved(),
                names -> names.isEmpty()
                        ? List.<Node>of()
                        : List.of(
                                Labels.body("Offered by the configuration, and not approved", "field-name"),
                                Parts.forReading(workspace)
                                        ? Labels.body(String.join(", ", names))
                                        : Parts.editing(
                                                workspace,
                                                Parts.flow(names.stream()
                                                        .limit(60)
                                                        .map(tool -> Parts.action(
                                                                tool, Feather.PLUS, () -> model.addTool(tool)))
                                                        .toArray(Node[]::new)))));
        return form;
    }

    private static Node called(Workspace workspace, List<ToolUse.Unapproved> tools) {
        VBox rows = new VBox(
                2, Layouts.marked(Mark.warning("Warning"), Labels.body("Called, but never approved", "strong")));
        Layouts.addInBatches(rows, tools, 12, tool -> {
            Button add = Parts.editing(
                    workspace,
                    Parts.action(
                            "Add to the list",
                            Feather.PLUS,
                            () -> new ControlsViewModel(workspace).addTool(tool.name())));
            add.setAccessibleText("Add " + tool.name() + " to the list");
            return Layouts.row(
                    Labels.line(tool.name(), "code"),
                    Layouts.growing(Labels.line(English.count(tool.calls(), "call"), "muted")),
                    Parts.link(workspace, tool.reference()),
                    add);
        });
        return Tone.WARNING.colour(Layouts.styled(rows, "callout"));
    }
}
