package app.metes.workbench.review;

import app.metes.model.BadInput;
import app.metes.model.record.Comment;
import app.metes.model.record.Edit;
import app.metes.model.record.Snapshot;
import app.metes.seal.key.Trust;
import app.metes.store.EngagementFile;
import app.metes.workbench.Engagement;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Brings a reviewer's unsent marks and comments from an earlier working copy into that of a newer bundle. */
public record CarryMarks(Engagement engagement) {
    /** What {@link #run} would bring. A mark that this copy has for the same item stays. */
    public List<Comment> preview(Path earlier) {
        try (Engagement other = new Engagement(EngagementFile.openReadOnly(earlier, engagement.author()))) {
            if (other.snapshot().workingCopy().isEmpty()
                    || !other.file().id().equals(engagement.file().id())) {
                throw new BadInput(
                        earlier
                                + " is not a working copy of the same engagement. A working copy takes marks only from an earlier one.");
            }
            Snapshot records = engagement.snapshot();
            Set<String> held = Stream.concat(
                            records.all(Comment.class).stream(),
                            Replies.in(records, engagement.file().id(), Trust.NOBODY).said().stream()
                                    .map(Replies.Said::comment))
                    .map(Comment::label)
                    .collect(Collectors.toSet());
            Set<String> marked = records.all(Comment.class).stream()
                    .filter(comment -> comment.mark() != null)
                    .map(Comment::about)
                    .collect(Collectors.toSet());
            return new WriteReply(other)
                    .unsent().stream()
                            .filter(comment -> !held.contains(comment.label())
                                    && (comment.mark() == null || !marked.contains(comment.about())))
                            .toList();
        }
    }

    public List<Comment> run(Path earlier) {
        List<Comment> comments = preview(earlier);
        engagement
                .file()
                .commit(
                        "Bring the marks from " + earlier.getFileName(),
                        comments.stream().<Edit>map(Edit.Add::new).toList());
        return comments;
    }
}
