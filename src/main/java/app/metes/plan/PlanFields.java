package app.metes.plan;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Evidence;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import java.lang.reflect.RecordComponent;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a record's components are called in a plan, and which of them a plan may hold. */
public final class PlanFields {
    private static final Set<String> SET_BY_IMPORT =
            Set.of("size", "format", "records", "origin", "bindings", "purged");

    private static final ClassValue<Map<String, RecordComponent>> FIELDS = new ClassValue<>() {
        @Override
        protected Map<String, RecordComponent> computeValue(Class<?> type) {
            Map<String, RecordComponent> fields = new LinkedHashMap<>();
            Records.components(type).forEach(component -> fields.put(nameOf(component), component));
            fields.keySet().removeIf(name -> isSetByImport(type, name));
            return Collections.unmodifiableMap(fields);
        }
    };

    private PlanFields() {}

    public static Map<String, RecordComponent> of(Class<?> type) {
        return FIELDS.get(type);
    }

    public static String nameOf(RecordComponent component) {
        JsonProperty renamed = component.getAccessor().getAnnotation(JsonProperty.class);
        return renamed != null
                ? renamed.value()
                : PropertyNamingStrategies.KebabCaseStrategy.INSTANCE.translate(component.getName());
    }

    static boolean isSetByImport(Class<?> type, String name) {
        return type == Evidence.class
                ? SET_BY_IMPORT.contains(name)
                : type == Disagreement.class && name.equals("objection");
    }

    static boolean isRequired(RecordComponent component) {
        Class<?> type = component.getType();
        return !type.isPrimitive()
                && type != List.class
                && type != Map.class
                && !component.getAnnotatedType().isAnnotationPresent(Nullable.class);
    }

    /** Whether the type is written as fields, and not as one word. */
    public static boolean isNested(Class<?> type) {
        return type.isRecord() && type != Key.class && type != InterfaceKey.class;
    }
}
