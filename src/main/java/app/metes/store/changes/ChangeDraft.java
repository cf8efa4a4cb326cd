package app.metes.store.changes;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.Digests;
import app.metes.model.record.Section;
import app.metes.plan.Json;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A change being put together. */
public final class ChangeDraft {
    private final Map<String, Map<String, JsonNode>> writes = new LinkedHashMap<>();
    private final Map<String, JsonNode> replacements = new HashMap<>();
    private final Set<String> purges = new TreeSet<>();
    private final Map<String, String> lost = new HashMap<>();
    private @Nullable String target;

    public ChangeDraft purge(Collection<String> evidenceDigests) {
        purges.addAll(evidenceDigests);
        return this;
    }

    public boolean isEmpty() {
        return writes.isEmpty() && replacements.isEmpty() && purges.isEmpty() && lost.isEmpty() && target == null;
    }

    /** Salts the values and hashes the header. */
    public Change seal(ChangeKind kind, List<String> parents, String author, String summary) {
        Map<String, String> values = new HashMap<>();
        Function<JsonNode, String> keep = value -> {
            String salted = wellFormed(Salted.of(value));
            String digest = Salted.digest(salted);
            values.put(digest, salted);
            return digest;
        };
        Map<String, Map<String, String>> written = new TreeMap<>();
        writes.forEach((record, fields) -> written.put(record, digestsOf(fields, keep)));
        ChangeHeader header = new ChangeHeader(
                kind,
                parents,
                Instant.now().truncatedTo(ChronoUnit.SECONDS),
                author.isBlank() ? "unknown" : wellFormed(author),
                keep.apply(TextNode.valueOf(summary)),
                written,
                target,
                List.copyOf(purges),
                digestsOf(replacements, keep),
                Map.copyOf(lost));
        String text = Json.compact(header);
        return new Change(Digests.hex(text.getBytes(UTF_8)), text, header, values);
    }

    void write(String record, String field, JsonNode value) {
        writes.computeIfAbsent(record, _ -> new HashMap<>()).put(field, value);
    }

    /** The digests of the evidence items that it adds. */
    public List<String> evidenceAdded() {
        return writes.entrySet().stream()
                .filter(record -> RecordIds.sectionOf(record.getKey()) == Section.EVIDENCE)
                .map(record ->
                        record.getValue().getOrDefault("sha256", Values.NONE).asText())
                .toList();
    }

    void replace(String digest, JsonNode value) {
        replacements.put(digest, value);
    }

    Set<String> replaced() {
        return replacements.keySet();
    }

    void lose(String what, String where) {
        lost.put(what, where);
    }

    ChangeDraft target(String edit) {
        target = edit;
        return this;
    }

    private static Map<String, String> digestsOf(Map<String, JsonNode> values, Function<JsonNode, String> keep) {
        Map<String, String> digests = new TreeMap<>();
        values.forEach((name, value) -> digests.put(name, keep.apply(value)));
        return digests;
    }

    /** Half a surrogate pair would not come back from the file as it was hashed. */
    private static String wellFormed(String text) {
        return new String(text.getBytes(UTF_8), UTF_8);
    }
}
