package app.metes.model.assessment;

import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.record.Outcome;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What changed since the revision before. */
public record Retest(
        Key since,
        Conclusion conclusionBefore,
        List<Difference> interfaces,
        List<Difference> versions,
        List<Difference> outcomes,
        List<Key> stale,
        List<Key> closedFindings) {
    /** A null side means that it was not there. */
    public record Difference(
            String key,
            String title,
            @Nullable String before,
            @Nullable String after) {}

    public record OutcomeChange(Key key, String title, Outcome before, Outcome after) {}

    /** The {@link #outcomes}, typed. */
    public List<OutcomeChange> outcomeChanges() {
        Function<@Nullable String, Outcome> outcome =
                id -> Term.parse(Outcome.class, String.valueOf(id)).orElse(Outcome.NOT_RUN);
        return outcomes.stream()
                .map(one -> new OutcomeChange(
                        Key.of(one.key()), one.title(), outcome.apply(one.before()), outcome.apply(one.after())))
                .toList();
    }
}
