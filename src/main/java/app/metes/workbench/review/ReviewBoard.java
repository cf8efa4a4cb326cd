package app.metes.workbench.review;

import app.metes.model.English;
import app.metes.model.assessment.ReviewShare;
import app.metes.model.record.Comment;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Snapshot;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.Trust;
import app.metes.seal.reply.SignedReply;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assessed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The queue and whatever else has comments, each with what was said of it. Secrets are masked.
 *
 * @param signatures of the replies
 * @param problems with the replies, as {@code verify} gives them
 */
public record ReviewBoard(
        List<Topic> topics, List<ReviewShare> reviews, List<SignatureCheck> signatures, List<String> problems) {
    /** @param remarks the oldest first, each followed by its answers */
    public record Topic(ReviewItem item, List<Remark> remarks) {
        /** The latest. */
        public Optional<Remark> mark() {
            return remarks.stream()
                    .filter(remark -> remark.comment().mark() != null)
                    .reduce((_, later) -> later);
        }

        /** A question or an objection from an earlier reply needs another look. */
        public boolean marked() {
            return mark().filter(mark -> !mark.lapsed()
                            && (!mark.isSigned() || mark.comment().mark() == Comment.Stance.AGREE))
                    .isPresent();
        }

        public long waiting() {
            return remarks.stream().filter(Remark::waiting).count();
        }

        /** In a word or a few. */
        public String standing(boolean forReviewer) {
            Remark mark = mark().orElse(null);
            if (!forReviewer && waiting() > 0) {
                return "To answer";
            }
            if (mark == null) {
                return !remarks.isEmpty() ? "Commented" : forReviewer ? "To review" : "Not reviewed";
            }
            if (mark.lapsed()) {
                return "Changed since";
            }
            String word = Objects.requireNonNull(mark.comment().mark()).title();
            if (!mark.isSigned()) {
                return word;
            }
            if (mark.disagreement() != null && !mark.disagreement().open()) {
                return word + ", resolved";
            }
            return mark.comment().mark() == Comment.Stance.AGREE
                    ? word + " by " + mark.comment().by()
                    : word + (mark.waiting() ? ", not answered" : ", answered");
        }
    }

    /** @param further the keys of items to show although they are not in the queue and have no comment */
    public static ReviewBoard of(
            Engagement engagement, Assessed assessed, ReviewQueue queue, Trust trust, List<String> further) {
        Snapshot records = assessed.snapshot();
        Replies replies = Replies.in(records, engagement.file().id(), trust);
        List<ReviewItem> queued = queue.items();
        Map<String, List<Remark>> remarks = new LinkedHashMap<>();
        Map<String, ReviewItem> items = new LinkedHashMap<>();
        queued.forEach(item -> items.put(item.key(), item));
        for (Remark remark : remarks(records, replies)) {
            Comment comment = remark.comment();
            ReviewItem item = items.computeIfAbsent(
                    comment.about(), key -> queue.find(key).orElseGet(() -> ReviewItem.gone(key)));
            Disagreement disagreement = remark.disagreement();
            remarks.computeIfAbsent(item.key(), _ -> new ArrayList<>())
                    .add(new Remark(
                            assessed.masking().maskAll(comment),
                            remark.signature(),
                            !comment.seen().equals(item.seen()),
                            disagreement == null ? null : assessed.masking().maskAll(disagreement),
                            remark.waiting()));
        }
        further.forEach(key -> queue.find(key).ifPresent(item -> items.putIfAbsent(key, item)));
        return new ReviewBoard(
                items.values().stream()
                        .map(item -> new Topic(item, remarks.getOrDefault(item.key(), List.of())))
                        .toList(),
                replies.shares(queued),
                replies.sound().stream().map(SignedReply::signature).toList(),
                replies.problems());
    }

    public static ReviewBoard of(Engagement engagement, Assessed assessed, Trust trust) {
        return of(engagement, assessed, ReviewQueue.of(assessed), trust, List.of());
    }

    public List<Topic> queued() {
        return topics.stream()
                .filter(topic -> topic.item().group() != ReviewItem.Group.OTHER)
                .toList();
    }

    public long marked() {
        return queued().stream().filter(Topic::marked).count();
    }

    public long waiting() {
        return topics.stream().mapToLong(Topic::waiting).sum();
    }

    /** The reviewer's progress. */
    public String progress() {
        long left = queued().size() - marked();
        return left == 0
                ? "Every item is marked."
                : left + " of " + English.count(queued().size(), "item") + " left to review.";
    }

    /** The assessor's. */
    public String unanswered() {
        long open = topics.stream()
                .flatMap(topic -> topic.remarks().stream())
                .map(Remark::disagreement)
                .filter(entry -> entry != null && entry.open())
                .count();
        return waiting() == 0
                ? "Nothing waits for an answer."
                        + (open == 0
                                ? ""
                                : " " + English.count(open, "objection") + (open == 1 ? " is" : " are")
                                        + " not resolved yet.")
                : English.count(waiting(), "remark") + (waiting() == 1 ? " waits" : " wait") + " for an answer.";
    }

    private static List<Remark> remarks(Snapshot records, Replies replies) {
        List<Replies.Said> signed = replies.said();
        Set<String> sent = signed.stream().map(said -> said.comment().label()).collect(Collectors.toSet());
        List<Comment> typed = records.all(Comment.class).stream()
                .filter(comment -> !sent.contains(comment.label()))
                .toList();
        Set<String> answered =
                typed.stream().map(Comment::answers).filter(Objects::nonNull).collect(Collectors.toSet());
        Map<List<Object>, Disagreement> objections = Replies.bySignedPart(records.all(Disagreement.class));
        List<Remark> all = new ArrayList<>();
        for (Replies.Said said : signed) {
            Disagreement became = objections.get(said.signedPart());
            boolean waiting = became == null
                    ? English.filled(said.comment().says())
                            && said.comment().mark() != Comment.Stance.AGREE
                            && !answered.contains(said.comment().label())
                    : became.open()
                            && became.positions().stream().noneMatch(position -> English.filled(position.says()));
            all.add(new Remark(said.comment(), said.reply().signature(), false, became, waiting));
        }
        typed.stream()
                .sorted(Comparator.comparing(Comment::at))
                .forEach(comment -> all.add(new Remark(comment, null, false, null, false)));
        return threaded(all);
    }

    /** Two people's clocks may differ, so they order only the answers to one remark. */
    private static List<Remark> threaded(List<Remark> all) {
        Map<String, List<Remark>> threads = new LinkedHashMap<>();
        for (Remark remark : all) {
            threads.computeIfAbsent(
                            English.or(
                                    remark.comment().answers(), remark.comment().label()),
                            _ -> new ArrayList<>())
                    .add(remark);
        }
        return threads.values().stream()
                .flatMap(thread -> thread.stream()
                        .sorted(Comparator.comparing(
                                        (Remark remark) -> remark.comment().answers() != null)
                                .thenComparing(remark -> remark.comment().at())))
                .toList();
    }
}
