package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.ProtectionVerdict;
import app.metes.model.assessment.Retest;
import app.metes.model.assessment.ReviewShare;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.WorkloadVerdict;
import app.metes.model.catalogue.Protection;
import app.metes.model.fact.State;
import app.metes.model.record.Finding;
import app.metes.model.record.Frame;
import app.metes.model.record.Frame.Chapter;
import app.metes.report.content.Block.Tone;
import app.metes.report.map.Ink;
import app.metes.report.map.Matrix;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that an owner needs who reads nothing else. It is computed, and no setting can change or move it. */
record PageOne(ReportData report, ActionPlan plan, PageOneBudget budget, Stationery stationery) {
    private static final int SHORT_RECOMMENDATION = 150;

    Flow write() {
        Frame frame = report.frame();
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
                .with("What was tested", new TestedSection(report).inBrief(budget))
                .asked("Claim", budget.clip(English.or(frame.claim(), "")));
        return new Flow()
                .add(stationery.masthead(Content.ASSESSMENT, title, report.subtitle(budget.name()), !budget.tight()))
                .add(question)
                .add(conclusion())
                .add(dissents())
                .add(recommendation())
                .captioned("What to do first", new NextSteps(report, plan, budget).write())
                .captioned("What was not examined, and other limits", new NotCoveredList(report, budget).form());
    }

    private Block conclusion() {
        Conclusion conclusion = report.assessment().conclusion();
        List<ProtectionVerdict> protections = report.assessment().protections();
        // A protection's line says why, unless something that none of them shows decides the conclusion.
        boolean explained = protections.stream().anyMatch(one -> one.claimed() && one.conclusion() == conclusion);
        Flow verdict = new Flow()
                .add(Tone.EYEBROW, "Conclusion, computed from the evidence")
                .add(Tone.VERDICT, Marks.of(conclusion))
                .add(Text.all(
                        Text.join(
                                " ",
                                List.of(
                                        conclusion.meaning(),
                                        explained ? "" : mainReason(),
                                        "It covers revision "
                                                + English.clip(
                                                        report.assessment()
                                                                .revision()
                                                                .text(),
                                                        budget.name()) + " only.")),
                        report.links().see(Chapter.CONCLUSION)));
        boolean lowered = protections.stream().anyMatch(one -> one.ownSummary() != null);
        String ofTheHost = "";
        for (ProtectionVerdict one : protections) {
            String summary = English.or(one.ownSummary(), one.summary());
            boolean host = one.key() == Protection.HOST;
            verdict.add(
                    Tone.MARKED,
                    Text.all(
                            Marks.line(
                                    one,
                                    !summary.isEmpty() && summary.equals(ofTheHost)
                                            ? "The reason is the same as for the host."
                                            : summary,
                                    budget),
                            lowered && host ? " The protections below depend on this one." : null));
            ofTheHost = host ? summary : ofTheHost;
        }
        verdict.add(Tone.REMARK, Text.join(" ", List.of(exposures(), workloads())))
                .note(Text.join(
                        " ",
                        List.of(
                                sinceLastRevision(),
                                report.hasProtections()
                                        ? ""
                                        : "It was judged by earlier rules, which had no protections.")));
        return new Block.Callout(Marks.ink(conclusion), verdict.blocks());
    }

    /** Whether even a roomy page one gives only the start of it. */
    static boolean shortensRecommendation(Frame frame) {
        String typed = English.or(frame.recommendation(), "");
        return typed.length() > SHORT_RECOMMENDATION || Markdown.blocks(typed).size() > 1;
    }

