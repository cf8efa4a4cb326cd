package app.metes.formats.log;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.formats.spi.Sample;
import app.metes.model.fact.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A format whose files may be of any length, and are read part by part. */
public abstract class LogFormat extends Format {
    protected LogFormat(FormatDescriptor descriptor) {
        super(descriptor);
    }

    /** @param start the beginning of the file, for its header or layout */
    public abstract LogParser open(Sample start, ReadOptions options);

    /** Whether its records carry no time of their own, so that a wrapper's must stand before them. */
    public boolean takesTimeFromHeader() {
        return false;
    }

    /** Notes that merely quote a record are no log: a fair share of a text's lines must be the log's own. */
    protected static boolean fillsLines(Sample sample, Predicate<String> isOwn) {
        long own = sample.syntax() == Sample.Syntax.TEXT
                ? sample.lines().stream().filter(isOwn).count()
                : 0;
        return own > 0 && own * 3 >= sample.lines().size() - 1;
    }

    /** A glimpse of a log from its start alone. */
    public final List<Event> firstEvents(Document start, int limit) {
        List<Event> events = new ArrayList<>();
        LogTally tally = new LogTally(event -> {
            if (events.size() < limit) {
                events.add(event);
            }
        });
        open(start.sample(), start.options()).parse(LogPart.whole(start.name(), start.transcript()), tally);
        return events;
    }

    @Override
    public final void read(Document document, ReadingBuilder reading) {
        LogTally tally = LogTally.withoutEvents();
        open(document.sample(), document.options()).parse(LogPart.whole(document.name(), document.transcript()), tally);
        tally.report(this, document.name(), reading);
    }
}
