package app.metes.plan;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.CustomKind;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Keyed;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Which records refer to a key. Every {@link Key} in a record, other than its own, is a reference. */
public final class References {
    private static final Map<String, Section> TARGETS = Map.of(
            "revision", Section.REVISIONS,
            "revisions", Section.REVISIONS,
            "follows", Section.REVISIONS,
            "case", Section.CASES,
            "cases", Section.CASES,
            "fixture", Section.FIXTURES,
            "control", Section.FIXTURES,
            "finding", Section.FINDINGS,
            "mapping", Section.MAPPINGS);

    /** A record that refers to the key, and the field that does, as a plan names it. */
    public record Use(Entry entry, String field) {
        /** Such as "case C1 (fixture)". */
        public String describe() {
            String name = entry instanceof Evidence item ? item.name() : entry.label();
            return entry.section().noun() + " " + name + " (" + field + ")";
        }
    }

    private References() {}

    /** A custom kind is also used by every interface of that kind. */
    public static List<Use> to(Snapshot snapshot, Key key) {
        boolean kind = snapshot.find(CustomKind.class, key).isPresent();
        Predicate<Object> wanted = value -> value.equals(key)
                || (kind && value instanceof InterfaceKey used && used.kind().equalsIgnoreCase(key.text()));
        List<Use> uses = new ArrayList<>();
        for (Entry entry : snapshot.entries()) {
            for (RecordComponent field : Records.components(entry.getClass())) {
                if (isReference(field) && holds(Records.valueOf(field, entry), wanted)) {
                    uses.add(new Use(entry, PlanFields.nameOf(field)));
                }
            }
        }
        return List.copyOf(uses);
    }

    static boolean isReference(RecordComponent field) {
        return !(field.getName().equals("key") && Keyed.class.isAssignableFrom(field.getDeclaringRecord()));
    }

    /** Empty where the field may name any record. */
    static Optional<Section> sectionOf(RecordComponent field) {
        return Optional.ofNullable(TARGETS.get(PlanFields.nameOf(field)));
    }

    private static boolean holds(@Nullable Object value, Predicate<Object> wanted) {
        return switch (value) {
            case null -> false;
            case List<?> list -> list.stream().anyMatch(item -> holds(item, wanted));
            case Record nested
            when PlanFields.isNested(nested.getClass()) ->
                Records.components(nested.getClass()).stream()
                        .anyMatch(field -> holds(Records.valueOf(field, nested), wanted));
            default -> wanted.test(value);
        };
    }
}
