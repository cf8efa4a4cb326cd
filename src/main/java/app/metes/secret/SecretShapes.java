package app.metes.secret;

import app.metes.text.Shipped;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The table of secrets that are known by their look, or by the command that they stand in. It is {@code shapes.tsv}. */
final class SecretShapes {
    /** What stands between an option and its value in a shell, a JSON or YAML list, and an audit record. */
    static final String GAP =
            "(?:[ \\t]++(?:\\\\\\r?\\n\\s*+)?+|=|\\\\*+[\"']\\s*+,\\s*+|\" a\\d++=|[\"']?\\r?\\n\\s*+- "
                    + "|,\\s*+(?=[\"']|[^\\s,\\]]{1,400}+\\s*+[,\\]]))";

    private static final String USER = "\\\\*+[\"']?+[\\w@.$\\\\-]{0,100}+";
    private static final String PORT = "[\\d.:,-]++(?:/tcp|/udp)?+(?![^\\s\"'\\\\])";
    private static final int LONGEST = 16_100;
    private static final int USUAL_COMMAND = 400;
    private static final int LONG_COMMAND = 4000;

    /** A command goes on over a line's end if that is escaped, or lies within a list. */
    private static final Pattern COMMAND_ENDS =
            Pattern.compile("; |&&|\\| |(?<![\\\\,\\[:]|[\\\\,\\[:]\\r)\\n(?!\\s*+(?:- |args|login|password|$))");

    static final List<Shape> ALL = read();

    /** By the first two characters of each opening, so that one pass over a text finds them all. */
    private static final Map<Integer, List<Shape>> BY_START =
            ALL.stream().collect(Collectors.groupingBy(shape -> startAt(shape.opening, 0)));

    private static final BitSet STARTS = BY_START.keySet().stream().collect(BitSet::new, BitSet::set, BitSet::or);

    /** Few rows are ever needed, and so a row's patterns are compiled when its opening is first seen. */
    private static final Map<String, Pattern> COMPILED = new ConcurrentHashMap<>();

    private SecretShapes() {}

    record Shape(String kind, String opening, String rest, String command) {
        private Optional<SecretScan.Found> at(String text, int at) {
            int from = at + opening.length();
            Matcher match = compiled(rest).matcher(text).region(from, Math.min(text.length(), from + LONGEST));
            if (!match.lookingAt() || !fitsCommand(text, at)) {
                return Optional.empty();
            }
            if (match.groupCount() > 0) {
                return Optional.of(new SecretScan.Found(
                        kind,
                        match.start(1),
                        match.end(1),
                        match.start(1) == from && isWordPart(opening.charAt(0)) ? at : match.start(1),
                        false));
            }
            return WrittenValue.argumentAt(text, match.end())
                    .filter(value -> !value.isStandIn(text))
                    .map(value -> value.found(kind, false));
        }

        private boolean fitsCommand(String text, int at) {
            if (command.isEmpty()) {
                return true;
            }
            boolean unless = command.startsWith("!");
            Matcher program = compiled(command.substring(unless ? 1 : 0) + "(?![\\w:/-])")
                    .matcher(text)
                    .region(Math.max(0, at - (unless ? LONG_COMMAND : USUAL_COMMAND)), at);
            while (program.find()) {
                if (!Ordinary.isWordPart(text, program.start() - 1)
                        && (unless
                                || !COMMAND_ENDS
                                        .matcher(text)
                                        .region(program.end(), at)
                                        .find())) {
                    return !unless;
                }
            }
            return unless;
        }
    }

    /** Quick enough to ask at every character. */
    static boolean mayOpenAt(String text, int at) {
        return at + 1 < text.length() && STARTS.get(startAt(text, at));
    }

    static Optional<SecretScan.Found> at(String text, int at) {
        if (continuesWord(text, at)) {
            return Optional.empty();
        }
        for (Shape shape : BY_START.getOrDefault(startAt(text, at), List.of())) {
            Optional<SecretScan.Found> found =
                    text.startsWith(shape.opening, at) ? shape.at(text, at) : Optional.empty();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** As "sk-" does in "task-", and "-p" in "no-proxy". The letter of an escape such as \n is no word, and "Q~" stands within one. */
    private static boolean continuesWord(String text, int at) {
        char first = text.charAt(at);
        return at > 0
                && text.charAt(at + 1) != '~'
                && (first == '-'
                        ? " \t\"'[,".indexOf(text.charAt(at - 1)) < 0
                        : isWordPart(first) && isWordPart(text.charAt(at - 1)))
                && !(at > 1 && text.charAt(at - 2) == '\\');
    }

    private static boolean isWordPart(char letter) {
        return Character.isLetterOrDigit(letter);
    }

    private static int startAt(String text, int at) {
        return (text.charAt(at) & 0xFF) << 8 | (text.charAt(at + 1) & 0xFF);
    }

    private static Pattern compiled(String pattern) {
        return COMPILED.computeIfAbsent(pattern, Pattern::compile);
    }

    /** A redacted copy must read as its original does, so what stands in for a secret has every shape. */
    private static List<Shape> read() {
        return Shipped.text(SecretShapes.class, "shapes.tsv")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split("\t", -1))
                .flatMap(cells -> Arrays.stream(cells[1].split(" ", -1))
                        .map(opening -> new Shape(
                                cells[0],
                                opening,
                                cells[2].replace("<", "(" + Redaction.REDACTED + "\\b|")
                                        .replace(">", ")")
                                        .replace("{gap}", GAP)
                                        .replace("{user}", USER)
                                        .replace("{port}", PORT),
                                cells.length > 3 ? cells[3] : "")))
                .toList();
    }
}
