package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Retest;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Frame;
import app.metes.model.record.Outcome;
import app.metes.model.record.Section;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Why the conclusion is what it is, and for a retest, what changed. */
record ConclusionChapter(ReportData report) {
    private static final int MOST_ALIKE = 10;

    Flow write() {
        Assessment assessment = report.assessment();
        FieldList form = new FieldList()
                .with(
                        "Conclusion",
                        new Flow().add(Marks.of(assessment.conclusion())).add(assessment.statement()))
                .with("Rule applied", assessment.why().rule());
        Set<String> listed = assessment.obstacles().stream().map(Obstacle::text).collect(Collectors.toSet());
        for (Reason.Stance stance : Reason.Stance.values()) {
            form.with(
                    stance.title(),
                    assessment.why().reasons().stream()
                            .filter(reason -> reason.stance() == stance && !listed.contains(reason.text()))
                            .map(reason -> report.links()
                                    .about(reason.about(), report.grounds().reason(reason)))
                            .toList());
        }
        form.with("What would change it", assessment.why().wouldChange())
                .with("Owner's way on", wayOn())
                .asked("Review again when", Markdown.blocks(report.frame().revisitWhen()));
        Flow flow = Chapter.CONCLUSION.start().add(form);
        if (assessment.retest() != null) {
            retest(flow, assessment.retest());
        }
        if (!assessment.obstacles().isEmpty()) {
            flow.section("What stands in the claim's way").add(obstacles());
        }
        return flow;
    }

    static String describe(Frame.Choice choice) {
        return switch (choice) {
            case SUPPLY_EVIDENCE -> "supply evidence";
            case NARROW_CLAIM -> "narrow the claim";
            case DEFER_DECISION -> "defer the decision";
        };
    }

    private @Nullable Flow wayOn() {
        Frame.WayOn wayOn = report.frame().wayOn();
        if (wayOn == null || wayOn.choice() == null) {
            return null;
        }
        return new Flow()
                .add(English.or(wayOn.by(), "The owner") + " chose to " + describe(wayOn.choice())
                        + (wayOn.until() == null ? "." : ", until " + English.day(wayOn.until()) + "."))
                .add(Markdown.blocks(wayOn.reason()));
    }

    private Grid obstacles() {
        Grid grid = new Grid().column("Effect", 17).column("What", 48).column("What to do", 35);
        for (List<Obstacle> alike : ReportData.byRemedy(report.assessment().obstacles().stream())) {
            Obstacle first = alike.getFirst();
            boolean listedLater =
                    alike.stream().allMatch(obstacle -> obstacle.about().section() == Section.INTERFACES);
            int shown = listedLater && alike.size() > MOST_ALIKE + 1 ? MOST_ALIKE : alike.size();
            Flow what = new Flow();
            alike.stream()
                    .limit(shown)
                    .forEach(obstacle -> what.add(report.links().about(obstacle.about(), Text.of(obstacle.text()))));
            if (shown < alike.size()) {
                what.add(Text.all(
                        "And " + (alike.size() - shown) + " more interfaces like these.",
                        Chapter.BOUNDARY.pointer().bracketed()));
            }
            grid.row(Marks.of(first.holdsAt()), what, Markdown.blocks(first.next()));
        }
        return grid;
    }

    private void retest(Flow flow, Retest retest) {
        Links links = report.links();
        Grid grid = new Grid()
                .column("Changed", 14)
                .column("What", 40)
                .column("Revision " + retest.since(), 23)
                .column("Revision " + report.assessment().revision(), 23);
        grid.row(
                "Conclusion",
                "The claim",
                Marks.of(retest.conclusionBefore()),
                Marks.of(report.assessment().conclusion()));
        retest.interfaces()
                .forEach(each -> changed(
                        grid, "Interface", links.to(new Subject(Section.INTERFACES, each.key()), each.title()), each));
        retest.versions().forEach(each -> changed(grid, "Version", Text.of(each.title()), each));
        retest.outcomes()
                .forEach(each -> changed(
                        grid,
                        "Outcome",
                        Text.all(links.key(Section.CASES, Key.of(each.key())), " ", each.title()),
                        each));
        flow.section("What changed since revision " + retest.since())
                .add(grid)
                .add(new FieldList()
                        .with(
                                "Findings closed",
                                retest.closedFindings().isEmpty()
                                        ? "None"
                                        : links.keys(Section.FINDINGS, retest.closedFindings()))
                        .with(
                                "Stale cases",
                                retest.stale().isEmpty()
                                        ? "None"
                                        : Text.all(
                                                links.keys(Section.CASES, retest.stale()),
                                                ": run on another revision only, so they say nothing of this one.")));
    }

    private static void changed(Grid grid, String what, Text name, Retest.Difference difference) {
        Function<@Nullable String, Text> side = value -> value == null
                ? Text.muted("Not there")
                : Term.parse(Outcome.class, value).map(Marks::of).orElseGet(() -> Text.of(English.capitalised(value)));
        grid.row(what, name, side.apply(difference.before()), side.apply(difference.after()));
    }
}
