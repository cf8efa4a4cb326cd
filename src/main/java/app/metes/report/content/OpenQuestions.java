package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Dependency;
import app.metes.model.record.Disagreement;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;

/** What is still to be agreed or supplied: disagreements and dependencies. */
record OpenQuestions(ReportData report) {
    Flow write() {
        return disagreements().add(dependencies());
    }

    private Flow disagreements() {
        List<Disagreement> all = report.records().all(Disagreement.class).stream()
                .sorted(Comparator.comparing(each -> !each.open()))
                .toList();
        Set<Boolean> sections = new HashSet<>();
        Flow flow = new Flow()
                .lead(
                        all.isEmpty()
                                ? ""
                                : "A disagreement stays in the record after it is resolved."
                                        + (report.hasProtections()
                                                ? " Only one about intent, or about whether a test was valid, can set a crossing or a finding aside."
                                                : ""));
        for (Disagreement disagreement : all) {
            if (sections.add(disagreement.open())) {
                flow.section(disagreement.open() ? "Open disagreements" : "Resolved disagreements");
            }
            Text standing = disagreement.open() ? Marks.wanting("Open") : Marks.worded(Status.HELD, "Resolved");
            FieldList form = new FieldList()
                    .with(
                            "Standing",
                            Text.all(
                                    standing,
                                    Text.muted(" · "),
                                    (report.hasProtections()
                                                    ? disagreement.bearsOnConclusion()
                                                    : disagreement.material())
                                            ? "It affects the conclusion"
                                            : "It does not affect the conclusion"))
                    .with("About", report.links().toAny(disagreement.about()))
                    .with("It disputes", report.hasProtections() ? disputed(disagreement.disputes()) : null);
            form.with("Signed objection", objection(disagreement.objection()));
            report.grounds().cite(form, disagreement.cites());
            flow.entry(disagreement, disagreement.question()).add(form);
            disagreement.positions().stream()
                    .gather(Gatherers.windowFixed(2))
                    .forEach(pair -> flow.add(sideBySide(pair)));
            flow.add(new FieldList().with("Resolution", resolution(disagreement.resolution())));
        }
        return flow;
    }

    private static String disputed(Disagreement.@Nullable Matter matter) {
        return switch (matter) {
            case INTENT -> "Whether this was intended.";
            case VALIDITY -> "Whether the test was valid.";
            case SEVERITY -> "How severe it is.";
            case COVERAGE -> "How much was examined.";
            case WORDING -> "The wording.";
            case null -> "Not stated, so it counts as the wording.";
        };
    }

    /** Plain text, since Markdown could make signed words look like the report's own. */
    private static @Nullable Flow objection(Disagreement.@Nullable Objection signed) {
        return signed == null
                ? null
                : new Flow()
                        .add(signed.says())
                        .note("Signed by " + signed.by() + ", with the key " + signed.fingerprint() + ".");
    }

    private Grid sideBySide(List<Disagreement.Position> positions) {
        Grid grid = new Grid();
        positions.forEach(position -> grid.column(
                English.clip(English.or(position.by(), "A person not named"), 120) + ", as the assessor recorded it",
                100 / positions.size()));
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
                .add(Text.bold(ending + " by " + English.or(resolution.by(), "a person not named")
                        + ", as the assessor recorded it."))
                .add(Markdown.blocks(resolution.says()));
    }

    private Flow dependencies() {
        Grid grid = new Grid().column("Evidence", 36).column("Standing", 22).column("Without it", 42);
        report.records().all(Dependency.class).stream()
                .sorted(Comparator.comparing(dependency -> dependency.resolved() != null))
                .forEach(dependency -> grid.rowFor(
                        Subject.of(dependency),
                        new Flow()
                                .add(Markdown.blocks(English.or(dependency.missing(), FieldList.NOT_STATED)))
                                .note(dependency.key() + ", from "
                                        + English.or(dependency.owner(), "a person not named"))
                                .add(report.grounds().quoted(dependency.cites())),
                        dependency.resolved() == null
                                ? new Flow()
                                        .add(Marks.wanting("Awaited"))
                                        .note(
                                                dependency.material()
                                                        ? "It affects the conclusion"
                                                        : "It does not affect the conclusion")
                                : new Flow()
                                        .add(Marks.worded(Status.HELD, "Supplied"))
                                        .add(report.grounds().judgement(dependency.resolved())),
                        new Flow()
                                .add(
                                        English.filled(dependency.prevents())
                                                ? Text.all(Text.muted("Prevents: "), dependency.prevents())
                                                : null)
                                .add(
                                        English.filled(dependency.revisitWhen())
                                                ? Text.all(Text.muted("Revisit when: "), dependency.revisitWhen())
                                                : null)));
        return new Flow().section("Evidence that was asked for", grid);
    }
}
