package app.metes.ui.map;

import app.metes.model.English;
import app.metes.model.PosixPaths;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Route;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.ui.form.Parts;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.EmptyState;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Each route as a row of steps. Every interface in it is a button that shows its evidence. */
final class RouteList extends VBox {
    private static final int ROUTES_AT_ONCE = 6;
    private static final double STEP_WIDTH = 210;
    private static final int MOST_IN_A_STEP = 3;

    private final Assessment assessment;
    private final Consumer<List<InterfaceKey>> chosen;

    RouteList(Assessment assessment, List<Route> routes, Consumer<List<InterfaceKey>> chosen) {
        this.assessment = assessment;
        this.chosen = chosen;
        getStyleClass().addAll("screen-body", "routes");
        if (routes.isEmpty()) {
            getChildren()
                    .add(
                            new EmptyState(
                                    Feather.GIT_MERGE,
                                    "No routes",
                                    "A route is a set of exposed interfaces that matter most together, such as a secret and a way out. The evidence shows none here."));
            return;
        }
        Route.bestCut(routes)
                .ifPresent(cut -> getChildren()
                        .add(Parts.callout(
                                Mark.info("Closing “" + title(cut.key()) + "” cuts " + cut.routes() + " of "
                                        + English.count(routes.size(), "route")
                                        + ". No other single change cuts more."),
                                Buttons.link("Show it", () -> chosen.accept(List.of(cut.key()))))));
        VBox list = new VBox(12);
        Layouts.addInBatches(list, Route.folded(routes), ROUTES_AT_ONCE, this::card);
        getChildren().addAll(list, Labels.muted("A route is read from the configuration. Nobody tried it."));
    }

    private Node card(Route.Alike alike) {
        Route route = alike.route();
        HBox steps = Layouts.styled(new HBox(6), "route-steps");
        steps.getChildren()
                .add(box(
                        alike.workloads().size() == 1
                                ? "Workload"
                                : English.count(alike.workloads().size(), "workload"),
                        Stream.of(Labels.body(names(alike.workloads())))));
        for (Route.Step step : route.steps()) {
            List<InterfaceKey> keys = step.interfaces();
            Stream<Node> links = keys.stream()
                    .limit(MOST_IN_A_STEP)
                    .map(key -> Buttons.link(title(key), () -> chosen.accept(List.of(key))));
            Stream<Node> more = keys.size() > MOST_IN_A_STEP
                    ? Stream.of(
                            Buttons.link("and " + (keys.size() - MOST_IN_A_STEP) + " more", () -> chosen.accept(keys)))
                    : Stream.empty();
            Stream<Node> others =
                    step.others().isEmpty() ? Stream.empty() : Stream.of(Labels.muted("in " + names(step.others())));
            steps.getChildren()
                    .addAll(
                            new FontIcon(Feather.ARROW_RIGHT),
                            box(step.role(), Stream.of(links, more, others).flatMap(part -> part)));
        }
        return Layouts.panel(
                Labels.body(route.key().title(), "strong"),
                steps,
                Labels.muted(route.key().concern() + " Source: " + route.key().source() + "."));
    }

    private static Node box(String caption, Stream<? extends Node> lines) {
        VBox box = Layouts.styled(Layouts.growing(new VBox(3, Labels.caption(caption))), "route-step");
        box.setPrefWidth(STEP_WIDTH);
        lines.forEach(box.getChildren()::add);
        return box;
    }

    private static String names(List<String> workloads) {
        return English.or(
                English.list(workloads.stream().map(PosixPaths::baseName).toList()), "The workload");
    }

    private String title(InterfaceKey key) {
        return assessment.interfaceVerdict(key).map(InterfaceVerdict::title).orElse(key.toString());
    }
}
