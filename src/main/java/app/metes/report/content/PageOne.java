package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Retest;
import app.metes.model.record.Frame;
import app.metes.model.record.Revision;
import app.metes.report.content.Block.Tone;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** All that an owner needs who reads nothing else: the decision, the conclusion, what it leaves out, and what to do. */
record PageOne(ReportData report, PageOneBudget budget, Block.@Nullable Picture logo, boolean draft) {
    Flow write() {
        Frame frame = report.frame();
        Conclusion conclusion = report.assessment().conclusion();
        Flow verdict = new Flow()
                .add(Tone.VERDICT, Marks.of(conclusion))
                .add(English.clip(report.assessment().statement(), budget.statement()))
                .note(sinceLastRevision());
        return new Flow()
                .add(logo)
                .add(Tone.EYEBROW, Content.KIND + (draft ? " · " + Content.DRAFT : ""))
                .add(
                        Tone.TITLE,
                        English.clip(
                                English.or(frame.title(), "Untitled engagement"), Math.min(120, budget.prose() / 2)))
                .add(Tone.SUBTITLE, subtitle())
                .add(new FieldList()
                        .asked("Decision", clipped(frame.decision()))
                        .asked("Claim under test", clipped(frame.claim()))
                        .with("Decision owner", clipped(frame.owner())))
                .add(new Block.Callout(Marks.ink(conclusion), verdict.blocks()))
                .add(Tone.CAPTION, "What lies outside this conclusion")
                .add(new Outside(report, budget).form())
                .add(Tone.CAPTION, "What to do next")
                .add(new NextSteps(report, budget).write());
    }

    private Text subtitle() {
        Revision revision = report.revision();
        String title = English.filled(revision.title()) ? " “" + revision.title() + "”" : "";
        Revision.Environment environment = revision.environment();
        return Text.join(
                " · ",
                Arrays.asList(
                        English.clip(English.or(report.frame().customer(), ""), budget.name()),
                        English.clip("Revision " + revision.key() + title, budget.name() + 10),
                        environment == null ? null : FrameChapter.describe(environment),
                        English.day(report.handOver().issued()).replace(' ', '\u00a0')));
    }

    private Text sinceLastRevision() {
        Retest retest = report.assessment().retest();
        if (retest == null) {
            return Text.EMPTY;
        }
        return Text.all(
                "Since revision %s, which was %s: %s, %s and %s changed, and %s closed"
                        .formatted(
                                English.clip(retest.since().text(), budget.name()),
                                English.inSentence(retest.conclusionBefore().title()),
                                English.count(retest.interfaces().size(), "interface"),
                                English.count(retest.versions().size(), "version"),
                                English.count(retest.outcomes().size(), "outcome"),
                                English.count(retest.closedFindings().size(), "finding")),
                Chapter.CONCLUSION.pointer().bracketed());
    }

    private @Nullable String clipped(@Nullable String text) {
        return text == null ? null : budget.clip(text);
    }
}
