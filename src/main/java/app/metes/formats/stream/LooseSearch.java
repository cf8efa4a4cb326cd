package app.metes.formats.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.fact.Place;
import app.metes.model.fact.TextHit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds texts in any letter case, and across spaces and line breaks, real or written as {@code \\n}. */
public final class LooseSearch {
    private static final int LINES_FOR_EACH = 5;

    /** What each byte folds to; zero drops it. */
    private static final byte[] FOLDED = new byte[256];

    static {
        for (int b = ' ' + 1; b < FOLDED.length; b++) {
            FOLDED[b] = (byte) (b >= 'A' && b <= 'Z' ? b + ('a' - 'A') : b);
        }
    }

    private final Map<String, List<String>> byFoldedForm;
    private final TextFinder finder;
    private final int longest;
    private final List<Place> within;
    private final Map<String, Set<Long>> found = new LinkedHashMap<>();
    private Edge tail = new Edge(new byte[0], 0);

    /** The folded bytes at one end of a slice, for a text that runs on into the next. */
    private record Edge(
            @SuppressWarnings("ArrayRecordComponent") byte[] bytes, long line) {}

    /** What one slice holds. */
    public static final class Part {
        private final Map<String, Set<Long>> found;
        private final Edge head;
        private final Edge tail;

        private Part(Map<String, Set<Long>> found, Edge head, Edge tail) {
            this.found = found;
            this.head = head;
            this.tail = tail;
        }
    }

    /** @param within the lines to search, or empty for all */
    public LooseSearch(List<String> texts, List<Place> within) {
        byFoldedForm =
                texts.stream().collect(Collectors.groupingBy(text -> new String(folded(text.getBytes(UTF_8)), UTF_8)));
        finder = new TextFinder(byFoldedForm.keySet().stream().sorted().toList());
        longest = byFoldedForm.keySet().stream()
                .mapToInt(text -> text.getBytes(UTF_8).length)
                .max()
                .orElse(0);
        this.within = within;
    }

    /** May be called on any thread. */
    public Part look(Slice slice) {
        byte[] bytes = slice.searchable();
        byte[] folded = folded(bytes);
        Map<String, Set<Long>> hits = new LinkedHashMap<>();
        Cursor cursor = new Cursor(bytes, slice.firstLine());
        finder.forEach(
                folded,
                match -> keep(
                        hits,
                        finder.texts().get(match.text()),
                        slice.encoding().binary() ? 0 : cursor.lineAt(match.offset())));
        int edge = Math.min(longest, folded.length);
        return new Part(
                hits,
                new Edge(Arrays.copyOf(folded, edge), slice.firstLine()),
                new Edge(
                        Arrays.copyOfRange(folded, folded.length - edge, folded.length),
                        slice.firstLine() + Math.max(0, slice.lines() - 1)));
    }

    /** Takes the slices in the order of the file. */
    public void add(Part part) {
        int seam = tail.bytes.length;
        byte[] joined = Arrays.copyOf(tail.bytes, seam + part.head.bytes.length);
        System.arraycopy(part.head.bytes, 0, joined, seam, part.head.bytes.length);
        finder.forEach(joined, match -> {
            String text = finder.texts().get(match.text());
            if (match.offset() < seam && match.offset() + text.getBytes(UTF_8).length > seam) {
                keep(found, text, tail.line);
            }
        });
        part.found.forEach((text, lines) -> lines.forEach(line -> keep(found, text, line)));
        tail = part.tail;
    }

    public List<TextHit> hits() {
        List<TextHit> hits = new ArrayList<>();
        found.forEach((folded, lines) -> byFoldedForm
                .getOrDefault(folded, List.of())
                .forEach(text -> lines.forEach(line -> hits.add(new TextHit(text, line)))));
        return hits;
    }

    private void keep(Map<String, Set<Long>> hits, String text, long line) {
        if (hits.getOrDefault(text, Set.of()).size() < LINES_FOR_EACH
                && (within.isEmpty() || within.stream().anyMatch(run -> line >= run.line() && line <= run.endLine()))) {
            hits.computeIfAbsent(text, _ -> new LinkedHashSet<>()).add(line);
        }
    }

    private static byte[] folded(byte[] bytes) {
        byte[] folded = new byte[bytes.length];
        int length = 0;
        for (int at = 0; at < bytes.length; at++) {
            if (isWrittenBreak(bytes, at)) {
                at++;
            } else {
                folded[length] = FOLDED[bytes[at] & 0xFF];
                length += folded[length] == 0 ? 0 : 1;
            }
        }
        return Arrays.copyOf(folded, length);
    }

    private static boolean isWrittenBreak(byte[] bytes, int at) {
        return bytes[at] == '\\' && at + 1 < bytes.length && (bytes[at + 1] == 'n' || bytes[at + 1] == 'r');
    }

    /** Walks the bytes as they were, beside offsets into the folded ones that only rise. */
    private static final class Cursor {
        private final byte[] bytes;
        private long line;
        private int at;
        private int kept;

        Cursor(byte[] bytes, long firstLine) {
            this.bytes = bytes;
            line = firstLine;
        }

        long lineAt(int offset) {
            for (; at < bytes.length; at++) {
                if (isWrittenBreak(bytes, at)) {
                    at++;
                } else if (FOLDED[bytes[at] & 0xFF] == 0) {
                    line += bytes[at] == '\n' ? 1 : 0;
                } else if (kept == offset) {
                    break;
                } else {
                    kept++;
                }
            }
            return line;
        }
    }
}
