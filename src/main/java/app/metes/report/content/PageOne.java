package app.metes.report.content;

import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Retest;
import app.metes.model.record.Frame;
import app.metes.model.record.Revision;
import app.metes.report.content.Block.Tone;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** All that an owner needs who reads nothing else: the decision, the conclusion, what it leaves out, and what to do. */
record PageOne(ReportData matter, PageOneBudget room, Block.@Nullable Picture logo, boolean draft) {
    Flow write() {
        Frame frame = matter.frame();
        Conclusion conclusion = matter.assessment().conclusion();
        Flow verdict = new Flow()
                .add(Tone.VERDICT, Marks.of(conclusion))
                .add(Words.clip(matter.assessment().statement(), room.statement()))
                .note(sinceLastRevision());
        return new Flow()
                .add(logo)
                .add(Tone.EYEBROW, Content.KIND + (draft ? " · " + Content.DRAFT : ""))
                .add(
                        Tone.TITLE,
                        Words.clip(Words.or(frame.title(), "Untitled engagement"), Math.min(120, room.prose() / 2)))
                .add(Tone.SUBTITLE, subtitle())
                .add(new FieldList()
                        .asked("Decision", clipped(frame.decision()))
                        .asked("Claim under test", clipped(frame.claim()))
                        .with("Decision owner", clipped(frame.owner())))
                .add(new Block.Callout(Marks.ink(conclusion), verdict.blocks()))
                .add(Tone.CAPTION, "What lies outside this conclusion")
                .add(new Outside(matter, room).form())
                .add(Tone.CAPTION, "What to do next")
                .add(new NextSteps(matter, room).write());
    }

    private Text subtitle() {
        Revision revision = matter.revision();
        String title = Words.stated(revision.title()) ? " “" + revision.title() + "”" : "";
        Revision.Environment environment = revision.environment();
        return Text.join(
                " · ",
                Arrays.asList(
                        Words.clip(Words.or(matter.frame().customer(), ""), room.name()),
                        Words.clip("Revision " + revision.key() + title, room.name() + 10),
                        environment == null ? null : FrameChapter.describe(environment),
                        Words.dayOf(matter.handOver().issued()).replace(' ', '\u00a0')));
    }

    private Text sinceLastRevision() {
        Retest retest = matter.assessment().retest();
        if (retest == null) {
            return Text.EMPTY;
        }
        return Text.all(
                "Since revision %s, which was %s: %s, %s and %s changed, and %s closed"
                        .formatted(
                                Words.clip(retest.since().text(), room.name()),
                                Words.lower(retest.conclusionBefore()),
                                Words.count(retest.interfaces().size(), "interface"),
                                Words.count(retest.versions().size(), "version"),
                                Words.count(retest.outcomes().size(), "outcome"),
                                Words.count(retest.closedFindings().size(), "finding")),
                Chapter.CONCLUSION.pointer().bracketed());
    }

    private @Nullable String clipped(@Nullable String text) {
        return text == null ? null : room.clip(text);
    }
}
