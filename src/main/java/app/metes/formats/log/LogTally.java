package app.metes.formats.log;

import app.metes.formats.spi.Format;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.formats.spi.UnreadLines;
import app.metes.model.BadInput;
import app.metes.model.Remedy;
import app.metes.model.fact.Action;
import app.metes.model.fact.Event;
import app.metes.model.fact.Place;
import app.metes.model.fact.Span;
import app.metes.model.fact.Warning;
import app.metes.text.Prompts;
import app.metes.text.Times;
import java.time.Instant;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes what a parser finds in one part of a log. It passes events on, and keeps only counts and one note of a kind. */
public final class LogTally {
    private static final Consumer<Event> UNWANTED = _ -> {};
    private static final int TITLE_LINES = 8;
    private static final String NOT_UNDERSTOOD = "This line was not understood.";
    private static final Pattern TITLE = Pattern.compile("#.*+|[-=*\\s]++|\\p{L}[^{}\"=]*+");
    private static final Pattern SEPARATOR = Pattern.compile("-{3,}+\\s*+|-- .*+");

    private record Note(
            long line,
            String text,
            long count,
            boolean skipped,
            @Nullable Remedy remedy) {}

    private final Consumer<Event> events;
    private final Map<Object, Note> notes = new LinkedHashMap<>();
    private final Set<Action> actions = EnumSet.noneOf(Action.class);
    private final UnreadLines unread = new UnreadLines();
    private long records;
    private boolean begun;
    private @Nullable Instant from;
    private @Nullable Instant until;

    public LogTally(Consumer<Event> events) {
        this.events = events;
    }

    /** For a pass that needs only counts, times, operations and warnings. */
    public static LogTally withoutEvents() {
        return new LogTally(UNWANTED);
    }

    /** Where false, a parser may leave out who acted. */
    public boolean wantsEvents() {
        return events != UNWANTED;
    }

    /** Counts one record, which may yield any number of events. */
    public void record(@Nullable Span time) {
        records++;
        cover(time);
    }

    public void event(Event event) {
        actions.add(event.action());
        cover(event.time());
        events.accept(event);
    }

    /** Counts a record that is one event. */
    public void recordOf(Event event) {
        records++;
        event(event);
    }

    /** For a parser that counts its records late: from here on, no line is a title. */
    public void begin() {
        begun = true;
    }

    /** The instant, or null with a warning that names what is lacking. */
    public @Nullable Instant time(Times.Result time, long line) {
        Times.Lack lack = time.lack();
        if (lack != null) {
            String text = notes.containsKey(lack)
                    ? ""
                    : "This record has no certain time, so it matches no attempt. " + time.problem();
            note(lack, new Note(line, text, 1, false, time.remedy()));
        }
        return time.instant();
    }

    /** Notes a record that gives no time at all. */
    public void timeless(long line, String cure) {
        warn(line, "This record has no time, so it matches no attempt. " + cure);
    }

    public void dropped(long line) {
        warn(line, "The log says that records were dropped. Its silence proves nothing.");
    }

    /** The text must be one of a fixed few, since each is kept. */
    public void warn(long line, String text) {
        note(text, new Note(line, text, 1, false, null));
    }

    /** Passes over a line that is no record. Prompts, separators and a title are not counted. */
    public void skip(String line, long number, boolean unended) {
        boolean title = number <= TITLE_LINES
                && records == 0
                && !begun
                && TITLE.matcher(line).matches();
        if (title || SEPARATOR.matcher(line).matches() || Prompts.isPrompt(line)) {
            return;
        }
        if (unended) {
            cutOff(number);
        } else {
            skip(number, NOT_UNDERSTOOD);
        }
    }

    public void skip(long line, String why) {
        unread.add(Place.atLine(line));
        note(why, new Note(line, why, 1, true, null));
    }

    public void cutOff(long line) {
        skip(line, "The log is cut off in this record, which was left out.");
    }

    /** Adds the part that follows. */
    public void add(LogTally next) {
        records += next.records;
        actions.addAll(next.actions);
        cover(next.span());
        next.notes.forEach(this::note);
        next.unread.runs().forEach(unread::add);
    }

    public @Nullable Span span() {
        return from == null || until == null ? null : new Span(from, until);
    }

    /** Reports the records, their operations and their times, and no warning. */
    public void count(ReadingBuilder reading) {
        reading.records(records);
        reading.events(actions, span());
    }

    /** @throws BadInput where not one record could be read */
    public void report(Format format, String file, ReadingBuilder reading) {
        List<Note> inOrder = notes.values().stream()
                .sorted(Comparator.comparingLong(Note::line))
                .toList();
        if (records == 0) {
            inOrder.stream().filter(Note::skipped).findFirst().ifPresent(note -> {
                throw BadInput.at(
                                file,
                                note.line(),
                                "no record of this " + format.title() + " can be read. " + note.text()
                                        + " Collect it again.")
                        .with(Remedy.KEEP_UNREAD);
            });
        }
        if (records == 0) {
            reading.warn(Place.WHOLE_FILE, "It holds no record of a kind that Metes uses, such as a tool call.");
        }
        count(reading);
        unread.runs().forEach(reading::unread);
        for (Note note : inOrder) {
            String text = note.text() + (note.count() > 1 ? " (" + note.count() + " times in all.)" : "");
            reading.skip(
                    new Warning(Place.atLine(note.line()), text, note.remedy()), note.skipped() ? note.count() : 0);
        }
    }

    private void note(Object kind, Note note) {
        notes.merge(
                kind,
                note,
                (first, next) -> new Note(
                        Math.min(first.line(), next.line()),
                        first.text(),
                        first.count() + next.count(),
                        first.skipped(),
                        first.remedy()));
    }

    private void cover(@Nullable Span time) {
        if (time != null) {
            from = from == null || time.from().isBefore(from) ? time.from() : from;
            until = until == null || time.until().isAfter(until) ? time.until() : until;
        }
    }
}
