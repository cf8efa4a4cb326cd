package app.metes.ui.form;

import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import javafx.scene.Node;

/** A screen, or a tab of one, that is only forms. */
public final class FormPage implements Screen {
    private final Workspace workspace;
    private final List<Form<?>> forms;
    private final Node view;

    public FormPage(Workspace workspace, Form<?>... forms) {
        this.workspace = workspace;
        this.forms = List.of(forms);
        this.forms.forEach(Form::unfolding);
        view = Parts.page(forms);
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void refresh() {
        forms.forEach(Form::refresh);
        workspace.explainConclusion();
    }
}
