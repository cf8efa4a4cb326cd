package app.metes.formats.log.json;

import app.metes.formats.log.LogTally;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.fact.Place;
import app.metes.text.Node;
import app.metes.text.Times;
import java.util.stream.Stream;

/** Falco's JSON alerts. Most carry no result, and then show neither denial nor success. */
public final class FalcoFormat extends JsonLogFormat {
    public FalcoFormat() {
        super(FormatDescriptor.of("falco", "Falco log")
                .about(
                        "`falco -o json_output=true`",
                        "Alerts, with their call, path or address, result, container and pod.")
                .by(sample -> sample.isJson() && sample.has("output_fields"))
                .by(sample -> sample.isJson() && sample.has("priority") && sample.has("rule") && sample.has("output"))
                .by(sample -> JsonRecords.inLines(sample, "priority", "rule", "output")));
    }

    @Override
    JsonRecords.Sink sink(Times times, LogTally tally) {
        return new JsonRecords.Sink() {
            @Override
            public void record(Node record, String prefix) {
                FalcoAlert alert = new FalcoAlert();
                Stream.of(record, record.get("output_fields"))
                        .flatMap(holder -> holder.fields().entrySet().stream())
                        .filter(field -> field.getValue().text() != null)
                        .forEach(field -> alert.set(
                                FalcoAlert.partNamed(field.getKey()),
                                field.getValue().textOr("")));
                alert.report(record.place(), times, tally);
            }

            @Override
            public boolean readQuickly(String json, long line) {
                FalcoAlert alert = FalcoLine.read(json, tally.wantsEvents());
                if (alert != null) {
                    alert.report(Place.atLine(line), times, tally);
                }
                return alert != null;
            }
        };
    }
}
