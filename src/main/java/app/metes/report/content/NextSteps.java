package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Finding;
import app.metes.model.record.Frame;
import app.metes.model.record.Section;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Page one's list of what to do: the open findings' actions by priority, then whatever else blocks the claim. */
record NextSteps(ReportData report, PageOneBudget budget) {

    Flow write() {
        List<Text> steps = steps();
        Flow flow = new Flow();
        if (steps.isEmpty()) {
            flow.add(Text.all(
                    "Nothing stands in the claim's way within this scope. Weigh what lies outside it, and record your decision in ",
                    Chapter.SIGNATURES.pointer(),
                    "."));
        } else {
            flow.add(new Block.Items(
                    1, steps.stream().limit(budget.steps()).map(Flow::of).toList()));
        }
        int more = steps.size() - budget.steps();
        String revisit = report.frame().revisitWhen();
        return flow.note(Text.join(
                " ",
                Arrays.asList(
                        more <= 0
                                ? null
                                : Text.all(
                                        more + " more in ",
                                        Chapter.CONCLUSION.pointer(),
                                        " and ",
                                        Chapter.FINDINGS.pointer(),
                                        "."),
                        wayOn(),
                        revisit == null || revisit.isBlank()
                                ? null
                                : Text.all(
                                        Text.bold("Review again when: "),
                                        English.sentence(budget.clip(Markdown.opening(revisit)))))));
    }

    private List<Text> steps() {
        List<Text> actions = new ArrayList<>();
        Set<Subject> covered = new HashSet<>();
        for (FindingVerdict verdict : report.findingsByPriority()) {
            Finding finding = report.recorded(Finding.class, verdict.key());
            String advice = finding.recommendation();
            if (verdict.standing() == FindingVerdict.Standing.OPEN && advice != null && !advice.isBlank()) {
                covered.add(Subject.of(finding));
                finding.cases().forEach(key -> covered.add(new Subject(Section.CASES, key.text())));

                String owner = English.filled(finding.owner())
                        ? " Owner: " + English.clip(English.or(finding.owner(), ""), budget.name())
                        : "";
                actions.add(step(
                        verdict.title(),
                        English.sentence(budget.clip(Markdown.opening(advice))) + owner,
                        Subject.of(finding)));
            }
        }
        Map<Boolean, List<Text>> obstacles = ReportData.byRemedy(report.assessment().obstacles().stream()
                        .filter(obstacle -> !covered.contains(obstacle.about())))
                .stream()
                .collect(Collectors.groupingBy(
                        alike -> alike.getFirst().holdsAt() == Conclusion.NOT_SUPPORTED,
                        Collectors.mapping(this::step, Collectors.toList())));
        return Stream.of(obstacles.getOrDefault(true, List.of()), actions, obstacles.getOrDefault(false, List.of()))
                .flatMap(List::stream)
                .toList();
    }

    private Text step(List<Obstacle> alike) {
        Obstacle first = alike.getFirst();
        String others = alike.size() == 1 ? "" : "For this and " + (alike.size() - 1) + " more like it: ";
        return step(first.text(), others + budget.clip(Markdown.opening(first.next())), first.about());
    }

    private Text step(String problem, String action, Subject about) {
        return report.links().about(about, Text.all(Text.bold(English.sentence(budget.clip(problem))), " ", action));
    }

    private @Nullable String wayOn() {
        if (report.assessment().conclusion() != Conclusion.INCONCLUSIVE) {
            return null;
        }
        Frame.WayOn chosen = report.frame().wayOn();
        return chosen == null || chosen.choice() == null
                ? "The owner may supply the evidence, narrow the claim or defer the decision."
                : "The owner has chosen to " + ConclusionChapter.describe(chosen.choice()) + ".";
    }
}
