package app.metes.model.record;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.catalogue.Protection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What people had decided for a revision when the work moved on to a later one. It is judged by these, so that nothing which is
 * decided later rewrites it. A decision that names its own revision or file needs no place here.
 *
 * @param protects the protections that were claimed
 * @param policy the policy as it stood
 * @param interfaces what was said of each interface. A permit or an exclusion that newly lists the revision is copied here
 * @param reviews the reviews of a version's advisories, which revisions share
 * @param controls the safeguards' ratings
 * @param cases the approved tests that were not withdrawn
 * @param findings what had been said in answer to each finding
 */
public record KeptDecisions(
        List<Protection> protects,
        @Nullable Policy policy,

        List<InterfaceNote> interfaces,
        List<Review> reviews,
        List<ControlReview> controls,
        List<Key> cases,
        List<Answer> findings) {

    /**
     * What had been said in answer to one finding.
     *
     * @param finding which finding
     * @param residualCheck its check of residual state
     * @param closed its closing
     * @param accepted the acceptance of its risk
     */
    public record Answer(
            Key finding,
            @Nullable Judgement residualCheck,
            @Nullable Judgement closed,
            Finding.@Nullable Acceptance accepted) {
        private static Answer none(Key finding) {
            return new Answer(finding, null, null, null);
        }

        private Finding on(Finding found) {
            Finding checked = Records.with(found, Finding::residualCheck, residualCheck);
            return Records.with(Records.with(checked, Finding::closed, closed), Finding::accepted, accepted);
        }
    }

    public static KeptDecisions of(Snapshot records) {
        Set<Key> approved = records.all(Authority.class).stream()
                .flatMap(authority -> authority.cases().stream())
                .collect(Collectors.toSet());
        return new KeptDecisions(
                List.copyOf(records.frame().claimed()),
                Records.blank(Policy.class).equals(records.policy()) ? null : records.policy(),
                records.all(InterfaceNote.class),
                records.all(Review.class).stream()
                        .filter(Review::concernsAdvisories)
                        .toList(),
                records.all(ControlReview.class),
                records.cases().stream()
                        .filter(tested -> approved.contains(tested.key()) && !English.filled(tested.withdrawn()))
                        .map(Case::key)
                        .toList(),
                records.all(Finding.class).stream()
                        .map(one -> new Answer(one.key(), one.residualCheck(), one.closed(), one.accepted()))
                        .filter(answer -> !answer.equals(Answer.none(answer.finding)))
                        .toList());
    }

    /** The records with these decisions in place of today's. */
    Snapshot in(Snapshot records) {
        Set<Key> inForce = new HashSet<>(cases);
        Map<Key, Answer> answers =
                findings.stream().collect(Collectors.toMap(Answer::finding, one -> one, (first, _) -> first));
        Stream<Entry> others = records.entries().stream().flatMap(entry -> switch (entry) {
            case ControlReview _, Policy _, InterfaceNote _ -> Stream.empty();
            case Review review when review.concernsAdvisories() -> Stream.empty();
            case Frame frame -> Stream.of(claiming(frame));
            case Case tested
            when inForce.contains(tested.key()) -> Stream.of(Records.with(tested, Case::withdrawn, null));
            case Finding finding ->
                Stream.of(answers.getOrDefault(finding.key(), Answer.none(finding.key()))
                        .on(finding));
            default -> Stream.of(entry);
        });
        return Snapshot.of(Stream.<Stream<? extends Entry>>of(
                        others, Stream.ofNullable(policy), interfaces.stream(), reviews.stream(), controls.stream())
                .<Entry>flatMap(part -> part)
                .toList());
    }

    private Frame claiming(Frame frame) {
        Frame then = Records.with(frame, Frame::protects, protects);
        List<String> claimed = then.claimed().stream().map(Protection::id).toList();
        return Records.with(
                then,
                Frame::amendments,
                frame.amendments().stream()
                        .filter(amendment -> !claimed.contains(amendment.removes()))
                        .toList());
    }
}
