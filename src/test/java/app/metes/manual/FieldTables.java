package app.metes.manual;

import static app.metes.manual.Manual.code;
import static app.metes.manual.Manual.table;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Citation;
import app.metes.model.record.Entry;
import app.metes.model.record.Judgement;
import app.metes.model.record.Section;
import app.metes.plan.PlanFields;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The plan's fields. A field's meaning is its {@code @param} in its record's comment. */
final class FieldTables {
    private static final Map<Class<?>, String> VALUES = Map.of(
            String.class, "text",
            boolean.class, "switch",
            LocalDate.class, "date",
            Instant.class, "time",
            Key.class, "key",
            InterfaceKey.class, "interface",
            Citation.class, "citation",
            Judgement.class, "judgement");

    private final RecordComments comments = new RecordComments();

    /** A nested record or a set of choices is spelled out once in a table, at this field. */
    private final Map<Class<?>, String> firstAt = new HashMap<>();

    String sections() {
        return Section.REPORTED.stream().map(this::section).collect(Collectors.joining("\n"));
    }

    String fields(Class<?> record) {
        firstAt.clear();
        return table(List.of("Field", "Value", "Meaning"), rows(record, "").stream());
    }

    private String section(Section section) {
        return "### %s\n\n%s%s\n\n%s"
                .formatted(
                        section.id(),
                        comments.of(section.type()),
                        section.isSingle() ? " It is one record, with no key." : "",
                        fields(section.type()));
    }

    private List<List<String>> rows(Class<?> record, String prefix) {
        List<List<String>> rows = new ArrayList<>();
        PlanFields.of(record).forEach((name, component) -> {
            Class<?> inner = inner(component.getGenericType());
            String path = prefix + name;
            rows.add(List.of(code(path), value(component, path), meaning(component)));
            if (PlanFields.isNested(inner) && path.equals(firstAt.get(inner))) {
                rows.addAll(rows(inner, path + "."));
            }
        });
        return rows;
    }

    private String meaning(RecordComponent component) {
        if (component.getName().equals("cites")) {
            return "Its evidence.";
        }
        if (component.getName().equals("key") && component.getType() == Key.class) {
            String prefix = Section.of(component.getDeclaringRecord().asSubclass(Entry.class))
                    .keyPrefix();
            return "Such as " + code(prefix + 1) + ".";
        }
        return English.sentence(English.capitalised(comments.of(component)));
    }

    private String value(RecordComponent component, String path) {
        String one = value(inner(component.getGenericType()), path);
        Class<?> type = component.getType();
        return type == List.class ? "list: " + one : type == Map.class ? "by name: " + one : one;
    }

    private String value(Class<?> type, String path) {
        if (VALUES.containsKey(type)) {
            return VALUES.get(type);
        }
        if (type.isPrimitive() || Number.class.isAssignableFrom(type)) {
            return "number";
        }
        if (Entry.class.isAssignableFrom(type)) {
            return "as in [%s](#%<s)"
                    .formatted(Section.of(type.asSubclass(Entry.class)).id());
        }
        String earlier = firstAt.putIfAbsent(type, path);
        if (earlier != null) {
            return "as " + code(earlier);
        }
        return type.isRecord()
                ? "fields"
                : Stream.of(type.getEnumConstants())
                        .map(choice -> code(((Term) choice).id()))
                        .collect(Collectors.joining(", "));
    }

    private static Class<?> inner(Type type) {
        return (Class<?>)
                (type instanceof ParameterizedType holder
                        ? List.of(holder.getActualTypeArguments()).getLast()
                        : type);
    }
}
