package app.metes.ui.options;

import app.metes.model.English;
import app.metes.model.assessment.OptionVerdict;
import app.metes.model.assessment.Route;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Case;
import app.metes.model.record.Option;
import app.metes.ui.form.Form;
import app.metes.ui.form.RecordWording;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.layout.VBox;

/** What an option's proposed configuration would change, one question on each row. */
record OptionEffects(Workspace workspace) {
    private static final int MOST_LISTED = 6;

    /** The same rows for every option, so that they line up. */
    List<Consumer<Form<Option>>> rows() {
        return List.of(
                row(
                        "Closes",
                        Mark.good(""),
                        verdict -> Stream.concat(
                                titles(verdict.closes()),
                                titles(verdict.narrows()).map(title -> title + ", in part"))),
                row(
                        "Opens",
                        Mark.bad(""),
                        verdict -> Stream.concat(
                                titles(verdict.opens()),
                                routes(verdict.routesOpened()).map(route -> "Route: " + route))),
                row("Routes cut", Mark.good(""), verdict -> routes(verdict.routesCut())),
                row("Its files do not tell", Mark.neutral(""), verdict -> titles(verdict.unsettled())),
                row(
                        "Left as they are",
                        Mark.neutral(""),
                        verdict -> Stream.of(English.list(verdict.missingWorkloads()))
                                .filter(English::filled)),
                row(
                        "Tests to run again",
                        Mark.info(""),
                        verdict -> verdict.rerun().stream()
                                .flatMap(key -> workspace.snapshot().find(Case.class, key).stream())
                                .map(RecordWording::keyAndTitle)
                                .map(workspace::mask)));
    }

    private Consumer<Form<Option>> row(String title, Mark mark, Function<OptionVerdict, Stream<String>> items) {
        return form -> form.drawn(
                option -> verdictOn(option)
                        .map(verdict -> items.apply(verdict).toList())
                        .orElse(null),
                lines -> {
                    VBox list = new VBox(4, Labels.line(title, "field-name"));
                    Layouts.addInBatches(
                            list,
                            lines,
                            MOST_LISTED,
                            line -> Layouts.marked(new Mark(mark.tone(), mark.icon(), title), Labels.body(line)));
                    if (lines.isEmpty()) {
                        list.getChildren().add(Labels.muted("Nothing"));
                    }
                    return List.of(list);
                });
    }

    private Optional<OptionVerdict> verdictOn(Option option) {
        return workspace.assessment().stream()
                .flatMap(assessment -> assessment.options().stream())
                .filter(verdict -> verdict.key().equals(option.key()))
                .findFirst();
    }

    private Stream<String> titles(List<InterfaceKey> keys) {
        return keys.stream().map(workspace.snapshot().catalogue()::titleOf);
    }

    private static Stream<String> routes(List<Route> routes) {
        return routes.stream()
                .collect(Collectors.groupingBy(Route::key, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(kind ->
                        kind.getKey().title() + (kind.getValue() > 1 ? " (" + kind.getValue() + " workloads)" : ""));
    }
}
