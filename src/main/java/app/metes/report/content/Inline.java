package app.metes.report.content;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads bold, emphasis, code and web links within a paragraph. CommonMark's own rules would eat the stars, underscores and
 * backslashes of paths and patterns, so a mark counts here only around whole words, and every other character stays.
 */
final class Inline {
    private static final Pattern BACKTICKS = Pattern.compile("`++");
    private static final Pattern MARK =
            Pattern.compile("`++|\\*++|\\n|(?<![^\\s(])\\[([^\\[\\]\\n]{1,200}+)]\\((https?://[^\\s()]{1,2000}+)\\)");

    /** Scripts and stops that are written with no space beside them. */
    private static final String UNSPACED =
            "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\u3000-\\u303f\\uff01-\\uff1f—–";

    private static final String BEFORE = "(?<![^\\s(“‘«" + UNSPACED + "])";
    private static final String AFTER = "(?=[.,;:!?)…”’»]{0,4}+(?:[\\s" + UNSPACED + "]|$)|['’]s\\b)";
    private static final Pattern OPENS =
            Pattern.compile(BEFORE + "(?:\\*[\\p{L}\\p{N}`“‘]|\\*{2,3}+[^\\s*,;:)])|(?<=[\"'\\[])\\*\\*\\p{L}");
    private static final Pattern CLOSES = Pattern.compile("(?<=[\\p{L}\\p{N}\\p{M}`.!?:)”’。])\\*" + AFTER
            + "|(?<=[^\\s/\\\\=(])\\*{2,3}+" + AFTER + "|(?<=[\\p{L}.])\\*\\*(?=[\"'\\]]|-\\p{L})");

    private static final int ITALIC = 1;
    private static final int BOLD = 2;

    /** @param piece the place of its stars among the pieces */
    private record Opened(int piece, int end) {}

    private final String source;
    private final List<Text> pieces = new ArrayList<>();
    /** By the number of stars. */
    private final Map<Integer, Opened> opened = new HashMap<>();
    /** Where each run of backticks starts, by its length. */
    private final Map<Integer, Deque<Integer>> backticks = new HashMap<>();

    private Inline(String source) {
        this.source = source;
        BACKTICKS
                .matcher(source)
                .results()
                .forEach(run -> backticks
                        .computeIfAbsent(run.end() - run.start(), _ -> new ArrayDeque<>())
                        .add(run.start()));
    }

    /** Each line break in it stays one. */
    static Text of(String source) {
        return new Inline(source).read();
    }

    private Text read() {
        Matcher mark = MARK.matcher(source);
        int at = 0;
        while (mark.find(at)) {
            pieces.add(Text.of(source.substring(at, mark.start())));
            at = mark.end();
            switch (source.charAt(mark.start())) {
                case '`' -> at = code(mark);
                case '*' -> stars(mark);
                case '\n' -> pieces.add(Text.BREAK);
                default -> pieces.add(link(mark.group(1), mark.group(2)));
            }
        }
        pieces.add(Text.of(source.substring(at)));
        return Text.join("", pieces).merged();
    }

    private static Text link(String words, String address) {
        return words.equals(address) ? Text.of(address) : Text.all(of(words), " (", address, ")");
    }

    /** Gives the place from which to read on. */
    private int code(MatchResult opening) {
        int length = opening.end() - opening.start();
        Deque<Integer> runs = backticks.getOrDefault(length, new ArrayDeque<>());
        while (!runs.isEmpty() && runs.getFirst() < opening.end()) {
            runs.removeFirst();
        }
        if (runs.isEmpty() || opensAWord(runs.getFirst(), length)) {
            pieces.add(Text.of(opening.group()));
            return opening.end();
        }
        String code = source.substring(opening.end(), runs.getFirst()).replace('\n', ' ');
        boolean padded = code.startsWith(" ") && code.endsWith(" ") && !code.isBlank();
        pieces.add(Text.code(padded ? code.substring(1, code.length() - 1) : code));
        return runs.getFirst() + length;
    }

    /** Older tools quote `like this', so the next backtick may open another word and close nothing. */
    private boolean opensAWord(int start, int length) {
        return source.charAt(start - 1) == ' '
                && start + length < source.length()
                && !Character.isWhitespace(source.charAt(start + length))
                && ".,;:)*".indexOf(source.charAt(start + length)) < 0;
    }

    private void stars(MatchResult run) {
        int count = run.end() - run.start();
        boolean closes = count <= BOLD + ITALIC && standsAt(CLOSES, run);
        if (closes && count == BOLD + ITALIC && opened.containsKey(BOLD) && opened.containsKey(ITALIC)) {
            pieces.add(Text.of((close(ITALIC, run) ? "" : "*") + (close(BOLD, run) ? "" : "**")));
        } else if (!closes || !close(count, run)) {
            if (count <= BOLD + ITALIC && standsAt(OPENS, run)) {
                opened.put(count, new Opened(pieces.size(), run.end()));
            } else {
                // A star that is part of a word makes a pattern of what went before it.
                opened.remove(count);
            }
            pieces.add(Text.of(run.group()));
        }
    }

    private boolean close(int count, MatchResult run) {
        Opened opening = opened.remove(count);
        if (opening == null || !balanced(source.substring(opening.end(), run.start()))) {
            return false;
        }
        pieces.set(opening.piece(), Text.EMPTY);
        pieces.subList(opening.piece(), pieces.size()).replaceAll(piece -> {
            Text weighted = count >= BOLD ? Text.bold(piece) : piece;
            return count == BOLD ? weighted : weighted.styled(Text.Style.ITALIC);
        });
        return true;
    }

    /** Otherwise the stars are those of "(*next) and (char*)". */
    private static boolean balanced(String words) {
        int depth = 0;
        for (int i = 0; i < words.length() && depth >= 0; i++) {
            depth += words.charAt(i) == '(' ? 1 : words.charAt(i) == ')' ? -1 : 0;
        }
        return depth == 0;
    }

    private boolean standsAt(Pattern pattern, MatchResult run) {
        return pattern.matcher(source)
                .region(run.start(), source.length())
                .useTransparentBounds(true)
                .lookingAt();
    }
}
