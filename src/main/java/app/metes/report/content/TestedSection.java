package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.Records;
import app.metes.model.assessment.Issue;
import app.metes.model.assessment.ReviewShare;
import app.metes.model.assessment.TestedSystem;
import app.metes.model.record.Revision;
import app.metes.report.content.Block.Tone;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The system that was examined, with how much work, and who has reviewed the result. */
record TestedSection(ReportData report) {
    private static final int MOST_LISTED = 20;

    Text inBrief(PageOneBudget budget) {
        List<TestedSystem> systems = report.assessment().tested();
        List<String> workloads = report.assessment().assessedWorkloads();
        int longest = budget.name();
        Text what = Text.join(
                ", ",
                workloads.size() > 1
                        ? List.of(
                                Text.bold(
                                        workloads.size() <= budget.others()
                                                ? English.clip(English.list(workloads), 2 * longest)
                                                : English.count(workloads.size(), "workload")),
                                named("on ", systems, TestedSystem::host, longest))
                        : List.of(
                                Text.bold(named("", systems, TestedSystem::workload, longest)),
                                named("image ", systems, TestedSystem::image, longest),
                                named("under ", systems, TestedSystem::runtime, longest),
                                named("on ", systems, TestedSystem::host, longest)));
        String boundary = Markdown.opening(English.or(report.frame().boundary(), ""));
        String effort = English.or(report.frame().effort(), "");
        return Text.join(
                " ",
                List.of(
                        !what.isEmpty()
                                ? Text.all(what, ".")
                                : boundary.isEmpty()
                                        ? "The evidence does not name the system."
                                        : "As the assessor describes it: " + English.sentence(budget.clip(boundary)),
                        report.tally().sentences(),
                        effort.isEmpty() || budget.tight()
                                ? ""
                                : Text.muted("Effort\u00a0spent: " + English.sentence(English.clip(effort, longest)))));
    }

    private static String named(
            String lead, List<TestedSystem> systems, Function<TestedSystem, @Nullable String> part, int longest) {
        String names = English.list(
                systems.stream().map(part).filter(English::filled).distinct().toList());
        return names.isEmpty() ? "" : lead + PageOneBudget.abridge(names, longest);
    }

    Flow write() {
        Revision revision = report.recorded(Revision.class, report.assessment().revision());
        Issue issue = report.handOver().issue();
        return new Flow()
                .add(new Block.Heading(1, "", "What was tested", "what_was_tested"))
                .add(systems(report.assessment().tested(), report.full() ? Integer.MAX_VALUE : MOST_LISTED)
                        .with("Environment", Grant.describe(revision))
                        .with("Differs from production", Markdown.blocks(revision.differences()))
                        .with("Effort spent", report.frame().effort())
                        .with("This report", issue == null || issue.supersedes() == null ? null : issue.title() + ".")
                        .with(
                                "Reviewed by",
                                report.handOver().reviews().stream()
                                        .limit(MOST_LISTED)
                                        .map(TestedSection::review)
                                        .toList()));
    }

    private static Flow review(ReviewShare share) {
        return new Flow()
                .add(share.line())
                .add(English.filled(share.reason()) ? "Their reason: “" + share.reason() + "”" : null)
                .add(Tone.DIGEST, share.fingerprint());
    }

    /** Workloads that differ only in their names share a row, and what no file records is said once. */
    private static FieldList systems(List<TestedSystem> systems, int most) {
        Map<TestedSystem, List<String>> alike = systems.stream()
                .collect(Collectors.groupingBy(
                        system -> Records.with(system, TestedSystem::workload, null),
                        LinkedHashMap::new,
                        Collectors.mapping(
                                system -> English.or(system.workload(), TestedSystem.NOT_RECORDED),
                                Collectors.toList())));
        Set<String> recorded = systems.stream()
                .flatMap(system -> system.described().entrySet().stream())
                .filter(part -> !part.getValue().equals(TestedSystem.NOT_RECORDED))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        List<String> lacking = Records.blank(TestedSystem.class).described().keySet().stream()
                .filter(label -> !recorded.contains(label))
                .map(label -> label.equals("Collected") ? "time of collection" : English.inSentence(label))
                .toList();
        FieldList form = new FieldList();
        if (systems.size() == 1) {
            systems.getFirst()
                    .described()
                    .forEach((label, value) -> form.with(label, recorded.contains(label) ? value : null));
        } else {
            alike.entrySet().stream()
                    .limit(most)
                    .forEach(one -> form.with(
                            Text.some(", ", one.getValue(), most, Text::bold),
                            Text.join(
                                    " · ",
                                    one.getKey().described().entrySet().stream()
                                            .skip(1)
                                            .filter(part -> recorded.contains(part.getKey()))
                                            .map(part ->
                                                    Text.all(Text.muted(part.getKey() + ":\u00a0"), part.getValue()))
                                            .toList())));
        }
        return form.with("Further systems", new Flow().rest(alike.size() - (long) most, "more system"))
                .with("Not in the evidence", English.sentence(English.capitalised(English.list(lacking))));
    }
}
