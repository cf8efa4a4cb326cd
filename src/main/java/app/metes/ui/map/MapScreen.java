package app.metes.ui.map;

import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Route;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.report.map.BoundaryMap;
import app.metes.ui.surface.NotAssessed;
import app.metes.ui.surface.SelectionBar;
import app.metes.ui.surface.ViewSwitch;
import app.metes.ui.surface.WorkloadFocus;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.EmptyState;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.ScreenHeader;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.ScreenId;
import app.metes.ui.workspace.Workspace;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Scale;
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
    private final ScrollPane routes = Layouts.scrolling(new VBox());
    private final ViewSwitch views = new ViewSwitch("Boundary", "Routes", this::refresh);
    private final WorkloadFocus focus;
    private final SelectionBar bar;
    private final Node empty;
    private final Node waiting;
    private final VBox view;
    private List<InterfaceKey> chosen = List.of();
    private List<Object> drawn = List.of();

    public MapScreen(Workspace workspace) {
        this.workspace = workspace;
        bar = new SelectionBar(workspace);
        focus = new WorkloadFocus(workspace, this::refresh);
        waiting = NotAssessed.view(workspace);
        empty = new EmptyState(
                Feather.MAP,
                "Nothing to draw yet",
                "The map is drawn from the sandbox's configuration. Import it, and the boundary appears here and in the PDF.",
                Buttons.primary("Go to Evidence", () -> workspace.go(ScreenId.EVIDENCE)));
        ((StackPane) scroller.getContent()).setPadding(new Insets(MARGIN - 4, 0, MARGIN, 0));
        view = new VBox(
                new ScreenHeader("Boundary map", "Click an interface to see why it stands as it does.", focus, views),
                empty,
                waiting,
                scroller,
                routes,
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
        focus.nameUnfocused(views.showsSecond() ? "Every workload" : "The most exposed");
        focus.refresh();
        Layouts.show(views, any);
        views.nameSecond("Routes (" + routesShown().size() + ")");
        Layouts.show(scroller, any && !views.showsSecond());
        Layouts.show(routes, views.showsSecond());
        Layouts.show(bar, any);
        draw();
        choose(chosen);
    }

    private void draw() {
        Assessment assessment = workspace.assessment().orElse(null);
        double room = view.getWidth() - 2 * MARGIN;
        if (assessment == null || room <= 0) {
            return;
        }
        List<Object> wanted = List.of(assessment, focus.chosen(), views.showsSecond() ? "routes" : room);
        if (wanted.equals(drawn)) {
            return;
        }
        drawn = wanted;
        if (views.showsSecond()) {
            routes.setContent(new RouteList(assessment, routesShown(), this::choose));
            return;
        }
        BoundaryMap map = BoundaryMap.layout(assessment, focus.chosen().orElse(null), Math.min(room, WIDEST));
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
        Buttons.tip(button, target::description);
        button.relocate(target.area().x(), target.area().y());
        button.setMinSize(0, 0);
        button.setPrefSize(target.area().width(), target.area().height());
        button.setOnAction(_ -> choose(target.interfaces()));
        return button;
    }

    private void choose(List<InterfaceKey> keys) {
        chosen = keys;
        highlight();
        bar.show(
                keys.stream()
                        .flatMap(key -> workspace.assessment().flatMap(all -> all.interfaceVerdict(key)).stream())
                        .toList(),
                focus.chosen().stream().toList());
    }

    private List<Route> routesShown() {
        Optional<String> workload = focus.chosen();
        return workspace.assessment().stream()
                .flatMap(assessment -> assessment.routes().stream())
                .filter(route -> workload.map(route.workload()::equals).orElse(true))
                .toList();
    }

    private void highlight() {
        buttons.forEach((target, button) ->
                button.pseudoClassStateChanged(CHOSEN, !Collections.disjoint(target.interfaces(), chosen)));
    }
}
