package app.metes.workbench.review;

import app.metes.model.Term;
import app.metes.model.assessment.Reason;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Reference;
import java.util.List;
import java.util.Objects;

/**
 * One thing that a reviewer can mark or comment on, with secrets masked.
 *
 * @param key as {@code metes why} takes it, or a record's
 * @param verdict empty for a record that has none
 * @param typed what people wrote in its records
 * @param seen a digest of its verdict, its records and the evidence that it cites
 */
public record ReviewItem(
        String key, Group group, String title, String verdict, List<Typed> typed, List<Reason> reasons, String seen) {
    /** In the order of the queue. */
    public enum Group implements Term {
        GROUNDS("What the conclusion rests on", Disagreement.Matter.COVERAGE),
        WORD("What rests on someone's word", Disagreement.Matter.VALIDITY),
        WAIVED("What was waived", Disagreement.Matter.INTENT),
        FINDINGS("Findings", Disagreement.Matter.SEVERITY),
        OTHER("Outside the queue", Disagreement.Matter.WORDING);

        private final String title;
        private final Disagreement.Matter usualDispute;

        Group(String title, Disagreement.Matter usualDispute) {
            this.title = title;
            this.usualDispute = usualDispute;
        }

        @Override
        public String title() {
            return title;
        }

        public Disagreement.Matter usualDispute() {
            return usualDispute;
        }
    }

    public record Typed(String field, String text) {}

    /** For comments on what was since renamed or removed. */
    static ReviewItem gone(String key) {
        return new ReviewItem(key, Group.OTHER, key, "no longer there", List.of(), List.of(), "");
    }

    public List<Reference> references() {
        return reasons.stream()
                .map(Reason::reference)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }
}
