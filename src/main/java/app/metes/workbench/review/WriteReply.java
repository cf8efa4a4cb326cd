package app.metes.workbench.review;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.record.Comment;
import app.metes.model.record.Snapshot;
import app.metes.model.record.WorkingCopy;
import app.metes.seal.key.KeySource;
import app.metes.seal.key.Signer;
import app.metes.seal.key.SigningKey;
import app.metes.seal.key.Trust;
import app.metes.seal.reply.ReplyFile;
import app.metes.seal.reply.SignedReply;
import app.metes.secret.Masking;
import app.metes.store.AtomicFiles;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.assess.MaskSecrets;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Signs a working copy's marks and comments. The reply holds keys, line numbers and the reviewer's words, and no evidence. */
public record WriteReply(Engagement engagement) {
    /** @param comments what it holds */
    public record Written(Path path, Signer signer, List<Comment> comments) {}

    public Written run(OutputFiles.Target out, KeySource source, Progress progress) {
        Snapshot records = engagement.snapshot();
        String assessment = records.workingCopy()
                .map(WorkingCopy::assessment)
                .orElseThrow(() -> new BadInput(engagement.path()
                        + " is not a working copy. A reviewer starts one from a bundle, and replies from that."));
        List<Comment> own = unsent();
        if (own.isEmpty()) {
            throw new BadInput(
                    engagement.path() + " has no mark or comment of yours yet, so there is nothing to send.");
        }
        OutputFiles.requireApart(out.path(), source.path(), "the signing key");
        OutputFiles.require(out, OutputFiles.Type.REPLY, engagement);
        Masking masking = new MaskSecrets(engagement).masking(records, MaskSecrets.Purpose.SIGNING, progress);
        try (SigningKey key = source.unlock()) {
            MergeReply.refuseAssessor(engagement, assessment, key.signer(), source.path() + " is");
            List<Comment> comments = own.stream()
                    .map(comment -> Records.with(comment, Comment::by, key.name()))
                    .map(comment -> comment.says() == null
                            ? comment
                            : Records.with(comment, Comment::says, masking.mask(comment.says())))
                    .toList();
            var body = new SignedReply.Body(
                    SignedReply.FORMAT_VERSION, engagement.file().id(), assessment, Instant.now(), comments);
            AtomicFiles.write(out.path(), ReplyFile.bytesOf(SignedReply.sign(body, key)));
            return new Written(out.path(), key.signer(), comments);
        } catch (IOException e) {
            throw BadInput.of(out.path(), e);
        }
    }

    /** The reviewer's own, the oldest first: not the answers that came in the bundle, nor what an earlier reply delivered. */
    public List<Comment> unsent() {
        Snapshot records = engagement.snapshot();
        Set<String> others =
                new HashSet<>(records.workingCopy().map(WorkingCopy::answers).orElse(List.of()));
        Replies.in(records, engagement.file().id(), Trust.NOBODY)
                .said()
                .forEach(said -> others.add(said.comment().label()));
        return records.all(Comment.class).stream()
                .filter(comment -> comment.isWhole() && !others.contains(comment.label()))
                .sorted(Comparator.comparing(Comment::at))
                .toList();
    }

    /** Such as "3 agreements, 1 question and 1 objection". */
    public static String tally(List<Comment> comments) {
        Map<String, Long> counts = new LinkedHashMap<>();
        comments.stream()
                .sorted(Comparator.comparing(Comment::mark, Comparator.nullsLast(Comparator.naturalOrder())))
                .forEach(comment -> counts.merge(Remark.nounOf(comment), 1L, Long::sum));
        return English.or(
                English.list(counts.entrySet().stream()
                        .map(kind -> English.count(kind.getValue(), kind.getKey()))
                        .toList()),
                "nothing new");
    }
}
