package app.metes.workbench.review;

import app.metes.model.English;
import app.metes.model.fact.Place;
import app.metes.model.record.Comment;
import app.metes.model.record.Disagreement;
import app.metes.seal.key.SignatureCheck;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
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
    @JsonProperty
    public boolean isSigned() {
        return signature != null;
    }

    /** The positions and the resolution that the assessor recorded in its disagreement. */
    public List<ReviewItem.Typed> printedAnswers() {
        if (disagreement == null) {
            return List.of();
        }
        return Stream.concat(
                        disagreement.positions().stream()
                                .map(position -> printed("Unsigned answer", position.by(), position.says())),
                        Stream.ofNullable(disagreement.resolution())
                                .filter(_ -> !disagreement.open())
                                .map(ending -> printed(
                                        "Resolved as "
                                                + English.inSentence(Objects.requireNonNull(ending.as())
                                                        .title()),
                                        ending.by(),
                                        ending.says())))
                .toList();
    }

    private static ReviewItem.Typed printed(String what, @Nullable String by, @Nullable String says) {
        return new ReviewItem.Typed(
                what + " by " + English.or(by, "a person not named").replaceAll("\\s+", " ") + ", in the report",
                English.or(says, "No reason is given."));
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
