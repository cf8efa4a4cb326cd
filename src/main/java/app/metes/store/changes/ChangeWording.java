package app.metes.store.changes;

import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Collectors;

/** Records, fields and values in words for people. */
public final class ChangeWording {
    private ChangeWording() {}

    /** Such as "test C1" or "the frame". */
    static String name(Entry entry) {
        if (entry.section().isSingle()) {
            return "the " + entry.section().noun();
        }
        return entry instanceof Evidence item
                ? "evidence " + item.name()
                : entry.section().noun() + " " + entry.label();
    }

    static String field(String name) {
        return name.replace('-', ' ');
    }

    static String valueOrNothing(JsonNode value) {
        return value.isNull() ? "(nothing)" : value(value);
    }

    /** Text appears exactly as typed, with no escapes, so that masking and blanking find it. */
    public static String value(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream()
                    .map(item -> item.isContainerNode() ? "(" + value(item) + ")" : value(item))
                    .collect(Collectors.joining(", "));
        }
        if (value.isObject()) {
            return value.propertyStream()
                    .filter(member -> !value(member.getValue()).isEmpty())
                    .map(member -> member.getKey() + ": " + value(member.getValue()))
                    .collect(Collectors.joining("; "));
        }
        if (value.isBoolean()) {
            return value.asBoolean() ? "yes" : "no";
        }
        return value.asText("");
    }
}
