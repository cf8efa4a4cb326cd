package app.metes.model;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes and copies any record by its components, so that a new field needs no constructor call changed. */
public final class Records {
    private static final ClassValue<RecordComponent[]> COMPONENTS = new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
            return type.getRecordComponents();
        }
    };

    private static final ClassValue<Constructor<?>> CONSTRUCTORS = new ClassValue<>() {
        @Override
        protected Constructor<?> computeValue(Class<?> type) {
            try {
                return type.getDeclaredConstructor(Stream.of(COMPONENTS.get(type))
                        .map(RecordComponent::getType)
                        .toArray(Class<?>[]::new));
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException("Every record has a canonical constructor", e);
            }
        }
    };

    /** A record that names something. Rewriting its text would make it name something else. */
    public interface Name {}

    private Records() {}

    /** A record with nothing filled in: nulls, empty collections, zeros and false. */
    public static <R> R blank(Class<R> type) {
        return build(type, component -> emptyValue(component.getType()));
    }

    /** A record with only its key filled in. */
    public static <R> R blank(Class<R> type, Object key) {
        return build(type, component -> component.getName().equals("key") ? key : emptyValue(component.getType()));
    }

    @SuppressWarnings("unchecked")
    public static <R, V> R with(R record, Field<R, V> field, @Nullable V value) {
        String name = field.name();
        Class<R> type = (Class<R>) record.getClass();
        if (components(type).stream().noneMatch(component -> component.getName().equals(name))) {
            throw new IllegalArgumentException(type.getSimpleName() + " has no component " + name);
        }
        return build(type, component -> component.getName().equals(name) ? value : valueOf(component, record));
    }

    /** A deep copy with every string rewritten. Keys and terms stay as they are. */
    @SuppressWarnings("unchecked")
    public static <R> R mapText(R value, UnaryOperator<String> rewrite) {
        return (R)
                switch (value) {
                    case String text -> rewrite.apply(text);
                    case Name _ -> value;
                    case List<?> list ->
                        list.stream().map(item -> mapText(item, rewrite)).toList();
                    case Map<?, ?> map -> {
                        Map<Object, Object> copy = new LinkedHashMap<>();
                        map.forEach((name, item) -> copy.put(name, mapText(item, rewrite)));
                        yield Collections.unmodifiableMap(copy);
                    }
                    case Record record ->
                        build(record.getClass(), component -> {
                            Object part = valueOf(component, record);
                            return part == null ? null : mapText(part, rewrite);
                        });
                    default -> value;
                };
    }

    /** Every value of this type within a record or list, at any depth. */
    public static <T> List<T> partsOf(@Nullable Object value, Class<T> type) {
        if (type.isInstance(value)) {
            return List.of(type.cast(value));
        }
        Stream<?> parts = switch (value) {
            case List<?> list -> list.stream();
            case Record record -> components(record.getClass()).stream().map(component -> valueOf(component, record));
            case null, default -> Stream.empty();
        };
        return parts.flatMap(part -> partsOf(part, type).stream()).toList();
    }

    public static List<RecordComponent> components(Class<?> type) {
        return List.of(COMPONENTS.get(type));
    }

    /** The canonical one. */
    public static Constructor<?> constructor(Class<?> type) {
        return CONSTRUCTORS.get(type);
    }

    public static @Nullable Object valueOf(RecordComponent component, Object record) {
        try {
            return component.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot read " + component, e);
        }
    }

    /** Calls the canonical constructor; a null value becomes the component's empty value. */
    public static <R> R build(Class<R> type, Function<RecordComponent, @Nullable Object> values) {
        RecordComponent[] components = COMPONENTS.get(type);
        @Nullable Object[] arguments = new Object[components.length];
        for (int i = 0; i < components.length; i++) {
            Object value = values.apply(components[i]);
            arguments[i] = switch (value) {
                case null -> emptyValue(components[i].getType());
                case List<?> list -> List.copyOf(list);
                default -> value;
            };
        }
        try {
            return type.cast(constructor(type).newInstance(arguments));
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot build " + type.getSimpleName(), e);
        }
    }

    private static @Nullable Object emptyValue(Class<?> type) {
        if (type == List.class) {
            return List.of();
        }
        if (type == Map.class) {
            return Map.of();
        }
        return type.isPrimitive() ? Array.get(Array.newInstance(type, 1), 0) : null;
    }
}
