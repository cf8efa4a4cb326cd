package app.metes.cli;

import app.metes.model.English;
import app.metes.model.record.Disagreement;
import app.metes.workbench.review.Remark;
import app.metes.workbench.review.ReviewBoard;
import app.metes.workbench.review.ReviewItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The review queue as a page of text. */
record QueueText(ReviewBoard board, boolean forReviewer) {
    List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (ReviewItem.Group group : ReviewItem.Group.values()) {
            List<ReviewBoard.Topic> topics = board.topics().stream()
                    .filter(topic -> topic.item().group() == group)
                    .toList();
            if (!topics.isEmpty()) {
                lines.addAll(List.of("", group.title()));
            }
            List<String> rows = Layout.table(topics.stream()
                    .map(topic -> List.of(
                            topic.item().key(),
                            topic.standing(forReviewer).toLowerCase(Locale.ROOT),
                            topic.item().verdict(),
                            topic.item().title()))
                    .toList());
            for (int i = 0; i < topics.size(); i++) {
                lines.add(rows.get(i));
                topics.get(i).remarks().stream()
                        .filter(remark -> remark.comment().says() != null)
                        .forEach(remark -> lines.addAll(of(remark)));
            }
        }
        lines.add("");
        board.reviews().forEach(share -> lines.addAll(Layout.wrap("", share.line())));
        board.problems().forEach(problem -> lines.addAll(Layout.wrap("Warning: ", problem)));
        lines.add(
                forReviewer
                        ? board.progress() + " 'metes why' explains an item, and 'metes comment' marks it."
                        : board.unanswered()
                                + (board.waiting() == 0 ? "" : " Give 'metes comment' the key in brackets."));
        return lines;
    }

    /** People's words stand behind a bar, so that they cannot pass for a line of ours. */
    private static List<String> of(Remark remark) {
        List<String> lines = new ArrayList<>();
        Disagreement became = remark.disagreement();
        lines.add("      [" + remark.comment().key() + "] " + remark.heading()
                + (became == null ? "" : ", now disagreement " + became.key()));
        lines.addAll(quoted(remark.comment().says()));
        remark.printedAnswers().forEach(answer -> {
            lines.add("      " + answer.field());
            lines.addAll(quoted(answer.text()));
        });
        return lines;
    }

    private static List<String> quoted(@Nullable String words) {
        return Layout.wrap("", English.or(words, "")).stream()
                .map(line -> "      | " + line)
                .toList();
    }
}
