package app.metes.store.changes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashSet;
import java.util.Set;

/** Combines two edits of one value: objects member by member, and lists as sets. Where they clash, the second stands. */
final class ThreeWay {
    private boolean clashed;

    boolean clashed() {
        return clashed;
    }

    JsonNode of(JsonNode start, JsonNode first, JsonNode second) {
        if (first.equals(start) || first.equals(second)) {
            return second;
        }
        if (second.equals(start)) {
            return first;
        }
        if (first.isObject() && second.isObject() && Values.target(first) == null && Values.target(second) == null) {
            return ofObjects(start, first, second);
        }
        if (isList(first) && isList(second)) {
            return ofLists(items(start), items(first), items(second));
        }
        clashed = true;
        return second;
    }

    private JsonNode ofObjects(JsonNode start, JsonNode first, JsonNode second) {
        ObjectNode merged = Values.object();
        for (String name : Values.namesIn(first, second)) {
            JsonNode member = of(Values.member(start, name), Values.member(first, name), Values.member(second, name));
            if (!member.isNull()) {
                merged.set(name, member);
            }
        }
        return merged;
    }

    private JsonNode ofLists(Set<JsonNode> start, Set<JsonNode> first, Set<JsonNode> second) {
        Set<JsonNode> merged = new LinkedHashSet<>(first);
        merged.addAll(second);
        merged.removeIf(item -> start.contains(item) && !(first.contains(item) && second.contains(item)));
        boolean bothReplacedOneItem = start.stream()
                .anyMatch(item -> Values.target(item) == null && !first.contains(item) && !second.contains(item));
        if (bothReplacedOneItem && !first.containsAll(merged) && !second.containsAll(merged)) {
            clashed = true;
        }
        return merged.isEmpty() ? Values.NONE : Values.array().addAll(merged);
    }

    private static boolean isList(JsonNode value) {
        return value.isArray() || value.isNull();
    }

    private static Set<JsonNode> items(JsonNode list) {
        Set<JsonNode> items = new LinkedHashSet<>();
        list.forEach(items::add);
        return items;
    }
}
