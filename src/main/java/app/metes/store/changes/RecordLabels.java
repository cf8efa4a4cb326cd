package app.metes.store.changes;

import app.metes.model.Key;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The key by which each record is shown. Where several claim one key, the earliest keeps it and the others are numbered. */
final class RecordLabels {
    private final Map<String, String> keys = new HashMap<>();
    private final Map<Key, String> ids = new HashMap<>();

    RecordLabels(ChangeLog log) {
        List<RecordHistory> displaced = new ArrayList<>();
        for (RecordHistory record : log.records()) {
            if (record.isKeyed() && !record.key().isEmpty()) {
                keys.put(record.id, record.key());
                if (record.exists() && ids.putIfAbsent(Key.of(record.key()), record.id) != null) {
                    displaced.add(record);
                }
            }
        }
        for (RecordHistory record : displaced) {
            int number = 2;
            while (ids.putIfAbsent(Key.of(record.key() + "-" + number), record.id) != null) {
                number++;
            }
            keys.put(record.id, record.key() + "-" + number);
        }
    }

    String keyOf(String id) {
        String key = keys.get(id);
        return key == null ? "lost-" + id.substring(Math.max(0, id.length() - 6)) : key;
    }

    /** Of the records that exist. */
    Map<Key, String> ids() {
        return ids;
    }

    /** The value with keys in place of references. */
    JsonNode shown(JsonNode value) {
        return Values.mapReferences(value, id -> TextNode.valueOf(keyOf(id)));
    }
}
