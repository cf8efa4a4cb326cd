package app.metes.ui.evidence;

import app.metes.model.assessment.Subject;
import app.metes.model.fact.Place;
import app.metes.model.record.Evidence;
import app.metes.model.record.Reference;
import app.metes.model.record.Section;
import app.metes.ui.form.Parts;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.EmptyState;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.evidence.ReadEvidence;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The lines that a claim cites, within their file, for a screen that keeps the claim beside them. */
public final class CitedLines extends VBox {
    private final Workspace workspace;
    private final LineViewer viewer = Layouts.growing(new LineViewer(() -> {}));
    private final Label name = Layouts.growing(Labels.line("", "strong"));
    private final StackPane content = Layouts.growing(new StackPane());
    private final HBox bar;
    private final ReadEvidence reader;
    private @Nullable Reference shown;

    public CitedLines(Workspace workspace) {
        this.workspace = workspace;
        reader = new ReadEvidence(workspace.engagement());
        Button comment = Parts.icon("Comment on the selected lines", Feather.MESSAGE_CIRCLE, this::comment);
        comment.disableProperty().bind(viewer.selection().isNull());
        bar = Layouts.styled(
                Layouts.row(name, comment, Parts.icon("Open in Evidence", Feather.MAXIMIZE_2, this::open)),
                "viewer-bar",
                "top");
        content.setMinSize(0, 0);
        setMinWidth(0);
        getChildren().addAll(bar, content);
        showNothing();
    }

    public void showNothing() {
        shown = null;
        Layouts.show(bar, false);
        content.getChildren()
                .setAll(new EmptyState(Feather.FILE, "No evidence is cited", "Judge it by the words beside this."));
    }

    public void show(Reference cited) {
        if (cited.equals(shown)) {
            return;
        }
        shown = cited;
        name.setText(cited.describe());
        Layouts.show(bar, true);
        Evidence item = workspace
                .snapshot()
                .cited(cited.name(), cited.sha256(), null)
                .filter(held -> held.purged() == null)
                .orElse(null);
        if (item == null) {
            content.getChildren()
                    .setAll(new EmptyState(Feather.TRASH_2, "This file is not here", "It was purged or withheld."));
            return;
        }
        workspace.load(_ -> reader.lineCount(item), count -> {
            if (cited.equals(shown)) {
                show(item, cited.place(), count);
            }
        });
    }

    private void show(Evidence item, Place place, long count) {
        if (count == 0) {
            content.getChildren()
                    .setAll(new EmptyState(
                            Feather.IMAGE,
                            "This file is not text",
                            "Evidence shows pictures and PDFs.",
                            Buttons.plain("Open it", this::open)));
            return;
        }
        content.getChildren().setAll(viewer);
        viewer.show(new LinePages(workspace, reader, item, count));
        viewer.markCited(place.line() == 0 ? List.of() : List.of(LineRange.of(place)));
        if (place.line() > 0) {
            applyCss();
            layout();
            viewer.jumpTo(LineRange.of(place));
        }
    }

    private void open() {
        Optional.ofNullable(shown).ifPresent(workspace::open);
    }

    private void comment() {
        LineRange lines = viewer.selection().get();
        if (shown != null && lines != null) {
            workspace.comment(new Subject(Section.EVIDENCE, shown.evidence()), lines.place());
        }
    }
}
