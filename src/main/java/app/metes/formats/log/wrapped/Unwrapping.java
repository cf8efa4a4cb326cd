package app.metes.formats.log.wrapped;

import app.metes.formats.log.LogPart;
import app.metes.formats.log.SyslogHeader;
import app.metes.formats.spi.Sample;
import app.metes.text.Limits;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns a wrapped log's text into the bare log's. Each record keeps the number of the line on which it begins.
 *
 * @param opensJson false where a JSON object is itself the record
 * @param indented whether it is an export from CloudWatch that gives each field a line of its own
 * @param timed whether a record that does not start with a time is given its wrapper's
 */
record Unwrapping(boolean opensJson, boolean indented, boolean timed) {
    private static final int LINES_LOOKED_AT = 20;
    private static final int LOOKED_AT = 512 * 1024;
    private static final Pattern MESSAGE_FIELD = Pattern.compile("\\s++(\"message\" ?: ?\".*\"),?\\s*+");

    /** Empty where the file shows no sign of a wrapper. */
    static Optional<Unwrapping> of(Sample sample, boolean opensJson, boolean timed) {
        boolean json = opensJson && sample.syntax() == Sample.Syntax.JSON;
        boolean indented = json
                && (sample.has("logEvents", "message") || sample.has("events", "ingestionTime"))
                && sample.lines().stream().anyMatch(MESSAGE_FIELD.asMatchPredicate());
        boolean wrapped = indented
                || (json && Wrapper.HOLDERS.stream().anyMatch(sample::has))
                || sample.lines().stream().limit(LINES_LOOKED_AT).anyMatch(Wrapper::hasPrefix);
        return wrapped ? Optional.of(new Unwrapping(json, indented, timed)) : Optional.empty();
    }

    Sample apply(Sample sample) {
        return sample.derived(this, text -> {
            int end = text.length() <= LOOKED_AT ? text.length() : text.lastIndexOf('\n', LOOKED_AT) + 1;
            return unwrap(
                    text.substring(0, end == 0 ? Math.min(text.length(), Limits.LINE_BYTES) : end), () -> "", () -> "");
        });
    }

    LogPart apply(LogPart part) {
        return new LogPart(
                part.file(),
                part.firstLine(),
                unwrap(part.text(), part.before(), part.after()),
                () -> unwrap(part.before().get(), () -> "", part::text),
                () -> unwrap(part.after().get(), part::text, () -> ""));
    }

    private String unwrap(String text, Supplier<String> before, Supplier<String> after) {
        String[] lines = text.split("\n", -1);
        Map<String, Pieces> open = new HashMap<>();
        String above = before.get();
        Wrapper last = open(
                above.substring(above.lastIndexOf('\n', above.length() - 2) + 1).replace("\n", ""));
        if (last.unfinished()) {
            open.put(last.stream(), new Pieces(-1, "", new StringBuilder()));
        }
        for (int i = 0; i < lines.length; i++) {
            if (lines[i].isEmpty()) {
                continue;
            }
            Wrapper line = open(lines[i]);
            lines[i] = "";
            if (line.unfinished() || open.containsKey(line.stream())) {
                open.putIfAbsent(line.stream(), new Pieces(i, line.header(), new StringBuilder()));
                join(line, open, lines);
            } else {
                lines[i] = shown(line.header(), line.text());
            }
        }
        if (!open.isEmpty()) {
            after.get().lines().takeWhile(_ -> !open.isEmpty()).forEach(line -> join(open(line), open, lines));
            open.values().forEach(pieces -> place(pieces, lines));
        }
        return String.join("\n", lines);
    }

    /** @param line where the record began, or -1 for one that began in the part above */
    private record Pieces(int line, String header, StringBuilder text) {}

    private void join(Wrapper line, Map<String, Pieces> open, String[] lines) {
        Pieces pieces = open.get(line.stream());
        if (pieces != null) {
            pieces.text().append(line.text());
            if (!line.unfinished()) {
                open.remove(line.stream());
                place(pieces, lines);
            }
        }
    }

    private void place(Pieces pieces, String[] lines) {
        if (pieces.line() >= 0) {
            lines[pieces.line()] = shown(pieces.header(), pieces.text().toString());
        }
    }

    private Wrapper open(String line) {
        if (!indented) {
            return Wrapper.open(line, opensJson);
        }
        Matcher field = MESSAGE_FIELD.matcher(line);
        return Wrapper.open(field.matches() ? "{" + field.group(1) + "}" : "", true);
    }

    private String shown(String header, String record) {
        boolean needsHeader = header.endsWith(SyslogHeader.FROM_A_PROCESS) || !SyslogHeader.hasTime(record);
        return timed && needsHeader && !record.isEmpty() ? header + record : record;
    }
}
