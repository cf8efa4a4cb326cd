package app.metes.ui.search;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.record.Snapshot;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Job;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.evidence.SearchEngagement;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The search box. Records and actions answer at once, and lines of evidence follow. */
public final class Palette {
    private static final int SHORTEST_IN_EVIDENCE = 3;
    private static final int LINES_OF_EVIDENCE = 30;

    private final Workspace workspace;
    private final TextField query = Inputs.line("", "Find a record, an action, or exact text in the evidence");
    private final ListView<Result> results = new ListView<>();
    private final Label footer = Labels.line("", "muted");
    private final PauseTransition pause = new PauseTransition(Duration.millis(200));
    private final Sheet sheet =
            new Sheet("Search", query, results, footer).wide(700).bare();
    private @Nullable Candidates candidates;
    private @Nullable Job<?> scan;

    private Palette(Workspace workspace) {
        this.workspace = workspace;
        sheet.getStyleClass().add("palette");
        query.setAccessibleText("Search for");
        query.textProperty().addListener((_, _, _) -> search());
        query.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        results.setAccessibleText("Results");
        results.setFocusTraversable(false);
        results.setFixedCellSize(30);
        results.setPrefHeight(362);
        results.setPlaceholder(Labels.muted("Nothing found."));
        results.setCellFactory(_ -> new ResultCell());
        pause.setOnFinished(_ -> scanEvidence());
        sheet.closedProperty().subscribe(this::stopScan);
    }

    public static void open(Workspace workspace, List<Command> commands) {
        workspace.flush();
        Palette palette = new Palette(workspace);
        workspace.services().ask(palette.sheet);
        Snapshot snapshot = workspace.snapshot();
        List<InterfaceVerdict> interfaces =
                workspace.assessment().map(Assessment::interfaces).orElse(List.of());
        workspace.load(_ -> new Candidates(workspace, snapshot, interfaces, commands), candidates -> {
            palette.candidates = candidates;
            palette.search();
        });
    }

    private void search() {
        stopScan();
        results.getItems().setAll(candidates == null ? List.of() : candidates.matching(query.getText()));
        results.getSelectionModel().selectFirst();
        results.scrollTo(0);
        boolean scanning = query.getText().strip().length() >= SHORTEST_IN_EVIDENCE
                && !workspace.snapshot().evidence().isEmpty();
        footer.setText(scanning ? "Searching the evidence…" : "Up and Down to choose, Enter to open, Escape to close");
        if (scanning) {
            pause.playFromStart();
        }
    }

    private void scanEvidence() {
        String text = query.getText();
        scan = workspace.load(
                progress -> new SearchEngagement(workspace.engagement()).run(text.strip(), LINES_OF_EVIDENCE, progress),
                found -> {
                    if (text.equals(query.getText())) {
                        results.getItems()
                                .addAll(found.evidence().stream()
                                        .map(hit -> new Result(
                                                Feather.ALIGN_LEFT,
                                                hit.text().strip(),
                                                hit.reference().describe(),
                                                () -> workspace.open(hit.reference())))
                                        .toList());
                        if (results.getSelectionModel().isEmpty()) {
                            results.getSelectionModel().selectFirst();
                        }
                        String first = found.evidence().size() == LINES_OF_EVIDENCE ? "The first " : "";
                        footer.setText(first + English.count(found.evidence().size(), "line")
                                + " of evidence with this exact text");
                    }
                });
    }

    private void stopScan() {
        pause.stop();
        if (scan != null) {
            scan.stop();
        }
    }

    private void steer(KeyEvent key) {
        MultipleSelectionModel<Result> selection = results.getSelectionModel();
        switch (key.getCode()) {
            case DOWN -> selection.selectNext();
            case UP -> selection.selectPrevious();
            case ENTER -> Optional.ofNullable(selection.getSelectedItem()).ifPresent(this::choose);
            default -> {
                return;
            }
        }
        key.consume();
        results.scrollTo(Math.max(0, selection.getSelectedIndex() - 6));
    }

    private void choose(Result result) {
        sheet.close();
        result.open().run();
    }

    private final class ResultCell extends ListCell<Result> {
        private final FontIcon icon = new FontIcon();
        private final Label text = Labels.line("");
        private final Label kind = Labels.line("", "muted");
        private final HBox row = Layouts.row(icon, Layouts.growing(text), kind);

        ResultCell() {
            setPrefWidth(0);
            kind.setMinWidth(USE_PREF_SIZE);
            kind.setMaxWidth(240);
            setOnMouseClicked(_ -> Optional.ofNullable(getItem()).ifPresent(Palette.this::choose));
        }

        @Override
        protected void updateItem(@Nullable Result result, boolean empty) {
            super.updateItem(result, empty);
            setGraphic(result == null ? null : row);
            if (result != null) {
                icon.setIconCode(result.icon());
                text.setText(result.text());
                kind.setText(result.kind());
                setAccessibleText(text.getText() + ", " + result.kind());
            }
        }
    }
}
