package app.metes.ui.map;

import app.metes.model.assessment.Assessment;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.report.map.BoundaryMap;
import app.metes.ui.overview.NotAssessed;
import app.metes.ui.surface.SelectionBar;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.EmptyState;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.ScreenHeader;
import app.metes.ui.workspace.Destination;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The boundary map. Each interface is a button, so the keyboard reaches it too. */
public final class MapScreen implements Screen {
    private static final double MARGIN = 20;
    private static final double WIDEST = 1040;
    private static final double MOST_ZOOM = 1.25;
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final Workspace workspace;
    private final Pane picture = Layouts.styled(new Pane(), "boundary-map");
    private final ScrollPane scroller = Layouts.scrolling(new StackPane(new Group(picture)));
    private final Map<BoundaryMap.Target, Button> buttons = new LinkedHashMap<>();
    private final SelectionBar bar;
    private final Node empty;
    private final Node waiting;
    private final VBox view;
    private List<InterfaceKey> chosen = List.of();
    private @Nullable Assessment drawn;
    private double drawnWidth;

    public MapScreen(Workspace workspace) {
        this.workspace = workspace;
        bar = new SelectionBar(workspace);
        waiting = NotAssessed.view(workspace);
        empty = new EmptyState(
                Feather.MAP,
                "Nothing to draw yet",
                "The map is drawn from the sandbox's configuration. Import it, and the boundary appears here and in the PDF.",
                Buttons.primary("Go to Evidence", () -> workspace.go(Destination.EVIDENCE)));
        ((StackPane) scroller.getContent()).setPadding(new Insets(MARGIN - 4, 0, MARGIN, 0));
        view = new VBox(
                new ScreenHeader(
                        "Boundary map",
                        "The same picture goes into the PDF. Click an interface to see why it stands as it does."),
                empty,
                waiting,
                scroller,
                bar);
        view.widthProperty().addListener((_, _, _) -> draw());
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void refresh() {
        boolean any = workspace
                .assessment()
                .filter(assessment -> !assessment.interfaces().isEmpty())
                .isPresent();
        Layouts.show(empty, !any && !NotAssessed.applies(workspace));
        Layouts.show(waiting, NotAssessed.applies(workspace));
        Layouts.show(scroller, any);
        Layouts.show(bar, any);
        draw();
        choose(chosen);
    }

    private void draw() {
        Assessment assessment = workspace.assessment().orElse(null);
        double room = view.getWidth() - 2 * MARGIN;
        if (assessment == null || room <= 0 || (assessment.equals(drawn) && room == drawnWidth)) {
            return;
        }
        drawn = assessment;
        drawnWidth = room;
        BoundaryMap map = BoundaryMap.layout(assessment, Math.min(room, WIDEST));
        double zoom = Math.min(room / map.width(), MOST_ZOOM);
        picture.getTransforms().setAll(new Scale(zoom, zoom));
        picture.setPrefSize(map.width(), map.height());
        picture.setAccessibleText(map.description());
        picture.getChildren()
                .setAll(map.figures().stream().map(MapDrawing::shapeOf).toList());
        buttons.clear();
        map.targets().forEach(target -> buttons.put(target, button(target)));
        picture.getChildren().addAll(buttons.values());
        highlight();
    }

    private Button button(BoundaryMap.Target target) {
        Button button = new Button();
        button.getStyleClass().setAll("map-target");
        button.setAccessibleText(target.description());
        button.setTooltip(new Tooltip(target.description()));
        button.relocate(target.area().x(), target.area().y());
        button.setMinSize(0, 0);
        button.setPrefSize(target.area().width(), target.area().height());
        button.setOnAction(_ -> choose(target.interfaces()));
        return button;
    }

    private void choose(List<InterfaceKey> keys) {
        chosen = keys;
        highlight();
        bar.show(keys.stream()
                .flatMap(key -> workspace.assessment().flatMap(all -> all.interfaceVerdict(key)).stream())
                .toList());
    }

    private void highlight() {
        buttons.forEach((target, button) ->
                button.pseudoClassStateChanged(CHOSEN, !Collections.disjoint(target.interfaces(), chosen)));
    }
}
