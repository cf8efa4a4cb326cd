package app.metes.workbench.review;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Product;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.ReviewShare;
import app.metes.model.record.Comment;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Edit;
import app.metes.model.record.Entry;
import app.metes.model.record.Reply;
import app.metes.model.record.Snapshot;
import app.metes.seal.key.Signer;
import app.metes.seal.key.Trust;
import app.metes.seal.reply.SignedReply;
import app.metes.secret.Masking;
import app.metes.workbench.Engagement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The signed replies among some records. Their signatures are checked each time that they are read.
 *
 * @param sound the oldest first
 * @param problems each reply whose signature fails, and each objection that is not as its reviewer signed it
 */
public record Replies(List<SignedReply> sound, List<String> problems) {
    /** One comment of a reply. */
    record Said(Comment comment, SignedReply reply) {
        Disagreement.Objection objection() {
            return new Disagreement.Objection(
                    comment.label(),
                    comment.by(),
                    reply.signer().fingerprint(),
                    comment.about(),
                    English.or(comment.says(), ""));
        }

        boolean material() {
            return comment.disputes() != null && comment.disputes().doubtsTheClaim();
        }

        /** What its disagreement must keep. Empty unless it is an objection. */
        List<Object> signedPart() {
            return comment.mark() == Comment.Stance.OBJECT
                    ? Arrays.asList(objection(), comment.disputes(), material())
                    : List.of();
        }

        /** The same in each reply that repeats it. */
        List<Object> identity() {
            return List.of(comment, reply.signer().fingerprint());
        }
    }

    public static Replies in(Snapshot records, String engagement, Trust trust) {
        return of(records.all(Reply.class), records.all(Disagreement.class), engagement, trust);
    }

    public static Replies of(List<Reply> stored, List<Disagreement> disagreements, String engagement, Trust trust) {
        List<SignedReply> sound = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (Reply one : stored) {
            try {
                SignedReply reply = SignedReply.of(one, trust, "The signed reply " + one.key());
                if (reply.body().engagement().equals(engagement)) {
                    sound.add(reply);
                } else {
                    problems.add("The signed reply " + one.key() + " is about another engagement.");
                }
            } catch (BadInput unsound) {
                problems.add(unsound.problem());
            }
        }
        sound.sort(Comparator.comparing(reply -> reply.body().written()));
        List<Said> objections = new Replies(sound, List.of())
                .said().stream()
                        .filter(said -> said.comment().mark() == Comment.Stance.OBJECT)
                        .toList();
        Set<List<Object>> signed = objections.stream().map(Said::signedPart).collect(Collectors.toSet());
        Set<List<Object>> kept = bySignedPart(disagreements).keySet();
        disagreements.stream()
                .filter(entry -> entry.objection() != null && !signed.contains(signedPart(entry)))
                .forEach(entry -> problems.add(
                        "Disagreement " + entry.key() + " gives words as a reviewer's that no reviewer signed."));
        disagreements.stream()
                .filter(entry -> entry.objection() != null && entry.closedUnanswered())
                .forEach(entry -> problems.add(
                        "Disagreement " + entry.key() + " resolves a signed objection, and gives no answer to it."));
        objections.stream()
                .filter(said -> !kept.contains(said.signedPart()))
                .forEach(said ->
                        problems.add("The objection of " + said.comment().by() + " to "
                                + said.comment().about() + " is not among the disagreements as it was signed."));
        return new Replies(List.copyOf(sound), List.copyOf(problems));
    }

    /** Who reviewed what share of these masked records and their assessment. */
    public List<ReviewShare> shares(Snapshot records, Assessment assessment) {
        return sound.isEmpty() ? List.of() : shares(new ReviewQueue(records, assessment).items());
    }

    /** Each share that a report states and the replies do not bear out. Other rules give another queue, so only its signer is checked then. */
    public List<String> belied(HandOver report) {
        List<ReviewShare> borne = shares(report.records(), report.assessment());
        boolean sameRules = report.rulesVersion() == Product.RULES_VERSION;
        return report.reviews().stream()
                .filter(stated -> stated.items() + stated.reviewed() > 0)
                .filter(stated -> borne.stream()
                        .noneMatch(share -> sameRules
                                ? share.equals(stated.deciding(null, null, null))
                                : share.fingerprint().equals(stated.fingerprint())
                                        && share.reviewer().equals(stated.reviewer())))
                .map(stated -> "No signed reply bears out what the PDF says that " + stated.reviewer() + " reviewed.")
                .toList();
    }

    /** The edits that give its signed words back to each objection that differs from them only where it is masked. */
    public List<Edit> unmasking(List<Disagreement> disagreements) {
        Map<List<String>, Disagreement.Objection> signed = said().stream()
                .map(Said::objection)
                .collect(Collectors.toMap(Replies::nameOf, one -> one, (first, _) -> first));
        List<Edit> edits = new ArrayList<>();
        for (Disagreement entry : disagreements) {
            Disagreement.Objection shown = entry.objection();
            Disagreement.Objection whole = shown == null ? null : signed.get(nameOf(shown));
            if (shown != null
                    && whole != null
                    && !whole.equals(shown)
                    && isMaskedForm(shown.says(), whole.says())
                    && isMaskedForm(shown.to(), whole.to())) {
                edits.add(Edit.set(entry, Disagreement::objection, whole));
            }
        }
        return edits;
    }

