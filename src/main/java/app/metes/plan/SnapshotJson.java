package app.metes.plan;

import app.metes.model.record.Entry;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A snapshot as one JSON object with a member for each section. */
final class SnapshotJson {
    private SnapshotJson() {}

    static final class Writer extends JsonSerializer<Snapshot> {
        @Override
        public void serialize(Snapshot snapshot, JsonGenerator out, SerializerProvider provider) throws IOException {
            out.writeStartObject();
            for (Section section : Section.REPORTED) {
                List<? extends Entry> entries = snapshot.all(section.type());
                provider.defaultSerializeField(section.id(), section.isSingle() ? entries.getFirst() : entries, out);
            }
            out.writeEndObject();
        }
    }

    static final class Reader extends JsonDeserializer<Snapshot> {
        @Override
        public Snapshot deserialize(JsonParser in, DeserializationContext context) throws IOException {
            JsonNode root = context.readTree(in);
            List<Entry> entries = new ArrayList<>();
            for (Section section : Section.REPORTED) {
                JsonNode member = root.path(section.id());
                for (JsonNode entry : member.isObject() ? List.of(member) : member) {
                    entries.add(context.readTreeAsValue(entry, section.type()));
                }
            }
            return Snapshot.of(entries);
        }
    }
}
