package app.metes.formats.log.json;

import app.metes.formats.log.LogParser;
import app.metes.formats.log.LogPart;
import app.metes.formats.log.LogTally;
import app.metes.formats.log.SyslogHeader;
import app.metes.formats.spi.Document;
import app.metes.formats.spi.Sample;
import app.metes.model.BadInput;
import app.metes.text.Node;
import app.metes.text.Prompts;
import app.metes.text.Trees;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** Finds the JSON objects of a log. A damaged one is counted and passed over, and spoils no other. */
public final class JsonRecords {
    private static final int LONGEST_PREFIX = 200;

    /** Is given each record of one part. */
    public interface Sink {
        /** @param prefix what stands before it on its line, such as a time */
        void record(Node record, String prefix);

        /** A chance to read one line's text without building a tree. */
        default boolean readQuickly(String json, long line) {
            return false;
        }

        /** The fields of a record that are used, so that the others cost less; empty for all. */
        default Set<String> fields() {
            return Set.of();
        }

        /** False stops the reading of the part. */
        default boolean wantsMore() {
            return true;
        }

        /** @param below the text that follows this part, for records that are answered there */
        default void finish(LogPart below) {}
    }

    private final LogPart part;
    private final LogTally tally;
    private final Sink sink;

    private JsonRecords(LogPart part, LogTally tally, Sink sink) {
        this.part = part;
        this.tally = tally;
        this.sink = sink;
    }

    /** @param sinks makes one for each part */
    public static LogParser parser(Sample start, BiFunction<LogPart, LogTally, Sink> sinks) {
        boolean oneDocument = isOneDocument(start);
        return new LogParser() {
            @Override
            public void parse(LogPart part, LogTally tally) {
                Sink sink = sinks.apply(part, tally);
                if (oneDocument) {
                    Document.ofDecoded(part.file(), part.text()).json().stream()
                            .flatMap(value -> value.itemsOrSelf().stream())
                            .forEach(record -> sink.record(record, ""));
                    sink.finish(LogPart.whole(part.file(), ""));
                } else {
                    read(part, tally, sink);
                }
            }

            @Override
            public boolean needsWholeFile() {
                return oneDocument;
            }
        };
    }

    public static void read(LogPart part, LogTally tally, Sink sink) {
        new JsonRecords(part, tally, sink).read();
    }

    /** Whether some of the first lines hold, after any prefix, an object with all of these names. */
    static boolean inLines(Sample sample, String... names) {
        long records = sample.syntax() != Sample.Syntax.TEXT
                ? 0
                : sample.lines().stream()
                        .filter(line -> opening(line, 0, line.length()) >= 0
                                && Arrays.stream(names).allMatch(name -> line.contains('"' + name + '"')))
                        .count();
        long others = sample.lines().stream()
                .filter(line -> !SyslogHeader.isBareTime(line))
                .count();
        return records > 0 && records * 4 >= Math.min(others, 100);
    }

    private static boolean isOneDocument(Sample start) {
        if (start.syntax() != Sample.Syntax.JSON) {
            return false;
        }
        String text = start.text();
        int first = nextRecord(text, start.bodyStart());
        return first == text.length()
                || !text.substring(start.bodyStart(), first).isBlank()
                || text.charAt(first) != '{'
                || nextRecord(text, lineEnd(text, first) + 1) == text.length();
    }

    private void read() {
        String text = part.text();
        int start = nextRecord(text, 0);
        String above = start == 0 ? "" : part.before().get();
        boolean readFromAbove = runsOn(above);
        long line = LogPart.forEachLine(
                text.substring(0, start), part.firstLine(), readFromAbove ? (_, _, _) -> {} : tally::skip);
        while (start < text.length() && sink.wantsMore()) {
            int firstEnd = lineEnd(text, start);
            int end = nextRecord(text, firstEnd + 1);
            String extent = text.substring(start, end);
            long lines = end <= firstEnd + 1 ? 1 : extent.lines().count();
            if (end == text.length() && extent.endsWith("\n") && !isWhole(text, start)) {
                String below = part.after().get();
                extent += below.substring(0, nextRecord(below, 0));
            }
            readOne(extent, line);
            line += lines;
            start = end;
        }
        sink.finish(new LogPart(part.file(), line, "", () -> text, part.after()));
    }

    /** @param extent from a record's first line up to the next record's */
    private void readOne(String extent, long line) {
        int firstEnd = lineEnd(extent, 0);
        int open = Math.max(0, opening(extent, 0, firstEnd));
        boolean pretty =
                extent.substring(open + 1, Math.min(firstEnd, open + 3)).isBlank()
                        || extent.startsWith("\n ", firstEnd)
                        || extent.startsWith("\n\t", firstEnd);
        int close = pretty ? extent.indexOf("\n}") : -1;
        int end = close >= 0 ? lineEnd(extent, close + 1) : firstEnd;
        String json = extent.substring(open, end);
        tally.begin();
        if (!sink.readQuickly(json, line)) {
            List<Node> records;
            try {
                records = Trees.json(json, part.file(), (int) Math.min(line, Integer.MAX_VALUE / 2), sink.fields());
            } catch (BadInput _) {
                if (!extent.endsWith("\n") || (pretty && close < 0)) {
                    tally.cutOff(line);
                } else {
                    tally.skip(line, "This record is not valid JSON, or is past a limit, and was left out.");
                }
                if (pretty && close < 0) {
                    return;
                }
                records = List.of();
            }
            records.forEach(record -> sink.record(record, extent.substring(0, open)));
        }
        if (end + 1 < extent.length()) {
            LogPart.forEachLine(extent.substring(end + 1), line + json.lines().count(), tally::skip);
        }
    }

    /** Whether the text's last record takes the lines below the text with it. */
    private static boolean runsOn(String text) {
        int last = -1;
        for (int at = nextRecord(text, 0); at < text.length(); at = nextRecord(text, lineEnd(text, at) + 1)) {
            last = at;
        }
        return last >= 0 && !isWhole(text, last);
    }

    /** Whether the record that starts here is closed on the text's last line, so that the next part need not be unpacked. */
    private static boolean isWhole(String text, int start) {
        return text.endsWith("}\n") && lineEnd(text, start) == text.length() - 1;
    }

    /** The start of the next line that opens a record, or the end of the text. */
    private static int nextRecord(String text, int from) {
        int start = from;
        while (start < text.length() && text.charAt(start) != '{') {
            int end = lineEnd(text, start);
            if (opening(text, start, end) >= 0) {
                break;
            }
            start = end + 1;
        }
        return Math.min(start, text.length());
    }

    /** Where this line's object begins, or -1. An indented line lies inside a record. */
    private static int opening(String text, int start, int end) {
        if (start == end || Character.isWhitespace(text.charAt(start)) || text.charAt(start) == '"') {
            return -1;
        }
        if (text.charAt(start) == '{') {
            return start;
        }
        int at = text.indexOf(" {\"", start, Math.min(end, start + LONGEST_PREFIX));
        return at < 0 || Prompts.isPrompt(text.substring(start, at)) ? -1 : at + 1;
    }

    private static int lineEnd(String text, int from) {
        int end = text.indexOf('\n', from);
        return end < 0 ? text.length() : end;
    }
}
