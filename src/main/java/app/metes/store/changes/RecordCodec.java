package app.metes.store.changes;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Comment;
import app.metes.model.record.ControlReview;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Frame;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Keyed;
import app.metes.model.record.Policy;
import app.metes.model.record.Section;
import app.metes.model.record.ThreatModel;
import app.metes.plan.Json;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.POJONode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Between a record and its fields in the log. It goes by the record's components, so a new field needs nothing here. */
final class RecordCodec {
    private RecordCodec() {}

    /**
     * The fields that hold something.
     *
     * @param ids the id of the record with a key, or null where the key stays as written
     */
    static ObjectNode fields(Entry entry, Function<Key, @Nullable String> ids) {
        ObjectNode tree = Writing.MAPPER.valueToTree(entry);
        if (entry instanceof Keyed keyed) {
            tree.put(RecordHistory.KEY, keyed.label());
        }
        JsonNode linked = Values.mapLeaves(tree, leaf -> {
            if (leaf instanceof POJONode embedded && embedded.getPojo() instanceof Key key) {
                String id = ids.apply(key);
                return id == null ? TextNode.valueOf(key.text()) : Values.reference(id);
            }
            // A number must equal itself as it is read back.
            return leaf.isNumber() ? Values.tryParse(leaf.asText()).orElse(leaf) : leaf;
        });
        JsonNode blank = Writing.BLANKS.get(entry.getClass());
        ObjectNode fields = Values.object();
        for (Map.Entry<String, JsonNode> field : linked.properties()) {
            if (!field.getValue().equals(blank.get(field.getKey()))) {
                fields.set(field.getKey(), field.getValue());
            }
        }
        return fields;
    }

    /** Passes over any field that this release cannot read. Empty where the record cannot stand without it. */
    static Optional<Entry> entry(Section section, JsonNode fields) {
        return read(section, fields)
                .or(() -> read(section, readable(section, fields)))
                .filter(RecordCodec::isWhole);
    }

    private static Optional<Entry> read(Section section, JsonNode fields) {
        return Values.tryRead(fields, section.type()).map(Entry.class::cast);
    }

    private static JsonNode readable(Section section, JsonNode fields) {
        ObjectNode kept = Values.object();
        for (Map.Entry<String, JsonNode> field : fields.properties()) {
            if (read(section, Values.object().set(field.getKey(), field.getValue()))
                    .isPresent()) {
                kept.set(field.getKey(), field.getValue());
            }
        }
        return kept;
    }

    private static boolean isWhole(Entry entry) {
        Stream<Object> required = switch (entry) {
            case Evidence item -> Stream.of(item.name(), item.sha256(), item.format(), item.revision(), item.source());
            case Comment comment ->
                Stream.of(comment.key(), comment.about(), comment.seen(), comment.by(), comment.at());
            case Keyed keyed -> Stream.of(keyed.key());
            case InterfaceNote note -> Stream.of(note.key());
            case ControlReview review -> Stream.of(review.key());
            case Frame _, ThreatModel _, Policy _ -> Stream.empty();
        };
        return required.allMatch(Objects::nonNull);
    }

    /** Set up only when something is written. */
    private static final class Writing {
        static final ObjectMapper MAPPER =
                Json.MAPPER.copy().registerModule(new SimpleModule().addSerializer(Key.class, new KeyKeeper()));
        static final ClassValue<JsonNode> BLANKS = new ClassValue<>() {
            @Override
            protected JsonNode computeValue(Class<?> type) {
                return Values.tryParse(Json.compact(Records.blank(type))).orElseThrow();
            }
        };
    }

    /** Leaves each key in the tree as an object, so that it can be told from other text. */
    private static final class KeyKeeper extends JsonSerializer<Key> {
        @Override
        public void serialize(Key key, JsonGenerator out, SerializerProvider provider) throws IOException {
            out.writeEmbeddedObject(key);
        }
    }
}
