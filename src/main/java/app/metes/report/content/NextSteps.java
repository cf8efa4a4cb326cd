package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Finding;
import app.metes.model.record.Frame;
import app.metes.model.record.Section;
import app.metes.report.content.Block.Tone;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Page one's first steps of the action plan, how much work the whole plan is, and where the findings stand. */
record NextSteps(ReportData report, ActionPlan plan, PageOneBudget budget) {
    Flow write() {
        List<ActionPlan.Step> steps = plan.steps();
        Grid first = new Grid()
                .column("When", 8)
                .column("Step", 57)
                .column("Owner", 15)
                .column("Effort", 8)
                .column("Due", 12);
        steps.stream()
                .limit(budget.steps())
                .forEach(step -> first.row(
                        Text.all(Text.bold(step.number()), step.now() ? "\u00a0Now" : "\u00a0Later"),
                        describe(step),
                        English.clip(plan.owner(step), budget.name() / 2 + 4),
                        ActionPlan.effort(step),
                        plan.due(step)));
        String revisit = English.or(report.frame().revisitWhen(), "");
        return new Flow()
                .add(
                        steps.isEmpty()
                                ? "Nothing stands against the claim within this scope. Weigh what was not examined, and record your decision on the last page."
                                : null)
                .add(first)
                .add(Tone.REMARK, Text.join(" ", List.of(steps.size() > budget.steps() ? whole(steps) : "", tally())))
                .add(
                        Tone.REMARK,
                        Text.join(
                                " ",
                                Arrays.asList(
                                        notCounted(),
                                        wayOn(),
                                        revisit.isEmpty()
                                                ? null
                                                : Text.all(
                                                        Text.bold("Review again when: "),
                                                        English.sentence(budget.clip(Markdown.opening(revisit)))))));
    }

    private Text describe(ActionPlan.Step step) {
        return switch (step.work()) {
            case ActionPlan.Fix fix -> plan.describe(fix, budget.prose(), budget.name(), budget.tight());
            case ActionPlan.Settle settle ->
                Text.all(
                        ObstacleWording.plainly(settle.alike().getFirst(), settle.subjects(), report, budget.name()),
                        " ",
                        plan.action(settle));
        };
    }

    /** How much there is to do in all. */
    private Text whole(List<ActionPlan.Step> steps) {
        long now = steps.stream().filter(ActionPlan.Step::now).count();
        List<String> efforts = new ArrayList<>();
        long estimated = 0;
        for (Finding.Effort effort : Finding.Effort.values()) {
            long count = steps.stream()
                    .filter(step -> step.work() instanceof ActionPlan.Fix fix
                            && fix.finding().effort() == effort)
                    .count();
            estimated += count;
            if (count > 0) {
                efforts.add(count + (count == 1 ? " takes " : " take ") + effort.id());
            }
        }
        long rest = steps.size() - estimated;
        if (estimated > 0 && rest > 0) {
            efforts.add(rest + (rest == 1 ? " has" : " have") + " no estimate");
        }
        return Text.all(
                Text.bold("The whole plan"),
                report.links().see(Frame.Chapter.ACTIONS),
                " has " + English.count(steps.size(), "step")
                        + (now == 0
                                ? ", none urgent"
                                : now == steps.size() ? " to take now" : ", " + now + " to take now")
                        + (efforts.isEmpty() ? "." : ": " + English.list(efforts) + "."));
    }

    private Text tally() {
        List<FindingVerdict> all = report.findingsWorstFirst();
        List<Text> open = all.stream()
                .filter(ReportData::isDefect)
                .collect(Collectors.groupingBy(
                        verdict -> Optional.ofNullable(verdict.severity()), LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(one -> Text.bold(one.getValue() + "\u00a0"
                                + one.getKey().map(Finding.Severity::id).orElse("not rated"))
                        .in(Marks.ink(one.getKey().orElse(null))))
                .toList();
        return open.isEmpty()
                ? Text.of(all.isEmpty() ? "No finding was recorded." : "")
                : Text.all(Text.bold("Open findings: "), Text.join(", ", open), ".");
    }

    /** A finding that is disputed, set aside or not shown is no defect, but no objection takes it or its severity off this page. */
    private Text notCounted() {
        List<FindingVerdict> findings = report.findingsWorstFirst().stream()
                .filter(verdict ->
                        !ReportData.isDefect(verdict) && verdict.standing() != FindingVerdict.Standing.CLOSED)
                .toList();
        if (findings.size() <= budget.steps()) {
            return Text.join(
                    Text.BREAK,
                    findings.stream()
                            .map(verdict -> Text.all(
                                    Marks.severity(verdict),
                                    " ",
                                    Marks.of(verdict.standing()),
                                    ": ",
                                    English.sentence(budget.clip(verdict.title())),
                                    " ",
                                    report.links()
                                            .to(
                                                    Subject.of(Section.FINDINGS, verdict.key()),
                                                    "("
                                                            + English.clip(
                                                                    verdict.key()
                                                                            .text(),
                                                                    budget.name()) + ")")))
                            .toList());
        }
        List<Text> counts = new ArrayList<>();
        findings.stream()
                .collect(Collectors.groupingBy(
                        FindingVerdict::standing,
                        LinkedHashMap::new,
                        Collectors.groupingBy(Marks::severity, LinkedHashMap::new, Collectors.counting())))
                .forEach((standing, severities) -> counts.add(Text.all(
                        Marks.of(standing),
                        ": ",
                        Text.join(
                                " ",
                                severities.entrySet().stream()
                                        .map(one -> Text.all(one.getValue() + "\u00a0", one.getKey()))
                                        .toList()))));
        return Text.all(Text.join("  ", counts), report.links().see(Frame.Chapter.FINDINGS));
    }

    private @Nullable String wayOn() {
        if (report.assessment().conclusion() != Conclusion.INCONCLUSIVE) {
            return null;
        }
        Frame.WayOn chosen = report.frame().wayOn();
        boolean narrowable = report.assessment().obstacles().stream().noneMatch(ObstacleWording::isBeyondWaiving);
        return chosen == null || chosen.choice() == null
                ? "The owner may supply the evidence, " + (narrowable ? "narrow the claim" : "have the sandbox changed")
                        + " or defer the decision."
                : "The assessor notes that the owner has chosen to " + ActionPlan.describe(chosen.choice()) + ".";
    }
}
