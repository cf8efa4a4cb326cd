package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.ClaimVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Retest;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.WorkloadVerdict;
import app.metes.model.record.Frame;
import app.metes.model.record.Frame.Chapter;
import app.metes.report.content.Block.Tone;
import app.metes.report.map.Matrix;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** All that an owner needs who reads nothing else. It is computed, and no setting can change or move it. */
record PageOne(ReportData report, PageOneBudget budget, Stationery stationery) {
    Flow write() {
        Frame frame = report.frame();
        Conclusion conclusion = report.assessment().conclusion();
        Flow verdict = new Flow()
                .add(Tone.EYEBROW, "Conclusion")
                .add(Tone.VERDICT, Marks.of(conclusion))
                .add(worstExposure())
                .add(Text.all(
                        Text.join(" ", List.of(conclusion.meaning(), mainReason())),
                        report.links().see(Chapter.CONCLUSION)))
                .note(Text.join(" ", List.of(extent(), sinceLastRevision())));
        String title = English.clip(stationery.engagementTitle(), Math.min(120, budget.prose() / 2));
        String owner = English.filled(frame.owner())
                ? " Who\u00a0decides: " + English.clip(English.or(frame.owner(), ""), budget.name())
                : "";
        FieldList question = new FieldList()
                .asked(
                        "Decision",
                        Text.all(
                                English.sentence(budget.clip(English.or(frame.decision(), ""))),
                                Text.muted(English.filled(frame.decision()) ? owner : "")))
                .asked("Claim under test", budget.clip(English.or(frame.claim(), "")));
        Block.Callout answer = new Block.Callout(Marks.ink(conclusion), verdict.blocks());
        Flow page = new Flow()
                .add(stationery.masthead(
                        Content.ASSESSMENT, title, report.subtitle(budget.name()), budget.steps() > 1));
        // Among several workloads, the first thing to know is which of them is most exposed.
        return (report.severalWorkloads()
                        ? page.add(answer).add(question)
                        : page.add(question).add(answer))
                .captioned(report.assessment().claims().isEmpty() ? "Each workload" : "Each part of the claim", parts())
                .captioned("What lies outside this conclusion", new Outside(report, budget).form())
                .captioned("Findings and next steps", new NextSteps(report, budget).write());
    }

    private Text worstExposure() {
        return Matrix.worstExposure(report.assessment())
                .map(verdict -> Text.all(
                        Text.bold("Worst exposure: "),
                        PageOneBudget.abridge(verdict.title(), budget.name() + 10),
                        report.severalWorkloads()
                                ? ", in " + English.clip(report.whoHas(verdict), budget.name() + 10)
                                : null,
                        ". ",
                        Marks.of(verdict.reach()),
                        "."))
                .orElse(Text.EMPTY);
    }

    /** With no obstacle, the reason is in the count of what held. */
    private String mainReason() {
        Optional<Subject> worst = Matrix.worstExposure(report.assessment()).map(verdict -> Subject.of(verdict.key()));
        return report.assessment().obstacles().stream()
                .findFirst()
                .map(first ->
                        first.code() == Obstacle.Code.INTERFACE_EXPOSED && worst.equals(Optional.of(first.about()))
                                ? "That exposure is a possible way out of the sandbox, and it was not tested."
                                : ObstacleWording.plainly(first, report, budget.name() + 20))
                .orElse("");
    }

    private String extent() {
        Assessment assessment = report.assessment();
        List<CaseVerdict> cases =
                assessment.cases().stream().filter(CaseVerdict::counts).toList();
        long held = cases.stream().filter(CaseVerdict::holds).count();
        long closed = report.interfaces(Status.CLOSED).stream()
                .filter(verdict -> !verdict.closedOnReview())
                .count();
        return "It covers revision " + English.clip(assessment.revision().text(), budget.name()) + " only. "
                + (cases.isEmpty()
                        ? "Nothing was tested."
                        : "Of " + English.count(cases.size(), "test") + ", " + (held == 0 ? "none" : held) + " held.")
                + (closed == 0
                        ? ""
                        : " Without a test, the configuration closes " + English.count(closed, "interface") + ".");
    }

    private FieldList parts() {
        FieldList form = new FieldList();
        List<ClaimVerdict> parts = report.assessment().claims();
        if (parts.size() <= budget.foremost()) {
            parts.forEach(part -> form.with(
                    Marks.of(part.conclusion()),
                    Text.all(English.sentence(budget.clip(part.says())), permitted(part))));
        }
        for (Conclusion conclusion : Conclusion.values()) {
            List<ClaimVerdict> alike = parts.stream()
                    .filter(part -> parts.size() > budget.foremost() && part.conclusion() == conclusion)
                    .toList();
            form.with(
                    Marks.of(conclusion),
                    alike.isEmpty()
                            ? null
                            : Text.all(
                                    English.count(alike.size(), "part"),
                                    alike.stream()
                                                    .allMatch(part ->
                                                            part.permitted().isEmpty())
                                            ? null
                                            : ", with some interfaces open on purpose",
                                    report.links().see(Chapter.CONCLUSION)));
        }
        List<Text> workloads = new ArrayList<>();
        for (Conclusion conclusion : report.severalWorkloads() ? List.of(Conclusion.values()) : List.<Conclusion>of()) {
            List<String> names = report.assessment().byWorkload().stream()
                    .filter(one -> one.conclusion() == conclusion)
                    .map(WorkloadVerdict::name)
                    .toList();
            if (!names.isEmpty()) {
                Text named = names.size() == report.assessment().byWorkload().size()
                        ? Text.of("All " + English.count(names.size(), "workload"))
                        : budget.tight()
                                ? Text.of(English.count(names.size(), "workload"))
                                : Text.some(
                                        ", ", names, 2 * budget.others(), name -> English.clip(name, budget.name()));
                form.with(Marks.of(conclusion), parts.isEmpty() ? named : null);
                workloads.add(Text.all(Marks.of(conclusion), ": ", named));
            }
        }
        return form.with(
                "By workload", parts.isEmpty() ? null : Text.join(budget.tight() ? ". " : Text.BREAK, workloads));
    }

    private Text permitted(ClaimVerdict part) {
        return part.permitted().isEmpty()
                ? Text.EMPTY
                : Text.muted(Text.all(
                        " Open on purpose: ",
                        Text.some(
                                "; ",
                                part.permitted(),
                                Math.min(6, budget.foremost()),
                                key -> PageOneBudget.abridge(
                                        report.links().to(key).plain(), budget.name())),
                        "."));
    }

    private Text sinceLastRevision() {
        Retest retest = report.assessment().retest();
        if (retest == null) {
            return Text.EMPTY;
        }
        int closed = retest.closedFindings().size();
        return Text.of("This is a retest. Revision %s was %s.%s"
                .formatted(
                        English.clip(retest.since().text(), budget.name()),
                        English.inSentence(retest.conclusionBefore().title()),
                        closed == 0 ? "" : " Closed since then: " + English.count(closed, "finding") + "."));
    }
}
