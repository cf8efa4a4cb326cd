package app.metes.store.changes;

import app.metes.plan.Json;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The JSON trees that fields hold. A reference to a record is {@code {"$ref": id}}. */
final class Values {
    static final JsonNode NONE = NullNode.getInstance();
    private static final String REFERENCE = "$ref";

    private Values() {}

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    static ArrayNode array() {
        return JsonNodeFactory.instance.arrayNode();
    }

    static JsonNode member(JsonNode object, String name) {
        JsonNode member = object.get(name);
        return member == null ? NONE : member;
    }

    static Set<String> namesIn(JsonNode... objects) {
        Set<String> names = new LinkedHashSet<>();
        for (JsonNode object : objects) {
            object.fieldNames().forEachRemaining(names::add);
        }
        return names;
    }

    static JsonNode reference(String id) {
        return object().put(REFERENCE, id);
    }

    /** The id to which the value refers, or null where it is no reference. */
    static @Nullable String target(JsonNode value) {
        String id = value.size() == 1 ? value.path(REFERENCE).textValue() : null;
        return id != null && RecordIds.isWellFormed(id) ? id : null;
    }

    static Set<String> targetsIn(JsonNode value) {
        Set<String> targets = new LinkedHashSet<>();
        mapReferences(value, id -> {
            targets.add(id);
            return NONE;
        });
        return targets;
    }

    static JsonNode mapReferences(JsonNode value, Function<String, JsonNode> replacement) {
        return mapLeaves(value, leaf -> {
            String id = target(leaf);
            return id == null ? leaf : replacement.apply(id);
        });
    }

    /** Rewrites every string, the names of members too, and leaves references alone. */
    static JsonNode mapText(JsonNode value, UnaryOperator<String> names, UnaryOperator<String> texts) {
        return map(value, names, leaf -> leaf.isTextual() ? TextNode.valueOf(texts.apply(leaf.asText())) : leaf);
    }

    /** A copy with each scalar and each reference rewritten. */
    static JsonNode mapLeaves(JsonNode value, UnaryOperator<JsonNode> rewrite) {
        return map(value, UnaryOperator.identity(), rewrite);
    }

    static Optional<JsonNode> tryParse(String json) {
        try {
            return Optional.of(Json.MAPPER.readTree(json)).filter(tree -> !tree.isMissingNode());
        } catch (JsonProcessingException _) {
            return Optional.empty();
        }
    }

    static <T> Optional<T> tryRead(JsonNode tree, Class<T> type) {
        try {
            return Optional.ofNullable(Json.MAPPER.treeToValue(tree, type));
        } catch (JsonProcessingException | IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    private static JsonNode map(JsonNode value, UnaryOperator<String> names, UnaryOperator<JsonNode> leaves) {
        if (value.isArray()) {
            ArrayNode copy = array();
            value.forEach(item -> copy.add(map(item, names, leaves)));
            return copy;
        }
        if (value.isObject() && target(value) == null) {
            ObjectNode copy = object();
            for (Map.Entry<String, JsonNode> member : value.properties()) {
                copy.set(names.apply(member.getKey()), map(member.getValue(), names, leaves));
            }
            return copy;
        }
        return leaves.apply(value);
    }
}
