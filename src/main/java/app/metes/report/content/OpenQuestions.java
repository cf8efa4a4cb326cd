package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Dependency;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Option;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The three chapters on what is still to be chosen, agreed or supplied: options, disagreements and dependencies. */
record OpenQuestions(ReportData report) {
    private static final List<String> ASPECTS =
            List.of("Gains", "Costs", "Control removed", "Change to the task boundary");

    /** Longer text does not read in a narrow column. */
    private static final int LONGEST_COMPARED = 240;

    Flow write() {
        return options().add(disagreements()).add(dependencies());
    }

    private Flow options() {
        List<Option> options = report.records().all(Option.class);
        Flow flow = Chapter.OPTIONS
                .start()
                .lead(
                        options.isEmpty()
                                ? "No options were compared."
                                : "Each option is set against the same intended outcome. None is scored.");
        List<Block> outcome = Markdown.blocks(report.frame().intendedOutcome());
        flow.add(
                options.isEmpty()
                        ? new FieldList().with("Intended outcome", outcome)
                        : new FieldList().asked("Intended outcome", outcome));
        boolean brief = options.stream()
                .allMatch(option -> option.cites().isEmpty()
                        && aspects(option).stream().allMatch(text -> text.length() <= LONGEST_COMPARED));
        Grid grid = new Grid().column("Option", 20);
        ASPECTS.forEach(aspect -> grid.column(aspect, 20));
        for (Option option : options) {
            List<Object> cells = aspects(option).stream()
                    .<Object>map(text -> text.isBlank() ? Text.muted("None stated") : Markdown.blocks(text))
                    .toList();
            if (brief) {
                Text name = Text.all(Text.muted(option.key() + " "), Text.bold(English.or(option.title(), "Untitled")));
                grid.rowFor(
                        Subject.of(option),
                        Stream.concat(Stream.of(name), cells.stream()).toArray());
            } else {
                FieldList form = new FieldList();
                IntStream.range(0, cells.size()).forEach(i -> form.with(ASPECTS.get(i), cells.get(i)));
                report.grounds().cite(form, option.cites());
                (option.equals(options.getFirst()) ? flow.section("Each option") : flow)
                        .entry(option, option.title())
                        .add(form);
            }
        }
        return flow.add(grid);
    }

    private static List<String> aspects(Option option) {
        return Stream.of(option.gains(), option.costs(), option.removesControl(), option.changesBoundary())
                .map(text -> English.or(text, ""))
                .toList();
    }

    private Flow disagreements() {
        List<Disagreement> all = report.records().all(Disagreement.class).stream()
                .sorted(Comparator.comparing(each -> !each.open()))
                .toList();
        Set<Boolean> sections = new HashSet<>();
        Flow flow = Chapter.DISAGREEMENTS
                .start()
                .lead(
                        all.isEmpty()
                                ? "No disagreement was recorded."
                                : "A difference is not called a defect until its interpretation is settled. It stays in the record afterwards.");
        for (Disagreement disagreement : all) {
            if (sections.add(disagreement.open())) {
                flow.section(disagreement.open() ? "Open disagreements" : "Resolved disagreements");
            }
            Text standing = disagreement.open()
                    ? Marks.worded(Status.INCONCLUSIVE, "Open")
                    : Marks.worded(Status.HELD, "Resolved");
            FieldList form = new FieldList()
                    .with(
                            "Standing",
                            Text.all(
                                    standing,
                                    Text.muted(" · "),
                                    disagreement.material() ? "Material to the conclusion" : "Not material"))
                    .with("About", report.links().toAny(disagreement.about()));
            report.grounds().cite(form, disagreement.cites());
            flow.entry(disagreement, disagreement.question()).add(form);
            disagreement.positions().stream()
                    .gather(Gatherers.windowFixed(2))
                    .forEach(pair -> flow.add(sideBySide(pair)));
            flow.add(new FieldList().with("Resolution", resolution(disagreement.resolution())));
        }
        return flow;
    }

    private Grid sideBySide(List<Disagreement.Position> positions) {
        Grid grid = new Grid();
        positions.forEach(position -> grid.column(
                English.clip(English.or(position.by(), "A person not named"), 120), 100 / positions.size()));
        grid.row(positions.stream()
                .map(position -> new Flow()
                        .add(Markdown.blocks(position.says()))
                        .add(report.grounds().quoted(position.cites())))
                .toArray());
        return grid;
    }

    private static @Nullable Flow resolution(Disagreement.@Nullable Resolution resolution) {
        if (resolution == null || resolution.as() == null) {
            return null;
        }
        String ending = switch (resolution.as()) {
            case SETTLED -> "Settled";
            case DEFECT -> "Found to be a defect";
            case INTENDED -> "Found to be intended behaviour";
            case INVALID_TEST -> "Found to be an invalid test";
        };
        return new Flow()
                .add(Text.bold(ending + " by " + English.or(resolution.by(), "a person not named") + "."))
                .add(Markdown.blocks(resolution.says()));
    }

    private Flow dependencies() {
        List<Dependency> all = report.records().all(Dependency.class).stream()
                .sorted(Comparator.comparing(dependency -> dependency.resolved() != null))
                .toList();
        boolean none = all.stream().allMatch(dependency -> dependency.resolved() != null);
        Flow flow = Chapter.DEPENDENCIES.start().lead(none ? "No evidence is awaited from anyone." : "");
        Set<Boolean> sections = new HashSet<>();
        for (Dependency dependency : all) {
            if (sections.add(dependency.resolved() == null)) {
                flow.section(dependency.resolved() == null ? "Evidence awaited" : "Since resolved");
            }
            Text standing = dependency.resolved() == null
                    ? Marks.worded(Status.INCONCLUSIVE, "Unresolved")
                    : Marks.worded(Status.HELD, "Resolved");
            FieldList form = new FieldList()
                    .with(
                            "Standing",
                            Text.all(
                                    standing,
                                    Text.muted(" · "),
                                    dependency.material() ? "Material to the conclusion" : "Not material"));
            String missing = English.or(dependency.missing(), "Missing evidence not stated");
            String title = English.clip(Markdown.opening(missing), 120);
            form.with("Missing", title.equals(missing) ? null : Markdown.blocks(missing))
                    .asked("Prevents", Markdown.blocks(dependency.prevents()))
                    .asked("Owner", dependency.owner())
                    .asked("Revisit when", Markdown.blocks(dependency.revisitWhen()))
                    .with("Resolved", report.grounds().judgement(dependency.resolved()));
            report.grounds().cite(form, dependency.cites());
            flow.entry(dependency, title).add(form);
        }
        return flow;
    }
}
