package app.metes.formats.log.json;

import app.metes.formats.Sample;
import app.metes.formats.Times;
import app.metes.formats.log.Tally;
import app.metes.model.fact.Place;
import app.metes.text.Node;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Falco's JSON alerts. Most carry no result, and then show neither denial nor success. */
public final class FalcoFormat extends JsonLogFormat {
    private static final JsonFactory JSON = new JsonFactory();

    public FalcoFormat() {
        super("falco", "Falco log");
    }

    @Override
    public boolean recognises(Sample sample) {
        if (!isJson(sample)) {
            return JsonRecords.inLines(sample, "priority", "rule", "output");
        }
        return sample.has("output_fields") || (sample.has("priority") && sample.has("rule") && sample.has("output"));
    }

    @Override
    JsonRecords.Sink sink(Times times, Tally tally) {
        return new JsonRecords.Sink() {
            @Override
            public void record(Node record, String prefix) {
                FalcoAlert alert = new FalcoAlert();
                Stream.of(record, record.get("output_fields"))
                        .flatMap(holder -> holder.fields().entrySet().stream())
                        .filter(field -> field.getValue().text() != null)
                        .forEach(field ->
                                alert.set(field.getKey(), field.getValue().textOr("")));
                alert.report(record.place(), times, tally);
            }

            @Override
            public boolean readQuickly(String json, long line) {
                FalcoAlert alert = json.indexOf('\n') < 0 ? scan(json) : null;
                if (alert != null) {
                    alert.report(Place.atLine(line), times, tally);
                }
                return alert != null;
            }
        };
    }

    /** Null for anything but one whole object, which the slower way then explains. */
    private static @Nullable FalcoAlert scan(String json) {
        try (JsonParser parser = JSON.createParser(json)) {
            FalcoAlert alert = new FalcoAlert();
            parser.nextToken();
            fields(parser, alert, true);
            return parser.nextToken() == null ? alert : null;
        } catch (IOException _) {
            return null;
        }
    }

    private static void fields(JsonParser parser, FalcoAlert alert, boolean top) throws IOException {
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            JsonToken value = parser.nextToken();
            if (value == JsonToken.START_OBJECT && top && name.equals("output_fields")) {
                fields(parser, alert, false);
            } else if (value.isStructStart()) {
                parser.skipChildren();
            } else if (value != JsonToken.VALUE_NULL && FalcoAlert.uses(name)) {
                alert.set(name, parser.getText());
            }
        }
    }
}
