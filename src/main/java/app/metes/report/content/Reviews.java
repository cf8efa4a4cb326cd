package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.record.Review;
import app.metes.model.record.Section;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What reviewers made of signals and leads. */
record Reviews(ReportData report) {
    private static final int MOST_UNREVIEWED = 25;

    Flow of(@Nullable Review review) {
        Flow flow = new Flow();
        if (review == null) {
            return flow.add(Marks.worded(Status.UNEXAMINED, "Not reviewed"));
        }
        if (review.finding() != null) {
            return flow.add(Text.all("Finding ", report.links().key(Section.FINDINGS, review.finding())))
                    .note(English.filled(review.by()) ? "By " + review.by() + "." : "");
        }
        return flow.add(Text.all(Text.bold("Dismissed. "), review.dismissed()))
                .note(Grounds.attribution(review.by(), List.of()));
    }

    Flow leads(String title, List<LeadVerdict> leads) {
        Grid grid = new Grid().column(title, 72).column("Review", 28);
        List<LeadVerdict> shown =
                shown(leads, lead -> lead.review() != null || lead.origin() != LeadVerdict.Origin.OTHER_TOOL);
        for (LeadVerdict lead : shown) {
            List<Text> sources =
                    lead.references().stream().map(report.grounds()::reference).toList();
            grid.row(
                    new Flow()
                            .add(Text.bold(lead.title()))
                            .add(English.clip(English.or(lead.detail(), ""), 600))
                            .note(Text.join(
                                    " · ",
                                    Arrays.asList(
                                            lead.severity() == null
                                                    ? null
                                                    : "Rated " + lead.severity() + " by its source",
                                            report.links().to(lead.interfaceKey()),
                                            PageOneBudget.some(sources, 5)))),
                    of(lead.review()));
        }
        return new Flow().add(grid).rest(leads.size() - shown.size(), "more unreviewed lead");
    }

    /** All that must be printed, and the first of the others: a scanner or a busy log can yield thousands. */
    static <T> List<T> shown(List<T> all, Predicate<T> always) {
        List<T> shown = new ArrayList<>();
        int others = 0;
        for (T each : all) {
            if (always.test(each) || others++ < MOST_UNREVIEWED) {
                shown.add(each);
            }
        }
        return shown;
    }
}
