package app.metes.formats.log.json;

import app.metes.formats.log.LogFormat;
import app.metes.formats.log.LogParser;
import app.metes.formats.log.LogTally;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.spi.Sample;
import app.metes.text.Node;
import app.metes.text.Times;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What the JSON logs share. */
abstract class JsonLogFormat extends LogFormat {
    static final String FOREIGN = "This record is not of the log's kind, and was left out.";

    JsonLogFormat(FormatDescriptor descriptor) {
        super(descriptor);
    }

    abstract JsonRecords.Sink sink(Times times, LogTally tally);

    @Override
    public final LogParser open(Sample start, ReadOptions options) {
        return JsonRecords.parser(start, (_, tally) -> sink(options.times(), tally));
    }

    /** The first of these that is present, or null with a warning. */
    static @Nullable Instant time(Node record, Times times, LogTally tally, Node... candidates) {
        for (Node candidate : candidates) {
            String written = candidate.text();
            if (written != null) {
                return tally.time(times.parse(written), record.line());
            }
        }
        tally.timeless(record.line(), "Collect the log with its times.");
        return null;
    }
}
