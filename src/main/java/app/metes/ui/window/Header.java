package app.metes.ui.window;

import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Revision;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.ScreenId;
import app.metes.ui.workspace.Workspace;
import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** The window's top line: what is open, on which revision, and its conclusion. */
final class Header extends HBox {
    private final Label title = Labels.line("", "strong");
    private final MenuButton revisions = Layouts.styled(new MenuButton(), Styles.FLAT);
    private final Badge conclusion = new Badge().filled();
    private final HBox tools = Layouts.row();

    Header(MenuBar menus) {
        getStyleClass().add("window-header");
        menus.setMinWidth(USE_PREF_SIZE);
        revisions.setId("revision-picker");
        revisions.setAccessibleText("Revision assessed");
        revisions.setMnemonicParsing(false);
        revisions.setMaxWidth(260);
        conclusion.setId("conclusion");
        getChildren().addAll(menus, title, revisions, Layouts.spacer(), tools);
    }

    void showTitle(String text) {
        title.setText(text);
        Layouts.show(revisions, false);
        tools.getChildren().clear();
    }

    void show(Workspace workspace, Runnable search) {
        Button find = Layouts.styled(Buttons.plain("Search", Feather.SEARCH, search), "search-box");
        Label shortcut = Labels.line(Menus.SEARCH.getDisplayText(), "muted");
        shortcut.setMouseTransparent(true);
        StackPane.setAlignment(shortcut, Pos.CENTER_RIGHT);
        StackPane.setMargin(shortcut, new Insets(0, 10, 0, 0));
        conclusion.setOnMouseClicked(_ -> workspace.go(ScreenId.OVERVIEW));
        tools.getChildren().setAll(new StackPane(find, shortcut), conclusion);
        workspace.snapshotProperty().addListener((_, _, _) -> refresh(workspace));
        workspace.assessmentProperty().addListener((_, _, _) -> refresh(workspace));
        refresh(workspace);
    }

    ObservableValue<String> titleProperty() {
        return title.textProperty();
    }

    private void refresh(Workspace workspace) {
        title.setText(workspace.title());
        conclusion.show(workspace
                .assessment()
                .map(Assessment::conclusion)
                .map(Mark::of)
                .orElse(Mark.neutral("Not yet assessed")));
        Optional<Revision> current = workspace.revision();
        Layouts.show(revisions, current.isPresent());
        revisions.setText(current.map(Header::name).orElse(""));
        revisions.getItems().clear();
        for (Revision revision : workspace.snapshot().revisions()) {
            RadioMenuItem item = new RadioMenuItem(name(revision));
            item.setMnemonicParsing(false);
            item.setSelected(current.equals(Optional.of(revision)));
            item.setOnAction(_ -> {
                item.setSelected(true);
                workspace.chooseRevision(revision.key());
            });
            revisions.getItems().add(item);
        }
        MenuItem edit = new MenuItem("Revisions and retest…");
        edit.setOnAction(_ -> current.map(Subject::of).ifPresent(workspace::show));
        revisions.getItems().addAll(new SeparatorMenuItem(), edit);
    }

    private static String name(Revision revision) {
        return "Revision " + revision.key() + (revision.title() == null ? "" : " · " + revision.title());
    }
}