    private static List<String> nameOf(Disagreement.Objection objection) {
        return Arrays.asList(objection.comment(), objection.by(), objection.fingerprint());
    }

    private static boolean isMaskedForm(String shown, String whole) {
        String[] kept = shown.split(Pattern.quote(Masking.MASK), -1);
        int at = whole.startsWith(kept[0]) ? kept[0].length() : -1;
        for (int i = 1; at >= 0 && i < kept.length - 1; i++) {
            int found = whole.indexOf(kept[i], at + 1);
            at = found < 0 ? -1 : found + kept[i].length();
        }
        String last = kept[kept.length - 1];
        return kept.length == 1
                ? shown.equals(whole)
                : at >= 0 && whole.endsWith(last) && at < whole.length() - last.length();
    }

    /** What a bundle carries of the review: the replies, and the answers to them. Other comments stay in the engagement. */
    public List<Entry> withAnswers(Snapshot records) {
        Set<String> signed = said().stream().map(said -> said.comment().label()).collect(Collectors.toSet());
        return Stream.<Entry>concat(
                        sound.stream().map(SignedReply::stored),
                        records.all(Comment.class).stream()
                                .filter(comment -> comment.mark() == null && signed.contains(comment.answers())))
                .toList();
    }

    /** @param done such as "blanked" */
    public static void refuseAltering(Engagement engagement, UnaryOperator<String> rewriting, String done) {
        in(engagement.snapshot(), engagement.file().id(), Trust.NOBODY)
                .reviewerAlteredBy(rewriting)
                .ifPresent(reviewer -> {
                    throw new BadInput("That text is in the signed reply of " + reviewer
                            + ", whose words cannot be changed. Nothing was " + done
                            + ". If it is a real secret, have its owner replace it.");
                });
    }

    /** The first reviewer whose signed words this would change. */
    public Optional<String> reviewerAlteredBy(UnaryOperator<String> rewriting) {
        return said().stream()
                .map(Said::comment)
                .filter(comment -> wordsOf(comment)
                        .anyMatch(words -> !rewriting.apply(words).equals(words)))
                .map(Comment::by)
                .findFirst();
    }

    public Stream<String> words() {
        return said().stream().map(Said::comment).flatMap(Replies::wordsOf);
    }

    /** An item's key can quote a path or an address. */
    private static Stream<String> wordsOf(Comment comment) {
        return Stream.concat(Stream.of(comment.about()), Stream.ofNullable(comment.says()));
    }

    static Map<List<Object>, Disagreement> bySignedPart(List<Disagreement> disagreements) {
        return disagreements.stream()
                .filter(entry -> entry.objection() != null)
                .collect(Collectors.toMap(Replies::signedPart, entry -> entry, (first, _) -> first));
    }

    private static List<Object> signedPart(Disagreement entry) {
        return Arrays.asList(entry.objection(), entry.disputes(), entry.material());
    }

    List<Said> said() {
        Set<List<Object>> seen = new HashSet<>();
        return sound.stream()
                .flatMap(reply -> reply.comments().stream().map(comment -> new Said(comment, reply)))
                .filter(said -> seen.add(said.identity()))
                .toList();
    }

    List<ReviewShare> shares(List<ReviewItem> queue) {
        Map<String, String> seen = queue.stream().collect(Collectors.toMap(ReviewItem::key, ReviewItem::seen));
        Map<Signer, Map<String, Comment>> latest = new LinkedHashMap<>();
        for (SignedReply reply : sound) {
            Map<String, Comment> marks = latest.computeIfAbsent(reply.signer(), _ -> new HashMap<>());
            reply.comments().stream()
                    .filter(comment -> comment.mark() != null && seen.containsKey(comment.about()))
                    .forEach(mark -> marks.put(mark.about(), mark));
        }
        List<ReviewShare> shares = new ArrayList<>();
        latest.forEach((signer, marks) -> {
            List<Comment.Stance> standing = marks.values().stream()
                    .filter(mark -> mark.seen().equals(seen.get(mark.about())))
                    .map(mark -> Objects.requireNonNull(mark.mark()))
                    .toList();
            shares.add(new ReviewShare(
                    signer.name(),
                    signer.fingerprint(),
                    queue.size(),
                    Collections.frequency(standing, Comment.Stance.AGREE),
                    Collections.frequency(standing, Comment.Stance.ASK),
                    Collections.frequency(standing, Comment.Stance.OBJECT),
                    marks.size() - standing.size(),
                    null,
                    null,
                    null));
        });
        return List.copyOf(shares);
    }
}
