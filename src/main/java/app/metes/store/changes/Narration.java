package app.metes.store.changes;

import app.metes.model.NaturalOrder;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Entry;
import app.metes.model.record.Section;
import app.metes.store.changes.HistoryItem.FieldChange;
import app.metes.store.changes.HistoryItem.RecordChange;
import app.metes.store.changes.HistoryItem.Verb;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the log as history, the latest change first. */
public record Narration(ChangeLog log, Projection now) {
    /** @param about one record, or null for all */
    public List<HistoryItem> latest(@Nullable Subject about, int limit) {
        RecordHistory only = about == null ? null : find(about);
        if (about != null && only == null) {
            return List.of();
        }
        return log.ancestry().inOrder().reversed().stream()
                .filter(position -> only == null || recordsOf(position).anyMatch(record -> record == only))
                .limit(limit)
                .map(position -> tell(position, only == null ? recordsOf(position) : Stream.of(only)))
                .toList();
    }

    /** The changes with these ids. */
    public List<HistoryItem> of(Predicate<String> ids) {
        return log.ancestry().inOrder().reversed().stream()
                .filter(position -> ids.test(position.change.id()))
                .map(position -> tell(position, recordsOf(position)))
                .toList();
    }

    /** A removed record keeps its history, under its last label. */
    private @Nullable RecordHistory find(Subject about) {
        RecordHistory live = now.histories().get(about);
        return live != null
                ? live
                : log.records(about.section())
                        .filter(record -> now.entryOf(record)
                                .filter(entry -> entry.label().equals(about.label()))
                                .isPresent())
                        .reduce((_, later) -> later)
                        .orElse(null);
    }

    private Stream<RecordHistory> recordsOf(Position position) {
        Position target = log.ancestry().of(position.change.header().target());
        return (target == null ? position : target)
                .change.header().writes().keySet().stream()
                        .map(log::record)
                        .filter(Objects::nonNull)
                        .distinct();
    }

    private HistoryItem tell(Position position, Stream<RecordHistory> records) {
        Change change = position.change;
        List<RecordChange> told = records.flatMap(
                        record -> now.entryOf(record).map(entry -> tell(position, record, entry)).stream())
                .filter(what -> what.verb() != Verb.CHANGED || !what.fields().isEmpty())
                .sorted(Comparator.comparing(RecordChange::section)
                        .thenComparing(RecordChange::name, NaturalOrder::compare))
                .toList();
        ChangeHeader header = change.header();
        return new HistoryItem(change.id(), header.at(), header.author(), header.kind(), log.summaryOf(change), told);
    }

    private RecordChange tell(Position position, RecordHistory record, Entry entry) {
        Verb verb = Verb.CHANGED;
        List<FieldChange> fields = new ArrayList<>();
        for (Map.Entry<String, List<Write>> field : record.writes().entrySet()) {
            for (Write write : field.getValue()) {
                if (write.position() != position) {
                    continue;
                }
                if (field.getKey().equals(RecordHistory.EXISTS)) {
                    boolean first = field.getValue().stream().noneMatch(other -> other.precedes(write));
                    verb = !write.value().asBoolean() ? Verb.REMOVED : first ? Verb.ADDED : Verb.RESTORED;
                } else if (!RecordHistory.isBookkeeping(field.getKey()) && isForReading(record, field.getKey())) {
                    JsonNode before =
                            FieldValue.before(position, field.getValue()).value();
                    fields.add(
                            new FieldChange(ChangeWording.field(field.getKey()), words(before), words(write.value())));
                }
            }
        }
        return new RecordChange(record.section, entry.label(), ChangeWording.name(entry), verb, fields);
    }

    private @Nullable String words(JsonNode value) {
        return value.isNull() ? null : ChangeWording.value(now.labels().shown(value));
    }

    /** Signatures and digests mean nothing to a reader. */
    private static boolean isForReading(RecordHistory record, String field) {
        return record.section == Section.COMMENTS ? !field.equals("seen") : Section.REPORTED.contains(record.section);
    }
}
