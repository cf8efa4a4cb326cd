package app.metes.store.changes;

import app.metes.model.record.Section;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the records that two copies each made, and that are one record. */
final class Twins {
    /** A key and one more field is what the window fills in for a new record, so it shows no common source. */
    private static final int FIELDS_THAT_SHOW_A_COMMON_SOURCE = 2;

    private Twins() {}

    /** Each id that should give way, with the id of the record that it is the same as. */
    static Map<String, String> in(ChangeLog log) {
        Map<List<Object>, List<RecordHistory>> namesakes = new HashMap<>();
        for (RecordHistory record : log.records()) {
            if (record.exists()) {
                namesOf(record)
                        .forEach(name -> namesakes
                                .computeIfAbsent(List.of(record.section, name), _ -> new ArrayList<>())
                                .add(record));
            }
        }
        Aliases groups = new Aliases();
        for (List<RecordHistory> records : namesakes.values()) {
            for (int i = 1; i < records.size(); i++) {
                RecordHistory later = records.get(i);
                records.subList(0, i).stream()
                        .filter(earlier -> areOne(earlier, later))
                        .findFirst()
                        .ifPresent(earlier -> groups.join(earlier.id, later.id));
            }
        }
        return log.records().stream()
                .map(record -> record.id)
                .filter(id -> !groups.of(id).equals(id))
                .collect(Collectors.toMap(id -> id, groups::of));
    }

    private static Stream<Object> namesOf(RecordHistory record) {
        JsonNode fields = record.fields();
        if (record.section == Section.EVIDENCE) {
            return Stream.of(List.of(fields.path("sha256"), fields.path("revision"), fields.path("source")));
        }
        return isKnownByItsName(record)
                ? Stream.of(record.key())
                : Stream.<Object>of(
                                record.key(),
                                record.fieldsWhenMade().path(RecordHistory.KEY).asText())
                        .distinct();
    }

    private static boolean isKnownByItsName(RecordHistory record) {
        return !record.isKeyed()
                || record.section == Section.REVIEWS
                || (record.section == Section.DISAGREEMENTS && record.key().startsWith(Conflict.KEY_PREFIX));
    }

    private static boolean areOne(RecordHistory one, RecordHistory other) {
        if (isKnownByItsName(one)) {
            return true;
        }
        if (!one.origin.isApartFrom(other.origin)) {
            return false;
        }
        JsonNode oneNow = withoutKey(one.fields());
        JsonNode otherNow = withoutKey(other.fields());
        JsonNode oneMade = withoutKey(one.fieldsWhenMade());
        JsonNode otherMade = withoutKey(other.fieldsWhenMade());
        if (one.section == Section.REVISIONS) {
            // An import makes a bare revision by itself, in each copy.
            return oneMade.equals(otherMade) || includes(oneNow, otherNow) || includes(otherNow, oneNow);
        }
        return oneNow.equals(otherNow)
                || (!oneNow.isEmpty() && oneNow.equals(otherMade))
                || (!otherNow.isEmpty() && otherNow.equals(oneMade))
                || (oneMade.size() >= FIELDS_THAT_SHOW_A_COMMON_SOURCE && oneMade.equals(otherMade));
    }

    private static boolean includes(JsonNode whole, JsonNode part) {
        return part.propertyStream().allMatch(field -> field.getValue().equals(whole.get(field.getKey())));
    }

    private static JsonNode withoutKey(ObjectNode fields) {
        return fields.deepCopy().without(RecordHistory.KEY);
    }
}
