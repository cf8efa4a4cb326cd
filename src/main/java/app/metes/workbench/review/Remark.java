package app.metes.workbench.review;

import app.metes.model.fact.Place;
import app.metes.model.record.Comment;
import app.metes.model.record.Disagreement;
import app.metes.seal.key.SignatureCheck;
import org.jspecify.annotations.Nullable;

/**
 * A comment as it is shown.
 *
 * @param signature of the reply in which it came; null where its author's name is only typed
 * @param lapsed whether what it was about has changed since
 * @param disagreement which a signed objection became
 * @param waiting whether it is a reviewer's, and nobody has answered it
 */
public record Remark(
        Comment comment,
        @Nullable SignatureCheck signature,
        boolean lapsed,
        @Nullable Disagreement disagreement,
        boolean waiting) {
    public boolean isSigned() {
        return signature != null;
    }

    /** The first word says whether the name is vouched for, so no typed name can look as if it were. */
    public String heading() {
        Disagreement.Matter disputes = comment.disputes();

        Place lines = comment.lines();
        return (isSigned() ? "Signed " : "Unsigned ")
                + nounOf(comment)
                + (disputes == null ? "" : " about " + disputes.id())
                + (lines == null
                        ? ""
                        : lines.endLine() > lines.line()
                                ? " on lines " + lines.line() + "–" + lines.endLine()
                                : " on line " + lines.line())
                + " by " + comment.by().replaceAll("\\s+", " ");
    }

    static String nounOf(Comment comment) {
        return switch (comment.mark()) {
            case AGREE -> "agreement";
            case ASK -> "question";
            case OBJECT -> "objection";
            case null -> comment.answers() == null ? "comment" : "answer";
        };
    }
}
