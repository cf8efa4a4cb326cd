package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.ClaimVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Retest;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.assessment.WorkloadVerdict;
import app.metes.model.record.Section;
import app.metes.report.map.Matrix;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Why the conclusion is what it is: for the whole, for each part of the claim and for each workload. */
record ConclusionChapter(ReportData report) {
    private static final int MOST_ROWS = 30;
    private static final int MOST_ALIKE = 8;

    Flow write() {
        Assessment assessment = report.assessment();
        Why why = assessment.why();
        Set<Subject> protections = assessment.protections().stream()
                .map(one -> Subject.of(one.key()))
                .collect(Collectors.toCollection(HashSet::new));
        FieldList form = new FieldList()
                .with(
                        "Conclusion",
                        new Flow().add(Marks.of(assessment.conclusion())).add(assessment.statement()))
                .with("Rule applied", why.rule())
                .with(
                        "Also considered",
                        report.grounds()
                                .brief(
                                        why.reasons().stream()
                                                .filter(reason -> reason.code() != Reason.Code.OBSTACLE
                                                        && !protections.contains(reason.about()))
                                                .toList(),
                                        12));
        List<LeadVerdict> signs = assessment.leads().stream()
                .filter(lead -> lead.origin().signOfCrossing())
                .toList();
        FieldList caveats = new FieldList();
        assessment.caveats().forEach(caveat -> caveats.with(caveat.code().title(), English.clip(caveat.text(), 3000)));
        Retest retest = assessment.retest();
        return new Flow()
                .add(form)
                .add(new ProtectionSections(report).write())
                .section(
                        "Each part of the claim",
                        report.hasProtections() ? "Each also rests on the protection of the host." : "",
                        parts())
                .section("Each workload", "The conclusion for the whole is the worst of these.", workloads())
                .section(
                        "Signs of a crossing",
                        "Each of these suggests that something got through. The claim cannot be supported until each is tied to a test or explained.",
                        new Reviews(report).leads("Sign", signs))
                .section("Limits of this conclusion", caveats)
                .add(
                        retest == null
                                ? null
                                : new Flow().section("What changed since revision " + retest.since(), changes(retest)));
    }

    private Grid parts() {
        Grid grid =
                new Grid().column("What is claimed", 27).column("Result", 18).column("Rests on", 55);
        return grid.rows(
                report.assessment().claims(),
                MOST_ROWS,
                "part",
                part -> grid.row(
                        Text.all(Text.muted(part.key() + " "), Text.bold("“" + part.says() + "”")),
                        Marks.ofClaim(part.conclusion()),
                        restsOn(part)));
    }

    private Flow restsOn(ClaimVerdict part) {
        Set<Subject> named = part.interfaces().stream().map(Subject::of).collect(Collectors.toCollection(HashSet::new));
        List<Reason> against = part.why().reasons().stream()
                .filter(reason -> reason.stance() == Reason.Stance.CONTRARY)
                .filter(reason -> !named.contains(reason.about()))
                .toList();
        List<Text> doors = new ArrayList<>();
        part.interfaces().stream()
                .flatMap(key -> report.links().verdictOn(key).stream())
                .sorted(Comparator.comparing(verdict -> Status.WORST_FIRST.indexOf(verdict.status())))
                .collect(Collectors.groupingBy(
                        Marks::of, LinkedHashMap::new, Collectors.mapping(InterfaceVerdict::key, Collectors.toList())))
                .forEach((mark, keys) -> doors.add(Text.all(
                        mark,
                        ": ",
                        report.links().interfaces(keys, part.permitted().containsAll(keys) ? MOST_ROWS : MOST_ALIKE),
                        ".")));
        return report.grounds().brief(against, 1).add(Text.join(Text.BREAK, doors));
    }

    private Grid workloads() {
        Grid grid = new Grid().column("Workload", 33).column("Conclusion", 22).column("Its worst exposure", 45);
        if (!report.severalWorkloads()) {
            return grid;
        }
        Matrix matrix = Matrix.of(report.assessment());
        Map<String, Conclusion> conclusions = report.assessment().byWorkload().stream()
                .collect(Collectors.toMap(WorkloadVerdict::name, WorkloadVerdict::conclusion));
        record Alike(Conclusion conclusion, Text worst) {}
        Map<Alike, List<String>> groups = new LinkedHashMap<>();
        for (int column = 0; column < matrix.columns().size(); column++) {
            Text worst = matrix.worstIn(column)
                    .map(verdict -> Text.all(
                            Marks.of(verdict.reach()), ": ", report.links().to(verdict.key())))
                    .orElse(Text.muted("None that is known to be open and unsettled"));
            for (String name : matrix.columns().get(column).workloads()) {
                Alike alike = new Alike(Objects.requireNonNull(conclusions.get(name)), worst);
                groups.computeIfAbsent(alike, _ -> new ArrayList<>()).add(name);
            }
        }
        return grid.rows(
                groups.entrySet().stream()
                        .sorted(Comparator.comparing(group -> group.getKey().conclusion()))
                        .toList(),
                MOST_ROWS,
                "row",
                group -> grid.row(
                        Text.some(", ", group.getValue(), MOST_ALIKE, Text::bold),
                        Marks.of(group.getKey().conclusion()),
                        group.getKey().worst()));
    }

    private Flow changes(Retest retest) {
        Links links = report.links();
        Grid grid = new Grid()
                .column("What", 44)
                .column("Revision " + retest.since(), 28)
                .column("Revision " + report.assessment().revision(), 28);
        grid.row(
                Text.bold("The conclusion"),
                Marks.of(retest.conclusionBefore()),
                Marks.of(report.assessment().conclusion()));
        grid.rows(
                        retest.outcomeChanges(),
                        MOST_ROWS,
                        "changed outcome",
                        each -> grid.row(
                                Text.all(links.key(Section.CASES, each.key()), " ", each.title()),
                                Marks.earlier(each.before()),
                                report.assessment()
                                        .caseVerdict(each.key())
                                        .map(Marks::of)
                                        .orElseGet(() -> Marks.earlier(each.after()))))
                .rows(
                        List.copyOf(retest.interfaces().stream()
                                .collect(Collectors.groupingBy(
                                        each -> List.of(side(each.before()), side(each.after())),
                                        LinkedHashMap::new,
                                        Collectors.toList()))
                                .values()),
                        MOST_ROWS,
                        "change",
                        alike -> grid.row(
                                Text.some(
                                        "; ",
                                        alike,
                                        MOST_ROWS,
                                        each -> links.to(new Subject(Section.INTERFACES, each.key()), each.title())),
                                side(alike.getFirst().before()),
                                side(alike.getFirst().after())))
                .rows(
                        retest.versions(),
                        MOST_ROWS,
                        "changed version",
                        each -> grid.row("Version of " + each.title(), side(each.before()), side(each.after())));
        return new Flow()
                .add(grid)
                .add(
                        new FieldList()
                                .with("Findings closed", links.keys(Section.FINDINGS, retest.closedFindings()))
                                .with(
                                        "Not run again",
                                        retest.stale().isEmpty()
                                                ? null
                                                : Text.all(
                                                        links.keys(Section.CASES, retest.stale()),
                                                        ". Their results belong to another revision, and do not count for this one.")));
    }

    private static Text side(@Nullable String value) {
        return value == null ? Text.muted("Not there") : Text.of(English.capitalised(value));
    }
}
