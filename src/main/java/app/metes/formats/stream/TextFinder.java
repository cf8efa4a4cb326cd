package app.metes.formats.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Finds any of several literal texts in one pass, skipping ahead by pairs of bytes as Wu and Manber do. */
public final class TextFinder {
    private static final int LONGEST_WINDOW = 64;

    private final List<String> texts;
    private final byte[][] patterns;
    private final int window;
    private final byte[] shifts = new byte[1 << 16];
    private final Map<Long, List<Integer>> byEnding = new HashMap<>();

    /** @param text its index among the texts sought */
    public record Match(int text, int offset) {}

    /** Empty texts are never found. */
    public TextFinder(List<String> sought) {
        texts = sought.stream().filter(text -> !text.isEmpty()).distinct().toList();
        patterns = texts.stream().map(text -> text.getBytes(UTF_8)).toArray(byte[][]::new);
        window = Math.min(
                LONGEST_WINDOW,
                Arrays.stream(patterns)
                        .mapToInt(pattern -> pattern.length)
                        .min()
                        .orElse(LONGEST_WINDOW));
        // By doubling, since a search ends before the JVM has compiled a loop that fills it.
        shifts[0] = (byte) Math.max(0, window - 1);
        for (int filled = 1; filled < shifts.length; filled *= 2) {
            System.arraycopy(shifts, 0, shifts, filled, filled);
        }
        for (int i = 0; i < patterns.length; i++) {
            for (int end = 1; end < window; end++) {
                int pair = pair(patterns[i], end);
                shifts[pair] = (byte) Math.min(shifts[pair], window - 1 - end);
            }
            byEnding.computeIfAbsent(ending(patterns[i], window - 1), _ -> new ArrayList<>())
                    .add(i);
        }
    }

    public List<String> texts() {
        return texts;
    }

    /** In order: for each text, its first occurrence on each of its first few lines. */
    public List<Match> find(byte[] bytes, int linesForEach) {
        List<Match> matches = new ArrayList<>();
        int[] counts = new int[patterns.length];
        int[] notBefore = new int[patterns.length];
        int unfinished = patterns.length;
        for (int end = skip(bytes, window - 1); end < bytes.length && unfinished > 0; end = skip(bytes, end + 1)) {
            int start = end - window + 1;
            for (int i : byEnding.getOrDefault(ending(bytes, end), List.of())) {
                if (start >= notBefore[i] && standsAt(bytes, start, i)) {
                    matches.add(new Match(i, start));
                    boolean enough = ++counts[i] >= linesForEach;
                    unfinished -= enough ? 1 : 0;
                    notBefore[i] = enough ? Integer.MAX_VALUE : lineEnd(bytes, start);
                }
            }
        }
        return matches;
    }

    /** Every occurrence, in order. */
    public void forEach(byte[] bytes, Consumer<Match> taker) {
        for (int end = skip(bytes, window - 1); end < bytes.length; end = skip(bytes, end + 1)) {
            int start = end - window + 1;
            for (int i : byEnding.getOrDefault(ending(bytes, end), List.of())) {
                if (standsAt(bytes, start, i)) {
                    taker.accept(new Match(i, start));
                }
            }
        }
    }

    private boolean standsAt(byte[] bytes, int start, int text) {
        int stop = start + patterns[text].length;
        return stop <= bytes.length && Arrays.equals(bytes, start, stop, patterns[text], 0, patterns[text].length);
    }

    public static int lineEnd(byte[] bytes, int from) {
        int at = from;
        while (at < bytes.length && bytes[at] != '\n') {
            at++;
        }
        return at;
    }

    /** The next offset at which a window may end. */
    private int skip(byte[] bytes, int from) {
        int end = from;
        while (window > 1 && end < bytes.length) {
            int shift = shifts[pair(bytes, end)];
            if (shift == 0) {
                break;
            }
            end += shift;
        }
        return end;
    }

    private long ending(byte[] bytes, int end) {
        long ending = 0;
        for (int at = end - Math.min(window, Long.BYTES) + 1; at <= end; at++) {
            ending = ending << 8 | (bytes[at] & 0xFF);
        }
        return ending;
    }

    private static int pair(byte[] bytes, int end) {
        return (bytes[end - 1] & 0xFF) << 8 | (bytes[end] & 0xFF);
    }
}
