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

    private final Map<String, List<String>> byFoldedForm;
    private final TextFinder finder;
    private final LooseText sought;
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
        sought = new LooseText(
                finder.texts().stream().map(text -> text.getBytes(UTF_8)).toList());
        longest = byFoldedForm.keySet().stream()
                .mapToInt(text -> text.getBytes(UTF_8).length)
                .max()
                .orElse(0);
        this.within = within;
    }

    /** May be called on any thread. */
    public Part look(Slice slice) {
        byte[] bytes = slice.searchable();
        Map<String, Set<Long>> hits = new LinkedHashMap<>();
        if (sought.mayBeIn(bytes)) {
            Cursor cursor = new Cursor(bytes, slice.firstLine());
            finder.forEach(
                    folded(bytes),
                    match -> keep(
                            hits,
                            finder.texts().get(match.text()),
                            slice.encoding().binary() ? 0 : cursor.lineAt(match.offset())));
        }
        return new Part(
                hits,
                new Edge(LooseText.folded(bytes, 0, edge(bytes, 0, 1)), slice.firstLine()),
                new Edge(
                        LooseText.folded(bytes, edge(bytes, bytes.length - 1, -1) + 1, bytes.length),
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

    /** The offset just past as many kept bytes as the longest text has, going in this direction. */
    private int edge(byte[] bytes, int from, int direction) {
        int at = from;
        for (int kept = 0; kept < longest && at >= 0 && at < bytes.length; at += direction) {
            kept += LooseText.isKept(bytes, at) ? 1 : 0;
        }
        return at;
    }

    private static byte[] folded(byte[] bytes) {
        return LooseText.folded(bytes, 0, bytes.length);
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
                if (!LooseText.isKept(bytes, at)) {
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
