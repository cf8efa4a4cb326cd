package app.metes.workbench.evidence;

import app.metes.evidence.StoredFile;
import app.metes.formats.Formats;
import app.metes.formats.log.json.JsonRecords;
import app.metes.formats.log.mapped.MappedLogFormat;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.ReadOptions;
import app.metes.model.Records;
import app.metes.model.fact.Event;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Warning;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.LogMapping;
import app.metes.model.record.Snapshot;
import app.metes.workbench.Engagement;
import app.metes.workbench.edit.EditRecords;
import java.util.List;

/** Makes events of an imported JSON-lines or CSV file that is in no known format. */
public record MapLog(Engagement engagement) {
    /** What a mapping makes of the start of a file. */
    public record Preview(List<Event> events, List<Warning> warnings) {}

    /** Empty where the file is neither JSON nor a table. */
    public List<String> columns(Evidence item) {
        return new StoredFile(engagement.file(), item).isText() ? MappedLogFormat.columns(start(item)) : List.of();
    }

    /** @throws BadInput where the mapping does not fit the file */
    public Preview preview(Evidence item, LogMapping draft, int limit) {
        Document start = start(item).with(ReadOptions.of(item.zone(), item.date(), draft));
        Reading reading = Formats.read(start, LogMapping.FORMAT);
        return new Preview(new MappedLogFormat().firstEvents(start, limit), reading.warnings());
    }

    /** Keeps the mapping and reads the item through it, as one change. */
    public Evidence apply(Evidence item, LogMapping mapping) {
        Snapshot snapshot = engagement.snapshot();
        Edit keep = Edit.put(snapshot, mapping);
        Evidence mapped = CorrectEvidence.reread(
                engagement,
                snapshot.after(List.of(keep)),
                Records.with(
                        Records.with(item, Evidence::format, LogMapping.FORMAT), Evidence::mapping, mapping.key()));
        new EditRecords(engagement)
                .run("Map the columns of " + item.name(), List.of(keep, new Edit.Update(item, mapped)));
        return mapped;
    }

    /** The first slice, or all of a file that is one JSON array. */
    private Document start(Evidence item) {
        StoredFile file = new StoredFile(engagement.file(), item);
        Document start = Document.ofDecoded(item.name(), file.slice(0).text());
        boolean whole =
                JsonRecords.parser(start.sample(), (_, _) -> (_, _) -> {}).needsWholeFile();
        return whole ? file.document(ReadOptions.NONE) : start;
    }
}
