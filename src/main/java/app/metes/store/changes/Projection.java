package app.metes.store.changes;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Purge;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The log as records: the snapshot, and the way back from each of its labels to a hidden id. */
public final class Projection {
    private final RecordLabels labels;
    private final Map<Subject, RecordHistory> histories = new HashMap<>();
    private final Map<String, Decoded> decoded = new HashMap<>();
    private final Map<Key, Conflict> conflicts = new LinkedHashMap<>();
    private final Snapshot snapshot;

    private record Decoded(JsonNode shown, Entry entry, Subject subject) {}

    public Projection(ChangeLog log) {
        this(log, Map.of());
    }

    private Projection(ChangeLog log, Map<String, Decoded> earlier) {
        labels = new RecordLabels(log);
        List<Entry> entries = new ArrayList<>();

        for (RecordHistory record : log.records()) {
            Decoded now = record.exists() ? decode(record, earlier.get(record.id)) : null;
            if (now == null || histories.putIfAbsent(now.subject(), record) != null) {
                continue;
            }
            decoded.put(record.id, now);
            entries.add(now.entry() instanceof Evidence item ? markedIfPurged(item, log) : now.entry());
            for (Conflict conflict : Conflict.in(record)) {
                conflicts.put(conflict.key(), conflict);
                if (!labels.ids().containsKey(conflict.key())) {
                    entries.add(conflict.asDisagreement(now.entry(), labels));
                }
            }
        }
        snapshot = Snapshot.of(entries);
    }

    /** The projection of a later state of the log, which decodes only the records that differ. */
    public Projection next(ChangeLog log) {
        return new Projection(log, decoded);
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    /** The open disagreements that hold conflicting edits. */
    public List<Disagreement> openConflicts() {
        return conflicts.keySet().stream()
                .flatMap(key -> snapshot.find(Disagreement.class, key).stream())
                .filter(Disagreement::open)
                .toList();
    }

    /** The items in the records, then those that were removed from them. */
    public List<Evidence> evidenceEverAdded(ChangeLog log) {
        Stream<Evidence> removed = log.records(Section.EVIDENCE)
                .filter(record -> !record.exists())
                .flatMap(record -> entryOf(record).stream())
                .map(entry -> markedIfPurged((Evidence) entry, log));
        return Stream.concat(snapshot.evidence().stream(), removed).toList();
    }

    RecordLabels labels() {
        return labels;
    }

    Map<Subject, RecordHistory> histories() {
        return histories;
    }

    Map<Key, Conflict> conflicts() {
        return conflicts;
    }

    /** The record as it is, or as it was when it was removed. */
    Optional<Entry> entryOf(RecordHistory record) {
        return Optional.ofNullable(decode(record, decoded.get(record.id))).map(Decoded::entry);
    }

    private @Nullable Decoded decode(RecordHistory record, @Nullable Decoded earlier) {
        ObjectNode shown = (ObjectNode) labels.shown(record.fields());
        if (record.isKeyed() && shown.has(RecordHistory.KEY)) {
            shown.put(RecordHistory.KEY, labels.keyOf(record.id));
        }
        if (earlier != null && earlier.shown().equals(shown)) {
            return earlier;
        }
        return RecordCodec.entry(record.section, shown)
                .map(entry -> new Decoded(shown, entry, Subject.of(entry)))
                .orElse(null);
    }

    /** A purge concerns bytes, so it also reaches an item that was removed, or that another copy made from them. */
    private static Evidence markedIfPurged(Evidence item, ChangeLog log) {
        Position position = log.purges().get(item.sha256());
        if (position == null || item.purged() != null) {
            return item;
        }
        Change change = position.change;
        Purge purge = Records.with(
                Records.blank(Purge.class), Purge::by, change.header().author());
        purge = Records.with(purge, Purge::at, change.header().at());
        return Records.with(item, Evidence::purged, Records.with(purge, Purge::reason, log.summaryOf(change)));
    }
}
