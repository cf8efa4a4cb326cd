package app.metes.store.changes;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.Digests;
import app.metes.plan.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One entry of the log.
 *
 * @param id the SHA-256 of {@code text}
 * @param text the header exactly as it was hashed
 * @param values by digest, as {@link Salted} writes them; a blanked value is absent
 */
public record Change(String id, String text, ChangeHeader header, Map<String, String> values) {
    /** Empty where the header is not the one that the id names. Values that cannot be read are left out. */
    public static Optional<Change> parse(StoredChange stored) {
        if (!Digests.hex(stored.header().getBytes(UTF_8)).equals(stored.id())) {
            return Optional.empty();
        }
        return Values.tryParse(stored.header())
                .filter(tree -> Stream.of("kind", "at", "author", "summary").allMatch(tree::hasNonNull))
                .flatMap(tree -> Values.tryRead(tree, ChangeHeader.class))
                .map(header -> new Change(stored.id(), stored.header(), header, valuesOf(header, stored.content())));
    }

    public StoredChange stored() {
        return new StoredChange(id, text, Json.compact(values));
    }

    /** Such as "change 3fa9c2d1e0b4 (assessor, 2026-03-04T10:00:00Z)". */
    public String describe() {
        return "change " + abbreviate(id) + " (" + header.author() + ", " + header.at() + ")";
    }

    public static String abbreviate(String id) {
        return id.substring(0, Math.min(12, id.length()));
    }

    Change withValues(Map<String, String> others) {
        return new Change(id, text, header, others);
    }

    private static Map<String, String> valuesOf(ChangeHeader header, String content) {
        JsonNode held = Values.tryParse(content).orElse(Values.NONE);
        Map<String, String> values = new HashMap<>();
        for (String digest : header.digests()) {
            if (held.path(digest).isTextual()) {
                values.put(digest, held.path(digest).asText());
            }
        }
        return values;
    }
}
