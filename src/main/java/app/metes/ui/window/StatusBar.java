package app.metes.ui.window;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Job;
import app.metes.ui.workspace.WindowServices;
import app.metes.ui.workspace.Workspace;
import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;

/** The window's bottom line: whether all is saved, what stands in the way, and the work in progress. */
final class StatusBar extends HBox {
    private final Label state = Labels.line("", "muted");
    private final HBox work = Layouts.row();

    StatusBar(WindowServices services, Runnable changeAuthor) {
        getStyleClass().add("status-bar");
        state.setId("status");
        Hyperlink author = Buttons.link("", changeAuthor);
        author.setWrapText(false);
        author.setFocusTraversable(false);
        author.textProperty().bind(Bindings.concat("Working as ", services.authorProperty()));
        getChildren().addAll(state, Layouts.spacer(), work, author);
        ObservableList<Job<?>> jobs = services.jobs().shown();
        Map<Job<?>, Node> rows = new HashMap<>();
        jobs.subscribe(() -> {
            rows.keySet().retainAll(jobs);
            work.getChildren()
                    .setAll(jobs.stream()
                            .map(job -> rows.computeIfAbsent(job, StatusBar::progress))
                            .toList());
        });
    }

    void show(String text) {
        state.textProperty().unbind();
        state.setText(text);
    }

    void show(Workspace workspace) {
        state.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> workspace.savingProperty().get().title()
                                + workspace
                                        .assessment()
                                        .map(StatusBar::obstacles)
                                        .orElse(""),
                        workspace.savingProperty(),
                        workspace.assessmentProperty()));
    }

    private static String obstacles(Assessment assessment) {
        int count = assessment.obstacles().size();
        return count == 0 ? " · No obstacle" : " · " + English.count(count, "obstacle") + " to a supported claim";
    }

    /** Most work is over before it is worth showing. */
    private static Node progress(Job<?> job) {
        HBox row = Layouts.row();
        PauseTransition wait = new PauseTransition(Duration.millis(250));
        wait.setOnFinished(_ -> {
            if (row.getParent() != null) {
                row.getChildren().setAll(controls(job));
            }
        });
        wait.play();
        return row;
    }

    private static List<Node> controls(Job<?> job) {
        Label step = Labels.line("", "muted");
        step.setMaxWidth(420);
        step.textProperty()
                .bind(job.messageProperty()
                        .map(message -> message.isBlank() ? job.getTitle() : job.getTitle() + ": " + message));
        ProgressBar bar = Layouts.styled(new ProgressBar(), Styles.SMALL);
        bar.progressProperty().bind(job.progressProperty());
        bar.setAccessibleText(job.getTitle());
        return List.of(step, bar, Buttons.link("Cancel", job::stop));
    }
}
