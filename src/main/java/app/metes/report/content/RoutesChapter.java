package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.Route;
import app.metes.model.assessment.RouteKind;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.report.content.Block.Tone;
import app.metes.report.map.Ink;
import app.metes.report.map.Matrix;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Interfaces that matter most together, each set as a small diagram with its evidence. */
record RoutesChapter(ReportData report) {
    private static final int MOST_DRAWN = 10;
    private static final int MOST_IN_THE_REPORT = 4;
    private static final int MOST_OF_A_KIND = 3;
    private static final int MOST_IN_A_STEP = 3;

    Flow write() {
        List<Route> routes = report.assessment().routes();
        if (routes.isEmpty()) {
            return new Flow();
        }
        // One route of each kind is drawn before a second of any, so that a common kind hides no other.
        Map<RouteKind, Integer> seen = new EnumMap<>(RouteKind.class);
        List<Route.Alike> folded = Route.folded(routes);
        Map<RouteKind, List<Route.Alike>> drawn = folded.stream()
                .map(alike -> Map.entry(seen.merge(alike.route().key(), 1, Integer::sum), alike))
                .filter(numbered -> numbered.getKey() <= (report.full() ? MOST_OF_A_KIND : 1))
                .sorted(Map.Entry.comparingByKey())
                .limit(report.full() ? MOST_DRAWN : MOST_IN_THE_REPORT)
                .map(Map.Entry::getValue)
                .collect(Collectors.groupingBy(alike -> alike.route().key(), TreeMap::new, Collectors.toList()));
        Flow flow = new Flow()
                .lead(
                        "Some interfaces matter most together. A route is a concern about the design. It was read from the configuration, and nobody tried it.");
        Route.bestCut(routes)
                .filter(cut -> cut.routes() > 1)
                .ifPresent(cut -> flow.add(new Block.Callout(
                        Ink.ACCENT,
                        new Flow()
                                .add(Tone.EYEBROW, "The one change that cuts the most")
                                .add(Text.all(
                                        "Closing ",
                                        Text.bold(report.links().to(cut.key())),
                                        " would cut " + cut.routes() + " of " + English.count(routes.size(), "route")
                                                + "."))
                                .blocks())));
        drawn.forEach((kind, alike) -> flow.section(
                kind.title(),
                kind.concern() + " (" + kind.source() + ")",
                alike.stream().map(this::diagram).toList()));
        return flow.rest(
                routes.size()
                        - drawn.values().stream()
                                .flatMap(List::stream)
                                .mapToLong(alike -> alike.workloads().size())
                                .sum(),
                "more route");
    }

    private Block diagram(Route.Alike alike) {
        List<Block.Callout> boxes = new ArrayList<>();
        boxes.add(new Block.Callout(
                Ink.TEXT,
                new Flow()
                        .add(Tone.EYEBROW, "Workload")
                        .add(Text.some(", ", alike.workloads(), 4, name -> Text.bold(English.or(name, "The workload"))))
                        .blocks()));
        for (Route.Step step : alike.route().steps()) {
            Flow box = new Flow().add(Tone.EYEBROW, step.role());
            List<String> holders = step.others().isEmpty() ? alike.workloads() : step.others();
            step.interfaces().stream()
                    .limit(MOST_IN_A_STEP)
                    .forEach(key -> box.add(report.links().to(key)).note(evidence(key, holders)));
            box.note(
                            step.interfaces().size() <= MOST_IN_A_STEP
                                    ? ""
                                    : "Or any of " + (step.interfaces().size() - MOST_IN_A_STEP) + " more")
                    .note(step.others().isEmpty() ? "" : "In " + report.workloads(step.others()));
            boolean grave = step.interfaces().stream()
                    .flatMap(key -> report.links().verdictOn(key).stream())
                    .anyMatch(verdict -> Matrix.grave(verdict.reach()));
            boxes.add(new Block.Callout(grave ? Ink.DANGER : Ink.WARNING, box.blocks()));
        }
        return new Block.Cards(boxes, true);
    }

    /** Never the lines of a case, or of another workload that has the same interface. */
    private Text evidence(InterfaceKey key, List<String> holders) {
        return report.links().verdictOn(key).stream()
                .flatMap(verdict -> verdict.why().reasons().stream())
                .filter(reason -> reason.reference() != null
                        && reason.about() == null
                        && (reason.workload() == null || holders.contains(reason.workload())))
                .findFirst()
                .map(reason -> report.grounds().reference(reason.reference()))
                .orElse(Text.EMPTY);
    }
}
