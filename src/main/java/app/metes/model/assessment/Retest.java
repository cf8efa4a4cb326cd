package app.metes.model.assessment;

import app.metes.model.Key;
import java.util.List;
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
}
