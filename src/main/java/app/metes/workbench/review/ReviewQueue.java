package app.metes.workbench.review;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Keyed;
import app.metes.model.record.MatchReview;
import app.metes.model.record.Review;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.text.Nearest;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.review.ReviewItem.Group;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What deserves a reviewer's time, in order. The assessor's file and a bundle of it give the same queue. */
public final class ReviewQueue {
    public static final String CONCLUSION = "conclusion";
    private static final Set<Status> TESTED = EnumSet.of(Status.CROSSED, Status.INCONCLUSIVE, Status.HELD);

    private final Snapshot records;
    private final Assessment assessment;
    private final ReviewItems items;
    private final Map<String, Group> groups = new LinkedHashMap<>();

    /** Both have their secrets masked. */
    public ReviewQueue(Snapshot records, Assessment assessment) {
        this.records = records;
        this.assessment = assessment;
        items = new ReviewItems(records, assessment);
        groups.put(CONCLUSION, Group.GROUNDS);
        assessment.protections().forEach(one -> add(one.key().id(), one.claimed() ? Group.GROUNDS : Group.WAIVED));
        assessment
                .caveats()
                .forEach(caveat -> caveat.subjects().forEach(subject -> add(keyOf(subject), groupOf(caveat.code()))));
        addWords();
        for (InterfaceVerdict door : assessment.interfaces()) {
            boolean waived = door.status() == Status.PERMITTED || door.status() == Status.EXCLUDED;
            add(
                    door.key().toString(),
                    waived ? Group.WAIVED : TESTED.contains(door.status()) ? Group.GROUNDS : Group.OTHER);
        }
        assessment.findings().stream()
                .sorted(Comparator.comparing(FindingVerdict::severity, Comparator.nullsLast(Comparator.naturalOrder())))
                .forEach(finding -> add(finding.key().text(), Group.FINDINGS));
    }

    public static ReviewQueue of(Assessed assessed) {
        return new ReviewQueue(assessed.masking().maskAll(assessed.snapshot()), assessed.assessment());
    }

    /** The frame, the threat model and the policy go by their section's name. */
    public static String keyOf(Subject subject) {
        return subject.label().isEmpty() ? subject.section().id() : subject.label();
    }

    public List<ReviewItem> items() {
        return groups.keySet().stream()
                .flatMap(key -> find(key).stream())
                .sorted(Comparator.comparing(ReviewItem::group))
                .toList();
    }

    /** Any verdict or record, in the queue or not. */
    public Optional<ReviewItem> find(String key) {
        return items.find(key, groups.getOrDefault(key, Group.OTHER));
    }

    /** As a person names it: evidence also goes by its file's name. */
    public ReviewItem called(String name) {
        return find(name)
                .or(() -> find(InterfaceKey.parse(name).toString()))
                .or(() -> records.cited(name, null, assessment.revision()).flatMap(item -> find(item.label())))
                .orElseThrow(() -> new BadInput("Nothing in revision " + assessment.revision() + " has the key \""
                        + name + "\". The nearest is "
                        + Nearest.to(name, List.copyOf(titles().keySet())).orElse(CONCLUSION) + "."));
    }

    /** The title of every verdict and record, by its key. */
    public Map<String, String> titles() {
        return items.titles();
    }

    /** Where a disagreement about this item points: a record or an interface, or else nowhere. */
    @Nullable
    Key disputable(String key) {
        boolean ofRecord = records.findAny(Key.of(key))
                .filter(entry -> entry instanceof Keyed && !(entry instanceof Review))
                .isPresent();
        return ofRecord
                        || assessment.interfaces().stream()
                                .anyMatch(door -> door.key().toString().equals(key))
                ? Key.of(key)
                : null;
    }

    /** Those that page one does not list. */
    private void addWords() {
        records.all(Review.class).stream()
                .filter(review -> English.filled(review.dismissed()) && items.hasVerdict(review.label()))
                .forEach(review -> add(review.label(), Group.WORD));
        records.all(MatchReview.class).forEach(match -> add(match.label(), Group.WORD));
        records.find(Revision.class, assessment.revision())
                .filter(revision -> revision.networkPolicyEnforced() != null || revision.instancesAlike() != null)
                .ifPresent(revision -> add(revision.label(), Group.WORD));
    }

    private void add(String key, Group group) {
        if (group != Group.OTHER) {
            groups.putIfAbsent(key, group);
        }
    }

    private static Group groupOf(Caveat.Code code) {
        return switch (code) {
            case SET_ASIDE, WITHDRAWN, AMENDED, WORKLOADS_LEFT_OUT -> Group.WAIVED;
            case INCOMPLETE, UNASSIGNED, MISSING_DEFENCES -> Group.OTHER;
            default -> Group.WORD;
        };
    }
}
