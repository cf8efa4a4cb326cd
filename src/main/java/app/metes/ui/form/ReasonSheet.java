package app.metes.ui.form;

import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.scene.control.TextField;

/** Asks for the reason behind a decision that the report will quote. */
public final class ReasonSheet {
    private ReasonSheet() {}

    /** @param consequence what the decision does */
    public static void ask(
            Workspace workspace, String title, String consequence, String confirm, Consumer<String> decided) {
        TextField reason = new TextField();
        Sheet sheet = new Sheet(title, Labels.muted(consequence), Layouts.labelled("Reason", reason));
        BooleanExpression given =
                Bindings.createBooleanBinding(() -> !reason.getText().isBlank(), reason.textProperty());
        workspace
                .services()
                .ask(sheet.confirm(
                        confirm, given, () -> decided.accept(reason.getText().strip())));
    }
}
