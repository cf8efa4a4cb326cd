package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Finding;
import app.metes.model.record.Frame;
import app.metes.model.record.Section;
import app.metes.report.content.Block.Tone;
import app.metes.report.map.Ink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Page one's findings by severity, and its list of what to do: mend the worst findings, then remove what else blocks the claim. */
record NextSteps(ReportData report, PageOneBudget budget) {
    Flow write() {
        List<Supplier<Text>> steps = steps();
        List<List<Block>> first = steps.stream()
                .limit(budget.steps())
                .map(step -> Flow.of(step.get()))
                .toList();
        int more = steps.size() - first.size();
        String revisit = English.or(report.frame().revisitWhen(), "");
        return new Flow()
                .add(tally())
                .add(notCounted())
                .add(
                        steps.isEmpty()
                                ? "Nothing stands against the claim within this scope. Weigh what lies outside it, and record your decision on the last page."
                                : null)
                .add(first.isEmpty() ? null : new Block.Items(1, first))
                .note(Text.join(
                        " ",
                        Arrays.asList(
                                more <= 0
                                        ? null
                                        : "The report gives "
                                                + English.count(more, first.isEmpty() ? "step" : "further step") + ".",
                                wayOn(),
                                revisit.isEmpty()
                                        ? null
                                        : Text.all(
                                                Text.bold("Review again when: "),
                                                English.sentence(budget.clip(Markdown.opening(revisit)))))));
    }

    private Flow tally() {
        List<FindingVerdict> all = report.assessment().findings();
        List<FindingVerdict> open = all.stream().filter(ReportData::isDefect).toList();
        long closed = all.stream()
                .filter(verdict -> verdict.standing() == FindingVerdict.Standing.CLOSED)
                .count();
        long unrated =
                open.stream().filter(verdict -> verdict.severity() == null).count();

        String others = Text.join(
                        ", ",
                        Arrays.asList(
                                unrated == 0 ? null : unrated + " open and not rated",
                                closed == 0 ? null : closed + " closed"))
                .plain();
        if (open.size() == unrated) {
            return new Flow()
                    .add(
                            all.isEmpty()
                                    ? "No finding was recorded."
                                    : others.isEmpty() ? "" : "Findings: " + others + ".");
        }
        List<Block.Callout> counts = new ArrayList<>();
        List<Text> brief = new ArrayList<>();
        for (Finding.Severity severity : Finding.Severity.values()) {
            long count = open.stream()
                    .filter(verdict -> verdict.severity() == severity)
                    .count();
            if (count > 0) {
                brief.add(Text.bold(count + "\u00a0" + severity.title()).in(Marks.ink(severity)));
            }
            Ink ink = count == 0 ? Ink.MUTED : Marks.ink(severity);
            Text words = Text.all(Text.bold(count), "\u00a0" + severity.title()).in(ink);
            counts.add(new Block.Callout(
                    count == 0 ? Ink.RULE : ink,
                    new Flow().add(Tone.TALLY, words).blocks()));
        }
        if (budget.bare()) {
            return new Flow()
                    .add(Text.all(
                            "Open findings: ",
                            Text.join(", ", brief),
                            others.isEmpty() ? "." : ". Besides these: " + others + "."));
        }
        return new Flow()
                .add(new Block.Cards(counts, false))
                .note(others.isEmpty() ? "" : "Open findings. Besides these: " + others + ".");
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

    private List<Supplier<Text>> steps() {
        List<Obstacle> obstacles = report.assessment().obstacles();
        Set<Subject> mended = obstacles.stream()
                .filter(obstacle -> obstacle.code() == Obstacle.Code.RESIDUAL_CHECK_MISSING)
                .flatMap(obstacle -> obstacle.subjects().stream())
                .collect(Collectors.toSet());
        List<Supplier<Text>> steps = new ArrayList<>();
        Set<Subject> covered = new HashSet<>();
        for (FindingVerdict verdict : report.findingsWorstFirst()) {
            Finding finding = report.recorded(Finding.class, verdict.key());
            if (verdict.standing() == FindingVerdict.Standing.OPEN && !mended.contains(Subject.of(finding))) {
                covered.add(Subject.of(finding));
                finding.cases().forEach(key -> covered.add(new Subject(Section.CASES, key.text())));
                Optional.ofNullable(finding.interfaceKey()).map(Subject::of).ifPresent(covered::add);
                steps.add(() -> step(verdict, finding));
            }
        }
        int urgent = 0;
        Set<Obstacle.Code> told = EnumSet.noneOf(Obstacle.Code.class);
        for (Obstacle obstacle : obstacles) {
            if (!covered.containsAll(obstacle.subjects()) && told.add(obstacle.code())) {
                steps.add(
                        obstacle.holdsAt() == Conclusion.NOT_SUPPORTED
                                        || obstacle.code() == Obstacle.Code.SIGN_OF_CROSSING
                                ? urgent++
                                : steps.size(),
                        () -> Text.all(
                                Text.bold(ObstacleWording.plainly(obstacle, report, budget.name())),
                                " ",
                                ObstacleWording.step(obstacle),
                                report.links().see(report.links().chapterOf(obstacle))));
            }
        }
        return steps;
    }

    private Text step(FindingVerdict verdict, Finding finding) {
        Text who = Text.join(
                ", ",
                Arrays.asList(
                        English.clip(finding.key().text(), budget.name()),
                        English.clip(English.or(finding.owner(), ""), budget.name()),
                        finding.due() == null ? null : "by " + English.day(finding.due())));
        return Text.join(
                " ",
                Arrays.asList(
                        verdict.severity() == null ? null : Marks.severity(verdict),
                        Text.bold(English.sentence(budget.clip(verdict.title()))),
                        English.sentence(budget.clip(Markdown.opening(English.or(finding.recommendation(), "")))),
                        report.links().to(Subject.of(finding), "(" + who.plain() + ")")));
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
                : "The owner has chosen to " + ConclusionChapter.describe(chosen.choice()) + ".";
    }
}
