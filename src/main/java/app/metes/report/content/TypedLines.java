package app.metes.report.content;

import app.metes.report.print.Characters;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the lines of pasted configuration, shell and diffs that Markdown would take for headings, lists, quotations or rules.
 * It puts a mark before each, so that the parser sees plain words there.
 */
final class TypedLines {
    /** No text holds it, since it is not a character. */
    private static final String MARK = "\uFFFF";

    private static final String BULLET = "(?:[-*]|\\d{1,9}[.)])";
    /** The quotation and list marks that are meant. */
    private static final Pattern OPENING =
            Pattern.compile("(?:[ \\t]*+>(?: |$)){0,12}[ \\t]*+(?:" + BULLET + "[ \\t]++)?");

    /** Whole lines: a rule or a YAML separator, a mark with nothing after it, a cron table's row, a redirection or a comparison. */
    private static final Pattern WHOLE =
            Pattern.compile("(?:[-*_=+ \\t]++|\\d++[.)])$|\\*[ \\t](?:.*[ \\t])?\\*(?:[ \\t]|$)|>(?:[>=]| ++/)");
    /** After any marks that are meant: a comment, a tag, an added line, a further mark, a label in brackets, or a compiler's underline. */
    private static final Pattern REST = Pattern.compile(
            "[#<>]|(?:\\+|" + BULLET + ")(?:[ \\t]|$)|[-*_= \\t]++$|\\[[^\\]]*+(?:]:|$)|~~~++[^\\w\\s]");

    private static final Pattern HEADING = Pattern.compile(" {0,3}#{2,6} ++[^#]*+(?:#[^# ][^#]*+)?");
    private static final Pattern FENCE = Pattern.compile("[ \\t]*+(?:```|~~~)");
    private static final Pattern ITEM = Pattern.compile(" *+" + BULLET + " ");
    private static final Pattern KEY = Pattern.compile(" *+(?:- )?[a-z][\\w./-]*+:(?: |$)");
    private static final Pattern OPEN_ENDED = Pattern.compile("(?: *+[^\\p{Lu}*#>].*)?[:{>\\[\\\\] *+$");
    private static final Pattern GOES_ON = Pattern.compile(" *+(?:- |#|---|[\\]}<])");
    private static final Pattern DIFF = Pattern.compile(" *+[-+]");
    private static final Pattern ADDED = Pattern.compile(" *+\\+ ");

    private final List<String> lines;
    private final StringBuilder out = new StringBuilder();

    private TypedLines(String source) {
        lines = source.replace(MARK, Characters.number(MARK.charAt(0))).lines().toList();
    }

    static String marked(String source) {
        return new TypedLines(source).markAll();
    }

    static boolean isMarked(String line) {
        return line.startsWith(MARK);
    }

    static String unmarked(String text) {
        return text.replace(MARK, "");
    }

    private String markAll() {
        int diffEnd = 0;
        for (int at = 0; at < lines.size(); ) {
            int end = endOfListing(at);
            if (end == at && at >= diffEnd) {
                diffEnd = at;
                while (diffEnd < lines.size() && starts(DIFF, diffEnd)) {
                    diffEnd++;
                }
                end = isDiff(lines.subList(at, diffEnd)) ? diffEnd : at;
            }
            int indent = indent(at);
            for (String line : lines.subList(at, end)) {
                write(line, Math.min(indent, line.length() - line.stripLeading().length()));
            }
            if (end == at) {
                write(lines.get(at), lookAlike(at));
            }
            at = Math.max(end, at + 1);
        }
        return out.toString();
    }

    private static boolean isDiff(List<String> stretch) {
        return stretch.stream().anyMatch(line -> ADDED.matcher(line).lookingAt());
    }

    /** Where YAML, JSON, XML or a continued command starts here, the line after its last. Otherwise this line. */
    private int endOfListing(int first) {
        int end = first + 1;
        if (isOutside(end) || isOutside(first)) {
            return first;
        }
        boolean deeper = indent(end) > indent(first);
        boolean keyFollows = starts(KEY, end) && !starts(ITEM, end);
        boolean opens = starts(ITEM, first)
                ? starts(KEY, first) && deeper && keyFollows
                : starts(KEY, first)
                        ? deeper
                                || keyFollows
                                || (starts(ITEM, end) && lines.get(first).endsWith(":"))
                        : starts(OPEN_ENDED, first) && deeper && !starts(ITEM, end);
        if (!opens) {
            return first;
        }
        while (!isOutside(end)
                && indent(end) >= indent(first)
                && (indent(end) > indent(first) || starts(KEY, end) || starts(GOES_ON, end))) {
            end++;
        }
        return end;
    }

    /** The column at which this line needs the mark, or -1. */
    private int lookAlike(int at) {
        String line = lines.get(at);
        if (line.isBlank()
                || (HEADING.matcher(line).matches()
                        && (at == 0 || !lines.get(at - 1).startsWith("# ")))) {
            return -1;
        }
        if (WHOLE.matcher(line.stripLeading()).lookingAt()) {
            return indent(at);
        }
        Matcher opening = OPENING.matcher(line);
        int start = opening.lookingAt() ? opening.end() : 0;
        return REST.matcher(line.substring(start)).lookingAt() ? start : -1;
    }

    private void write(String line, int markAt) {
        int start = out.length();
        out.append(line).append('\n');
        if (markAt >= 0) {
            out.insert(start + markAt, MARK);
        }
    }

    private boolean isOutside(int at) {
        return at >= lines.size() || lines.get(at).isBlank() || starts(FENCE, at);
    }

    private boolean starts(Pattern pattern, int at) {
        return pattern.matcher(lines.get(at)).lookingAt();
    }

    private int indent(int at) {
        return lines.get(at).length() - lines.get(at).stripLeading().length();
    }
}
