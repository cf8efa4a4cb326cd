package app.metes.cli;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.fact.Place;
import app.metes.model.record.Comment;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Evidence;
import app.metes.seal.key.Trust;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.edit.EditRecords;
import app.metes.workbench.evidence.ReadEvidence;
import app.metes.workbench.review.Commenting;
import app.metes.workbench.review.Remark;
import app.metes.workbench.review.ReviewBoard;
import app.metes.workbench.review.ReviewItem;
import app.metes.workbench.review.ReviewQueue;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "comment",
        description = {
            "Comment on a verdict, a record or lines of evidence, or answer a comment. Comments stay out of the report.",
            "In a working copy, also agree, ask or object. The answer to a signed objection goes into the report."
        },
        footer = {"", "Example:", "  metes comment review.metes N1 \"The key is not live.\" --object severity"})
@SuppressWarnings("NullAway.Init")
final class CommentCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final EngagementArgument engagement = new EngagementArgument();

    @Parameters(
            index = "1",
            paramLabel = "KEY",
            description =
                    "A verdict's or a record's key, an evidence file's name, or the key of the comment to answer.")
    private String key;

    @Parameters(
            index = "2",
            arity = "0..1",
            paramLabel = "TEXT",
            description = "What you have to say. Only --agree needs none.")
    private String text = "";

    @Option(names = "--agree", description = "Mark the item as agreed.")
    private boolean agree;

    @Option(names = "--ask", description = "Mark the item with a question.")
    private boolean ask;

    @Option(
            names = "--object",
            paramLabel = "intent|validity|severity|coverage|wording",
            description = "Object to the item, and say what you dispute.")
    private Disagreement.@Nullable Matter disputes;

    @Option(names = "--lines", paramLabel = "N[-M]", description = "The lines of the evidence that you mean.")
    private @Nullable String lines;

    @Override
    public void run() {
        if (Stream.of(agree, ask, disputes != null).filter(given -> given).count() > 1) {
            throw new BadInput("Give only one of --agree, --ask and --object.");
        }
        terminal.print(engagement.with(this::comment));
    }

    private String comment(Engagement open, @Nullable Key revision) {
        Assessed assessed = new Assess(open).run(revision, terminal.progress());
        ReviewQueue queue = ReviewQueue.of(assessed);
        Commenting commenting = new Commenting(assessed.snapshot(), open.author());
        Comment.Stance mark = agree
                ? Comment.Stance.AGREE
                : ask ? Comment.Stance.ASK : disputes == null ? null : Comment.Stance.OBJECT;
        for (ReviewBoard.Topic topic :
                ReviewBoard.of(open, assessed, queue, Trust.NOBODY, List.of()).topics()) {
            for (Remark remark : topic.remarks()) {
                if (remark.comment().label().equals(key)) {
                    if (mark != null || lines != null) {
                        throw new BadInput(
                                key + " is a comment, and an answer takes only its text. To mark its item, give "
                                        + topic.item().key() + ".");
                    }
                    new EditRecords(open)
                            .run("Answer a comment", List.of(commenting.answer(topic.item(), remark, text)));
                    return commenting.isPrinted(remark)
                            ? "Answered. The report prints this beside the objection."
                            : "Answered.";
                }
            }
        }
        ReviewItem item = queue.called(key);
        Place place = lines == null ? null : place(lines, item, open);
        new EditRecords(open)
                .run(
                        mark == null ? "Add a comment" : "Mark an item",
                        mark == null
                                ? List.of(commenting.comment(item, text, place))
                                : commenting.mark(item, mark, disputes, text, place));
        return (mark == null ? "Commented" : mark.title()) + ": " + item.title();
    }

    private static Place place(String lines, ReviewItem item, Engagement open) {
        Evidence file = open.snapshot().evidence().stream()
                .filter(one -> one.label().equals(item.key()))
                .findFirst()
                .orElseThrow(
                        () -> new BadInput("--lines goes with an evidence file, and " + item.key() + " is not one."));
        long count = new ReadEvidence(open).lineCount(file);
        Matcher range = Pattern.compile("(\\d{1,15})(?:-(\\d{1,15}))?").matcher(lines);
        long first = range.matches() ? Long.parseLong(range.group(1)) : 0;
        long last = first == 0 || range.group(2) == null ? first : Long.parseLong(range.group(2));
        if (first < 1 || last < first || last > count) {
            throw new BadInput(item.title() + " has " + English.count(count, "line")
                    + ". Give --lines as a line or a range within them, such as 3-5.");
        }
        return new Place(first, last, null);
    }
}
