package app.metes.store.changes;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The hashed part of a change. It names values only by their salted digests.
 *
 * @param writes record id to field to digest
 * @param target the edit that an undo or redo concerns
 * @param purges digests of evidence whose bytes must go
 * @param replaces the digest of each blanked value, to the digest of what stands in its place
 * @param lost what a recovery could not read: a change's id, to the change that came before it, or a value's digest, to
 *     its change
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record ChangeHeader(
        ChangeKind kind,
        List<String> parents,
        Instant at,
        String author,
        String summary,
        Map<String, Map<String, String>> writes,
        @Nullable String target,
        List<String> purges,
        Map<String, String> replaces,
        Map<String, String> lost) {

    /** The digests of the values that belong to this change. */
    List<String> digests() {
        List<String> digests = new ArrayList<>(replaces.values());
        digests.add(summary);
        writes.values().forEach(fields -> digests.addAll(fields.values()));
        return digests;
    }
}
