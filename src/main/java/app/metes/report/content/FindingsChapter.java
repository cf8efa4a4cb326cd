package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.FindingVerdict.Standing;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Finding;
import app.metes.model.record.Frame.Chapter;
import app.metes.model.record.Section;
import java.util.List;
import java.util.function.Predicate;

/** The findings, the worst first. One that is disputed, set aside or unshown stands apart, and is no defect. */
record FindingsChapter(ReportData report) {
    private static final int IN_THE_BODY = 12;
    private static final int IN_FULL = 50;
    private static final int MOST_LISTED = 400;

    Flow foremost() {
        List<FindingVerdict> all = report.findingsWorstFirst();
        List<FindingVerdict> first = all.stream().limit(IN_THE_BODY).toList();
        Flow flow = new Flow()
                .add(
                        all.size() < 2 || !report.full()
                                ? null
                                : new Block.Together(overview(first, false).blocks()))
                .add(
                        all.size() == first.size()
                                ? null
                                : Text.all(
                                        "These are the first " + first.size() + " of "
                                                + English.count(all.size(), "finding")
                                                + ". The others follow in the same order",
                                        report.links().see(Chapter.FURTHER_FINDINGS),
                                        "."));
        return flow.add(entries(first, ReportData::isDefect))
                .section(
                        "Not established",
                        "These are disputed or set aside, or no test shows them. They are not reported as defects.",
                        entries(
                                first,
                                verdict -> !ReportData.isDefect(verdict) && verdict.standing() != Standing.CLOSED))
                .section("Closed findings", entries(first, verdict -> verdict.standing() == Standing.CLOSED))
                .section("What the ratings mean", all.isEmpty() ? null : ratings());
    }

    private static Flow ratings() {
        FieldList form = new FieldList();
        for (Finding.Severity severity : Finding.Severity.values()) {
            form.with(Text.bold(severity.title()).in(Marks.ink(severity)), severity.meaning());
        }
        return new Flow()
                .add(form)
                .note(
                        "The assessor rates each finding. There is no overall score. The lower the difficulty, the easier an attack is.");
    }

    Flow further() {
        List<FindingVerdict> all = report.findingsWorstFirst();
        return new Flow()
                .add(entries(all.stream().limit(IN_FULL).skip(IN_THE_BODY).toList(), _ -> true))
                .section(
                        "The other findings in brief",
                        overview(all.stream().skip(IN_FULL).toList(), true));
    }

    private List<Flow> entries(List<FindingVerdict> findings, Predicate<FindingVerdict> which) {
        return findings.stream()
                .filter(which)
                .map(verdict -> new Flow()
                        .entry(report.recorded(Finding.class, verdict.key()), verdict.title())
                        .add(new FindingEntry(report, verdict).write()))
                .toList();
    }

    /** @param onlyMention whether these rows are all that the pages say of their findings */
    private Grid overview(List<FindingVerdict> findings, boolean onlyMention) {
        Grid grid = new Grid()
                .column("No.", 7)
                .column("Severity", 14)
                .column("Finding", 44)
                .column("Standing", 17)
                .column("Owner", 18);
        return grid.rows(findings, report.most(MOST_LISTED), "finding", verdict -> {
            Finding finding = report.recorded(Finding.class, verdict.key());
            grid.rowFor(
                    onlyMention ? Subject.of(finding) : null,
                    onlyMention ? verdict.key() : report.links().key(Section.FINDINGS, verdict.key()),
                    Marks.severity(verdict),
                    English.clip(verdict.title(), 200),
                    Marks.of(verdict),
                    English.clip(English.or(finding.owner(), "–"), 80));
        });
    }
}
