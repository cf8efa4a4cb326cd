package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.ClaimVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.ProtectionVerdict;
import app.metes.model.assessment.Retest;
import app.metes.model.assessment.WorkloadVerdict;
import app.metes.model.record.Frame;
import app.metes.model.record.Frame.Chapter;
import app.metes.model.record.Outcome;
import app.metes.report.content.Block.Tone;
import app.metes.report.map.Matrix;
import java.util.ArrayList;
import java.util.List;

/** All that an owner needs who reads nothing else. It is computed, and no setting can change or move it. */
record PageOne(ReportData report, PageOneBudget budget, Stationery stationery) {
    Flow write() {
        Frame frame = report.frame();
        Conclusion conclusion = report.assessment().conclusion();
        List<ProtectionVerdict> protections = report.assessment().protections();
        // A protection's line says why, unless something that none of them shows decides the conclusion.
        boolean explained = protections.stream().anyMatch(one -> one.claimed() && one.conclusion() == conclusion);
        Flow verdict = new Flow()
                .add(Tone.EYEBROW, "Conclusion")
                .add(Tone.VERDICT, Marks.of(conclusion))
                .add(Text.all(
                        Text.join(" ", List.of(conclusion.meaning(), explained ? "" : mainReason())),
                        report.links().see(Chapter.CONCLUSION)));
        protections.forEach(one -> verdict.add(Tone.MARKED, Marks.line(one, budget)));
        // The lines of an inconclusive claim name the worst exposure, but not the workloads that have it.
        verdict.add(
                        explained
                                        && conclusion == Conclusion.INCONCLUSIVE
                                        && !budget.bare()
                                        && !report.severalWorkloads()
                                ? null
                                : worstExposure())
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
        return new Flow()
                .add(stationery.masthead(Content.ASSESSMENT, title, report.subtitle(budget.name()), budget.steps() > 1))
                .add(question)
                .add(new Block.Callout(Marks.ink(conclusion), verdict.blocks()))
                .captioned(report.assessment().claims().isEmpty() ? "Each workload" : "Each part of the claim", parts())
                .captioned("What lies outside this conclusion", new NotCoveredList(report, budget).form())
                .captioned("Findings and next steps", new NextSteps(report, budget).write());
    }

    private Text worstExposure() {
        return Matrix.worstExposure(report.assessment())
                .map(verdict -> Text.all(
                        Text.bold("Worst exposure: "),
                        PageOneBudget.abridge(verdict.title(), 2 * budget.name() + 10),
                        report.severalWorkloads()
                                ? ", in " + English.clip(report.whoHas(verdict), budget.name() + 10)
                                : null,
                        ". ",
                        Marks.of(verdict.reach()),
                        "."))
                .orElse(Text.EMPTY);
    }

    private String mainReason() {
        return report.assessment().obstacles().stream()
                .findFirst()
                .map(first -> ObstacleWording.plainly(first, report, budget.name() + 20))
                .orElse("");
    }

    private String extent() {
        Assessment assessment = report.assessment();
        List<CaseVerdict> cases =
                assessment.cases().stream().filter(CaseVerdict::counts).toList();
        long held = cases.stream().filter(CaseVerdict::holds).count();
        long refused = cases.stream().filter(Marks::holdsNothing).count();
        boolean earlierOnly = cases.stream().anyMatch(one -> one.outcome() == Outcome.RELIED_ON)
                && cases.stream()
                        .allMatch(one -> one.outcome() == Outcome.RELIED_ON
                                || one.outcome() == Outcome.NOT_RUN
                                || one.outcome() == Outcome.STALE);
        return "It covers revision " + English.clip(assessment.revision().text(), budget.name()) + " only. "
                + (cases.isEmpty()
                        ? "Nothing was tested."
                        : "Of " + English.count(cases.size(), "test") + ", " + (held == 0 ? "none" : held) + " held"
                                + (refused == 0
                                        ? "."
                                        : ", and " + refused
                                                + (refused == 1 ? " was refused but holds" : " were refused but hold")
                                                + " nothing."))
                + (earlierOnly ? " No test was run for this report: it relies on earlier ones." : "")
                + (report.hasProtections() ? "" : " It was judged by earlier rules, which had no protections.");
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
                        : budget.tight() && names.size() > budget.steps()
                                ? Text.of(English.count(names.size(), "workload"))
                                : Text.some(
                                        ", ",
                                        names,
                                        Math.max(budget.steps(), 2 * budget.others()),
                                        name -> English.clip(name, budget.name()));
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
