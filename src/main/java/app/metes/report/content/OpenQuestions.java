package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.Status;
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
                        .note("Signed by " + signed.by() + ", with the key "
                                + signed.fingerprint()
                                        .substring(
                                                0,
                                                Math.min(
                                                        23, signed.fingerprint().length())) + "….");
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
                .add(Text.bold(ending + " by " + English.or(resolution.by(), "a person not named") + "."))
                .add(Markdown.blocks(resolution.says()));
    }

    private Flow dependencies() {
        List<Dependency> all = report.records().all(Dependency.class).stream()
                .sorted(Comparator.comparing(dependency -> dependency.resolved() != null))
                .toList();
        Flow flow = new Flow();
        Set<Boolean> sections = new HashSet<>();
        for (Dependency dependency : all) {
            if (sections.add(dependency.resolved() == null)) {
                flow.section(dependency.resolved() == null ? "Evidence awaited" : "Evidence since supplied");
            }
            Text standing =
                    dependency.resolved() == null ? Marks.wanting("Unresolved") : Marks.worded(Status.HELD, "Resolved");
            FieldList form = new FieldList()
                    .with(
                            "Standing",
                            Text.all(
                                    standing,
                                    Text.muted(" · "),
                                    dependency.material()
                                            ? "It affects the conclusion"
                                            : "It does not affect the conclusion"));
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
