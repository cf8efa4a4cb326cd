package app.metes.model.record;

import app.metes.model.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The trace of evidence that raised an obstacle, and was then undone, removed or moved. Metes writes it, nothing
 * changes it, and a review answers it.
 *
 * @param revision the key that the evidence's revision had, which may be gone too
 * @param evidence the files
 * @param raised the bad news that went with them, each as a sentence
 */
public record Retraction(Key key, @Nullable String revision, List<Item> evidence, List<String> raised)
        implements Keyed {
    /**
     * @param name its name
     * @param id the label that it had, which follows from its bytes, revision and source
     * @param format its format
     */
    public record Item(String name, String id, String format) {}
}