    /** No budget takes one off the page. Its whole reason is on the next. */
    private @Nullable Block dissents() {
        List<ReviewShare> dissents = report.handOver().reviews().stream()
                .filter(share -> share.decision() == ReviewShare.Opinion.DISSENT)
                .toList();
        Text words = Text.some(
                " ",
                dissents,
                Math.max(1, budget.steps()),
                share -> Text.all(
                        Marks.wanting(English.clip(share.reviewer(), budget.name()) + " dissented from "
                                + (share.issue() == null ? "the report" : "issue " + share.issue())),
                        English.filled(share.reason())
                                ? ": “" + budget.clip(English.or(share.reason(), "")) + "”"
                                : "."));
        return dissents.isEmpty() ? null : new Block.Callout(Ink.WARNING, Flow.of(words));
    }

    private Block recommendation() {
        String typed = Markdown.opening(English.or(report.frame().recommendation(), ""));
        return new Block.Callout(
                Ink.ACCENT,
                new Flow()
                        .add(Tone.EYEBROW, "The assessor's own recommendation")
                        .add(typed.isEmpty() ? Text.muted("None is given.") : Text.bold(budget.clip(typed)))
                        .blocks());
    }

    /** The worst that is open, and each further way to the host or the cluster that no other part of the page names. */
    private Text exposures() {
        List<Finding> first = plan.steps().stream()
                .limit(budget.steps())
                .flatMap(step -> step.work() instanceof ActionPlan.Fix fix ? Stream.of(fix.finding()) : Stream.empty())
                .toList();
        // A mild rating must not take a grave door off the page.
        BiPredicate<InterfaceVerdict, Finding.Severity> told = (door, least) -> first.stream()
                .anyMatch(finding -> door.key().equals(finding.interfaceKey())
                        && finding.severity() != null
                        && finding.severity().compareTo(least) <= 0);
        Optional<InterfaceVerdict> worst = Matrix.worstExposure(report.assessment());
        List<InterfaceVerdict> further = Stream.of(Status.CROSSED, Status.INCONCLUSIVE, Status.UNEXAMINED)
                .flatMap(status -> report.interfaces(status).stream())
                .filter(door -> Matrix.grave(door.reach()) && !door.isSpareDefence())
                .filter(door -> door.status() == Status.UNEXAMINED
                        ? report.isReported(door)
                        : door.status() == Status.CROSSED || door.state() == State.EXPOSED)
                .filter(door -> !worst.equals(Optional.of(door)) && !told.test(door, Finding.Severity.HIGH))
                .toList();
        return Text.join(
                " ",
                List.of(
                        worst.filter(door -> !told.test(door, Finding.Severity.CRITICAL))
                                .map(this::worstExposure)
                                .orElse(Text.EMPTY),
                        further.isEmpty()
                                ? Text.EMPTY
                                : Text.all(
                                        Text.bold("Also open to the host or the cluster: "),
                                        new NotCoveredList(report, budget).names(further, true),
                                        ".")));
    }

    private Text worstExposure(InterfaceVerdict door) {
        return Text.all(
                Text.bold("Worst exposure: "),
                PageOneBudget.abridge(door.title(), 2 * budget.name() + 10),
                report.severalWorkloads() ? ", in " + English.clip(report.whoHas(door), budget.name() + 10) : null,
                ". ",
                Marks.of(door.reach()),
                ".");
    }

    /** Those that decide the conclusion, where the others stand better. */
    private Text workloads() {
        Assessment assessment = report.assessment();
        List<String> worst = assessment.byWorkload().stream()
                .filter(one -> one.conclusion() == assessment.conclusion())
                .map(WorkloadVerdict::name)
                .toList();
        return worst.isEmpty() || worst.size() == assessment.byWorkload().size()
                ? Text.EMPTY
                : Text.all(
                        Text.bold("Workloads that decide it: "),
                        Text.some(", ", worst, Math.max(1, budget.steps()), name -> English.clip(name, budget.name())),
                        ".");
    }

    private String mainReason() {
        return report.assessment().obstacles().stream()
                .findFirst()
                .map(first -> ObstacleWording.plainly(first, first.subjects(), report, budget.name() + 20))
                .orElse("");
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
