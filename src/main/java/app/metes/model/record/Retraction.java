package app.metes.model.record;

import app.metes.model.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The trace of evidence that raised an obstacle, and was then undone, removed or moved. Metes writes it, and a review answers it.
 *
 * @param revision the key that the evidence's revision had, which may be gone too
 * @param raised what no longer shows, each as a sentence
 */
public record Retraction(Key key, @Nullable String revision, List<Item> evidence, List<String> raised)
        implements Keyed {
    /** @param id the label that it had, which follows from its bytes, revision and source */
    public record Item(String name, String id, String format) {}
}
