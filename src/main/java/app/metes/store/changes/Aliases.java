package app.metes.store.changes;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;

/** Ids that a merge found to name one record. The least id of each group speaks for it. */
final class Aliases {
    private final Map<String, String> lesser = new HashMap<>();

    void join(String one, String other) {
        String first = of(one);
        String second = of(other);
        int order = first.compareTo(second);
        if (order != 0) {
            lesser.put(order < 0 ? second : first, order < 0 ? first : second);
        }
    }

    String of(String id) {
        String least = id;
        for (String next = lesser.get(least); next != null; next = lesser.get(least)) {
            least = next;
        }
        return least;
    }

    /** The value with each reference naming its group. */
    JsonNode in(JsonNode value) {
        return lesser.isEmpty() ? value : Values.mapReferences(value, id -> Values.reference(of(id)));
    }
}
