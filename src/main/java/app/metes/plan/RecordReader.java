package app.metes.plan;

import app.metes.model.Records;
import app.metes.model.record.Disagreement;
import app.metes.text.Node;
import app.metes.text.Unreadable;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Lays a plan's fields over a record, guided only by the record's components. */
final class RecordReader {
    private final PlanFile file;
    private final Mentions mentions;

    RecordReader(PlanFile file, Mentions mentions) {
        this.file = file;
        this.mentions = mentions;
    }

    /** The record with the fields that the node gives, and the others as they were. */
    @SuppressWarnings("unchecked")
    <R> R merge(Node node, R base, String noun) {
        Class<R> type = (Class<R>) base.getClass();
        Map<String, Node> given = givenFields(node, type, noun);
        return Records.build(type, component -> {
            String name = PlanFields.nameOf(component);
            Node field = given.get(name);
            Object before = Records.valueOf(component, base);
            Object value = field == null ? before : field(field, component, before);
            if (value == null && PlanFields.isRequired(component)) {
                throw file.fault(field == null ? node : field, "the " + noun + " needs \"" + name + "\".");
            }
            return value;
        });
    }

    /** One field's value; null where the plan clears it. */
    @Nullable
    Object field(Node node, RecordComponent component, @Nullable Object before) {
        if (Shorthands.holdsReason(component) && !node.isQuoted() && node.bool() != null) {
            if (node.isTrue()) {
                throw file.fault(node, "\"" + node.name() + "\" takes the reason, in words.");
            }
            return null;
        }
        return value(node, component.getGenericType(), component, before);
    }

    private Map<String, Node> givenFields(Node node, Class<?> type, String noun) {
        if (!node.isObject()) {
            String example = PlanFields.of(type).keySet().iterator().next();
            throw file.fault(node, "the " + noun + " must be written as fields, such as {" + example + ": …}.");
        }
        Map<String, Node> given = new HashMap<>();
        for (Node field : node.children()) {
            String name = field.name().strip().toLowerCase(Locale.ROOT);
            String quoted = Unreadable.quote(field.name());
            if (PlanFields.isSetByImport(type, name)) {
                throw file.fault(
                        field,
                        quoted + (type == Disagreement.class ? " comes only from a signed reply" : " is not provenance")
                                + ", and cannot be set from a plan.");
            }
            if (!PlanFields.of(type).containsKey(name)) {
                String comma = field.isNull() ? " If it is part of the text before it, put that text in quotes." : "";
                throw file.fault(
                        field,
                        "unknown field " + quoted + " in the " + noun + "."
                                + PlanFile.suggestion(name, PlanFields.of(type).keySet()) + comma);
            }
            if (given.put(name, field) != null) {
                throw file.fault(field, quoted + " is written twice. Keep one.");
            }
        }
        return given;
    }

    private @Nullable Object value(Node node, Type type, RecordComponent component, @Nullable Object before) {
        if (!node.isPresent() || (node.isScalar() && node.textOr("").isBlank())) {
            return null;
        }
        if (type instanceof ParameterizedType collection) {
            Type[] parts = collection.getActualTypeArguments();
            return collection.getRawType() == Map.class
                    ? map(node, parts[1], component, before)
                    : node.itemsOrSelf().stream()
                            .map(item -> value(item, parts[0], component, null))
                            .filter(Objects::nonNull)
                            .toList();
        }
        Class<?> plain = (Class<?>) type;
        if (PlanFields.isNested(plain)) {
            Object base = before == null ? Records.blank(plain) : before;
            Object expanded = node.isScalar() ? Shorthands.expand(node.textOr(""), base) : null;
            return expanded != null ? expanded : merge(node, base, "\"" + PlanFields.nameOf(component) + "\" entry");
        }
        return scalar(node, plain, component);
    }

    private Map<String, Object> map(Node node, Type type, RecordComponent component, @Nullable Object before) {
        if (!node.isObject()) {
            throw file.fault(node, "\"" + node.name() + "\" takes names with values, such as {runc: 1.1.14}.");
        }
        Map<String, Object> merged = new TreeMap<>();
        if (before instanceof Map<?, ?> earlier) {
            earlier.forEach((name, value) -> merged.put(name.toString(), value));
        }
        node.fields().forEach((name, field) -> merged.compute(name, (_, old) -> value(field, type, component, old)));
        return Collections.unmodifiableMap(merged);
    }

    private Object scalar(Node node, Class<?> type, RecordComponent component) {
        String name = PlanFields.nameOf(component);
        if (!node.isScalar()) {
            String found = node.isArray() ? "a list" : "fields. Put text that holds a colon in quotes";
            throw file.fault(node, "\"" + name + "\" takes a single value here, not " + found + ".");
        }
        try {
            Object value = Scalars.read(node, type);
            mentions.note(value, component, node);
            return value instanceof String text ? Shorthands.normalise(component, text) : value;
        } catch (Unreadable e) {
            throw file.fault(node, name + ": " + e.getMessage());
        }
    }
}
