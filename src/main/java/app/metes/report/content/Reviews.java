package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.record.Review;
import app.metes.model.record.Section;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What reviewers made of signals and leads. */
record Reviews(ReportData report) {
    /** A scanner or a busy log can yield thousands. */
    static final int MOST_LISTED = 30;

    Flow of(@Nullable Review review, boolean reopened) {
        Flow flow = new Flow();
        if (review == null) {
            return flow.add(
                    reopened
                            ? Marks.wanting("Reviewed only in part")
                            : Marks.worded(Status.UNEXAMINED, "Not reviewed"));
        }
        if (review.finding() != null) {
            return flow.add(Text.all("Finding ", report.links().key(Section.FINDINGS, review.finding())))
                    .note(English.filled(review.by()) ? "By " + review.by() + "." : "");
        }
        if (review.caseKey() != null) {
            return flow.add(Text.all("Belongs to test ", report.links().key(Section.CASES, review.caseKey())))
                    .note(EvidenceCitations.attribution(review.by(), List.of()));
        }
        return flow.add(Text.all(Text.bold("Explained. "), review.dismissed()))
                .note(EvidenceCitations.attribution(review.by(), List.of()));
    }

    Grid leads(String title, List<LeadVerdict> leads) {
        Grid grid = new Grid().column(title, 62).column("Review", 38);
        return grid.rows(
                leads,
                MOST_LISTED,
                "row",
                lead -> grid.row(
                        new Flow().add(Text.bold(lead.title())).add(detail(lead)), of(lead.review(), lead.reopened())));
    }

    Grid unreviewedAdvisories() {
        Grid grid = new Grid().column("Question", 31).column("The flaw", 69);
        return grid.rows(
                report.unreviewedAdvisories(),
                MOST_LISTED,
                "question",
                lead -> grid.row(Text.bold(lead.title()), detail(lead)));
    }

    /** One review may cover all the advisories of a version, and is printed once. */
    Grid reviewedAdvisories() {
        Grid grid = new Grid().column("Advisories", 50).column("Review", 50);
        return grid.rows(
                List.copyOf(report.leads(LeadVerdict.Origin.ADVISORY).stream()
                        .filter(lead -> !lead.awaitsReview())
                        .collect(Collectors.groupingBy(
                                lead -> Objects.requireNonNull(lead.review()), LinkedHashMap::new, Collectors.toList()))
                        .entrySet()),
                MOST_LISTED,
                "review",
                covered -> grid.row(
                        new Flow()
                                .add(Text.join(
                                        report.full() ? Text.BREAK : " ",
                                        covered.getValue().stream()
                                                .limit(MOST_LISTED)
                                                .map(lead -> report.full()
                                                        ? Text.all(
                                                                Text.bold(lead.title()),
                                                                " ",
                                                                English.clip(English.or(lead.detail(), ""), 600))
                                                        : Text.of(lead.title()))
                                                .toList()))
                                .note(Text.some(
                                        "; ",
                                        covered.getValue().stream()
                                                .filter(_ -> report.full())
                                                .flatMap(lead -> lead.references().stream())
                                                .distinct()
                                                .toList(),
                                        5,
                                        report.grounds()::reference))
                                .rest(covered.getValue().size() - MOST_LISTED, "more question"),
                        of(covered.getKey(), false)));
    }

    private Flow detail(LeadVerdict lead) {
        return new Flow()
                .add(English.clip(English.or(lead.detail(), ""), 600))
                .note(Text.join(
                        " · ",
                        Arrays.asList(
                                lead.severity() == null ? null : "Rated " + lead.severity() + " by its source",
                                report.links().to(lead.interfaceKey()),
                                Text.some("; ", lead.references(), 5, report.grounds()::reference))));
    }
}
