package app.metes.workbench.review;

import app.metes.model.BadInput;
import app.metes.model.Digests;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.fact.Place;
import app.metes.model.record.Comment;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Edit;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The edits that mark an item, comment on it, or answer a remark. */
public record Commenting(Snapshot records, String author) {
    /** It takes the place of the item's earlier mark, unless that one came in a reply. */
    public List<Edit> mark(
            ReviewItem item,
            Comment.Stance mark,
            Disagreement.@Nullable Matter disputes,
            @Nullable String says,
            @Nullable Place lines) {
        if (records.workingCopy().isEmpty()) {
            throw new BadInput(
                    "A reviewer agrees, asks or objects in a working copy of a bundle. Here you can comment and answer.");
        }
        return Stream.<Edit>concat(
                        ownMark(item).filter(earlier -> lines == null).map(Edit.Remove::new).stream(),
                        Stream.of(adding(item, mark, disputes, says, lines, null)))
                .toList();
    }

    public Optional<Comment> ownMark(ReviewItem item) {
        return records.all(Comment.class).stream()
                .filter(comment -> comment.mark() != null
                        && comment.lines() == null
                        && comment.about().equals(item.key()))
                .max(Comparator.comparing(Comment::at));
    }

    public Edit comment(ReviewItem item, String says, @Nullable Place lines) {
        return adding(item, null, null, says, lines, null);
    }

    /** The assessor's answer to an objection is their position in its disagreement, which the report prints. */
    public Edit answer(ReviewItem item, Remark remark, String says) {
        Disagreement entry = isPrinted(remark)
                ? records.find(
                                Disagreement.class,
                                Objects.requireNonNull(remark.disagreement()).key())
                        .orElse(null)
                : null;
        if (entry == null) {
            return adding(
                    item,
                    null,
                    null,
                    says,
                    null,
                    English.or(remark.comment().answers(), remark.comment().label()));
        }
        var position = new Disagreement.Position(author, checked(says), List.of());
        return Edit.set(
                entry,
                Disagreement::positions,
                Stream.concat(entry.positions().stream(), Stream.of(position)).toList());
    }

    /** Whether an answer to it goes into the report. */
    public boolean isPrinted(Remark remark) {
        return remark.disagreement() != null && records.workingCopy().isEmpty();
    }

    private Edit adding(
            ReviewItem item,
            Comment.@Nullable Stance mark,
            Disagreement.@Nullable Matter disputes,
            @Nullable String says,
            @Nullable Place lines,
            @Nullable String answers) {
        Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        // Its key must be its own in every copy, and must give nothing of its words away.
        Key key = Key.of(Section.COMMENTS.keyPrefix() + Digests.shortName(UUID.randomUUID()));
        String words = mark == Comment.Stance.AGREE && !English.filled(says) ? null : checked(says);
        return new Edit.Add(
                new Comment(key, item.key(), item.seen(), mark, disputes, words, lines, answers, author, now));
    }

    private static String checked(@Nullable String says) {
        String words = English.or(says, "");
        if (words.isEmpty() || words.length() > Comment.LONGEST) {
            throw new BadInput(
                    words.isEmpty()
                            ? "Write what you have to say."
                            : "A comment holds at most " + English.count(Comment.LONGEST, "character") + ".");
        }
        return words;
    }
}
