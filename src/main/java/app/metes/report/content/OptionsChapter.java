package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.OptionVerdict;
import app.metes.model.assessment.Route;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Option;
import app.metes.model.record.Section;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** The options side by side: what the assessor says of each, and what its proposed configuration would change. */
record OptionsChapter(ReportData report) {
    private static final int SIDE_BY_SIDE = 3;
    private static final int MOST_NAMED = 8;

    Flow write() {
        List<Option> options = report.records().all(Option.class);
        if (options.isEmpty()) {
            return new Flow();
        }
        return new Flow()
                .lead(
                        "Each option is set against the same intended outcome. None is scored."
                                + (report.assessment().options().isEmpty()
                                        ? ""
                                        : " What an option closes and opens is computed from its proposed configuration, which has not been tested."))
                .add(new FieldList()
                        .asked(
                                "Intended outcome",
                                Markdown.blocks(report.frame().intendedOutcome())))
                .add(options.stream()
                        .gather(Gatherers.windowFixed(SIDE_BY_SIDE))
                        .map(this::comparison)
                        .toList());
    }

    private Grid comparison(List<Option> options) {
        Links links = report.links();
        Grid grid = new Grid().column("Option", 19);
        options.forEach(option -> grid.column(
                option.key() + "  " + English.clip(English.or(option.title(), "Untitled"), 200), 81 / options.size()));
        BiConsumer<String, Function<Option, Object>> stated = (label, cell) -> {
            List<List<Block>> cells =
                    options.stream().map(option -> Flow.of(cell.apply(option))).toList();
            if (cells.stream().anyMatch(blocks -> !blocks.isEmpty())) {
                grid.row(Stream.concat(
                                Stream.of(Text.muted(label)),
                                cells.stream().map(blocks -> blocks.isEmpty() ? Text.muted("–") : blocks))
                        .toArray());
            }
        };
        BiConsumer<String, Function<OptionVerdict, Object>> computed = (label, cell) ->
                stated.accept(label, option -> verdictOn(option).map(cell).orElse(Text.EMPTY));
        stated.accept("Gains", option -> Markdown.blocks(option.gains()));
        stated.accept("Costs", option -> Markdown.blocks(option.costs()));
        stated.accept("Safeguard removed", option -> Markdown.blocks(option.removesControl()));
        stated.accept("Change to the task's boundary", option -> Markdown.blocks(option.changesBoundary()));
        stated.accept("Evidence", option -> report.grounds().quoted(option.cites()));
        stated.accept(
                "Configuration",
                option -> report.assessment().options().isEmpty()
                        ? ""
                        : verdictOn(option)
                                .map(verdict -> "Revision " + verdict.revision())
                                .orElse("None is proposed, so nothing is computed"));
        computed.accept("Closes", verdict -> listed(verdict.closes(), Status.CLOSED));
        computed.accept("Narrows", verdict -> links.interfaces(verdict.narrows(), MOST_NAMED));
        computed.accept("Opens", verdict -> listed(verdict.opens(), Status.UNEXAMINED));
        computed.accept("Leaves unknown", verdict -> links.interfaces(verdict.unsettled(), MOST_NAMED));
        computed.accept("Routes cut", verdict -> routes(verdict.routesCut()));
        computed.accept("Routes opened", verdict -> routes(verdict.routesOpened()));
        computed.accept("Tests to run again", verdict -> links.keys(Section.CASES, verdict.rerun()));
        computed.accept("Left as they are", verdict -> English.list(verdict.missingWorkloads()));
        if (grid.blocks().isEmpty()) {
            stated.accept("Gains and costs", _ -> FieldList.NOT_STATED);
        }
        return grid;
    }

    private Optional<OptionVerdict> verdictOn(Option option) {
        return report.assessment().options().stream()
                .filter(verdict -> verdict.key().equals(option.key()))
                .findFirst();
    }

    private Flow listed(List<InterfaceKey> keys, Status like) {
        return new Flow()
                .add(keys.isEmpty() ? "Nothing" : null)
                .add(keys.stream()
                        .limit(MOST_NAMED)
                        .map(key -> Text.all(
                                Marks.shape(like), "\u00a0", report.links().to(key)))
                        .toList())
                .rest(keys.size() - MOST_NAMED, "more interface");
    }

    private List<Text> routes(List<Route> routes) {
        return routes.stream()
                .collect(Collectors.groupingBy(
                        Route::key, TreeMap::new, Collectors.mapping(Route::workload, Collectors.toList())))
                .entrySet()
                .stream()
                .map(kind -> Text.all(
                        kind.getKey().title(),
                        report.severalWorkloads()
                                ? Text.muted(" ("
                                        + report.workloads(kind.getValue().stream()
                                                .distinct()
                                                .toList()) + ")")
                                : null))
                .toList();
    }
}
