package app.metes.store.changes;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;

/**
 * What a field holds after some writes.
 *
 * @param rivals the writes that conflict, of which the last is shown; empty where there is no conflict
 */
record FieldValue(JsonNode value, List<Write> rivals) {
    private static final FieldValue UNSET = new FieldValue(Values.NONE, List.of());

    /** @param writes in the log's order */
    static FieldValue after(List<Write> writes) {
        if (writes.isEmpty()) {
            return UNSET;
        }
        List<Write> latest = latest(writes);
        if (latest.size() > 1) {
            latest = withoutOvertaken(latest, writes);
        }
        return latest.size() == 1
                ? new FieldValue(latest.getFirst().value(), latest.getFirst().rivals())
                : combine(latest, commonStart(latest, writes));
    }

    /** What the field held when that change was made. */
    static FieldValue before(Position position, List<Write> writes) {
        return after(writes.stream()
                .filter(write -> write.position().precedes(position))
                .toList());
    }

    /** The writes that no other has replaced. */
    static List<Write> latest(List<Write> writes) {
        List<Write> latest = new ArrayList<>(1);
        for (Write write : writes.reversed()) {
            if (latest.isEmpty() || latest.stream().noneMatch(write::precedes)) {
                latest.addFirst(write);
            }
        }
        return latest;
    }

    /** Where both copies wrote the same value and one then moved on, there is nothing to disagree about. */
    private static List<Write> withoutOvertaken(List<Write> latest, List<Write> writes) {
        List<Write> standing = latest.stream()
                .filter(write -> writes.stream()
                        .noneMatch(same -> same.position().isApartFrom(write.position())
                                && same.value().equals(write.value())
                                && latest.stream().anyMatch(same::precedes)))
                .toList();
        return standing.isEmpty() ? latest : standing;
    }

    private static JsonNode commonStart(List<Write> latest, List<Write> writes) {
        List<Write> common = writes.stream()
                .filter(write -> latest.stream().allMatch(write::precedes))
                .toList();
        if (!common.isEmpty()) {
            return after(common).value();
        }
        List<Write> first = new ArrayList<>();
        for (Write write : writes) {
            if (first.stream().noneMatch(earlier -> earlier.precedes(write))) {
                first.add(write);
            }
        }
        boolean startedAlike =
                first.size() > 1 && first.stream().map(Write::value).distinct().count() == 1;
        return startedAlike ? first.getFirst().value() : Values.NONE;
    }

    private static FieldValue combine(List<Write> latest, JsonNode start) {
        ThreeWay merge = new ThreeWay();
        JsonNode value = start;
        for (Write write : latest) {
            value = merge.of(start, value, write.value());
        }
        return new FieldValue(value, merge.clashed() ? latest : List.of());
    }
}
