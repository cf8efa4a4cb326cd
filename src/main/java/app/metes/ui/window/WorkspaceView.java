package app.metes.ui.window;

import app.metes.ui.history.HistoryScreen;
import app.metes.ui.map.MapScreen;
import app.metes.ui.overview.OverviewScreen;
import app.metes.ui.surface.SurfaceScreen;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Destination;
import app.metes.ui.workspace.Navigation;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;

/** An open engagement: the rail, the current screen and the why pane. */
final class WorkspaceView extends BorderPane {
    private final Workspace workspace;
    private final Map<Destination, Screen> screens = new EnumMap<>(Destination.class);
    private final Map<Destination, Node> views = new EnumMap<>(Destination.class);
    private final StackPane stage = Layouts.styled(new StackPane(), "screen-area");
    private final SplitPane split = Layouts.styled(new SplitPane(stage), "work-split");
    private final Rail rail;
    private final WhyPane why;
    private Destination current = Destination.OVERVIEW;
    private boolean whyStale;

    WorkspaceView(Workspace workspace) {
        this.workspace = workspace;
        rail = new Rail(workspace::go);
        why = new WhyPane(workspace);
        stage.setMinSize(0, 0);
        SplitPane.setResizableWithParent(why, false);
        setLeft(Layouts.styled(Layouts.scrolling(rail), "rail-area"));
        setCenter(split);
        workspace.onNavigation(this::navigate);
        workspace.snapshotProperty().addListener((_, _, _) -> refresh());
        workspace.assessmentProperty().addListener((_, _, _) -> refresh());
        workspace.explanationProperty().addListener((_, _, _) -> refreshWhy());
        workspace.go(Destination.OVERVIEW);
    }

    private void navigate(Navigation navigation) {
        workspace.flush();
        if (navigation.to() != current) {
            workspace.explainConclusion();
        }
        current = navigation.to();
        rail.mark(current);
        Screen screen = screens.computeIfAbsent(current, this::create);
        Node view = views.computeIfAbsent(current, _ -> screen.view());
        if (!stage.getChildren().contains(view)) {
            stage.getChildren().setAll(view);
        }
        if (!screen.usesWhyPane()) {
            split.getItems().remove(why);
        } else if (!split.getItems().contains(why)) {
            split.getItems().add(why);
            split.setDividerPositions(0.74);
        }
        refresh();
        if (navigation.subject() != null) {
            screen.select(navigation.subject());
        }
        if (navigation.reference() != null) {
            screen.open(navigation.reference());
        }
    }

    private Screen create(Destination destination) {
        return switch (destination) {
            case OVERVIEW -> new OverviewScreen(workspace);
            case SURFACE -> new SurfaceScreen(workspace);
            case MAP -> new MapScreen(workspace);
            case HISTORY -> new HistoryScreen(workspace);
            default -> EditorScreens.create(destination, workspace);
        };
    }

    private void refresh() {
        rail.count(workspace.snapshot(), workspace.assessment());
        Objects.requireNonNull(screens.get(current)).refresh();
        refreshWhy();
    }

    private void refreshWhy() {
        if (!whyStale) {
            whyStale = true;
            Platform.runLater(() -> {
                whyStale = false;
                why.refresh();
            });
        }
    }
}
