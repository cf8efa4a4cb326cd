package app.metes.secret;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.Digests;
import app.metes.text.EncodedForms;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds secrets wherever they recur, in each spelling. It knows one by its value, or by a fingerprint that does not hold it. */
final class KnownValues {
    /** Marks a fingerprint, which must not leave the engagement: a guess at the secret could be checked against it. */
    static final String PRINT = "metes-fingerprint ";

    private static final int SHORTEST_ENCODED = 8;
    private static final int START = Ordinary.SHORTEST_SECRET;
    private static final Pattern ESCAPE = Pattern.compile("%[0-9A-F]{2}");
    private static final Pattern PRINTED_FORM = Pattern.compile("(\\d{1,5}):(\\d{1,6}):([0-9a-f]{16})");

    private final String salt;
    private final NavigableSet<String> forms = new TreeSet<>();
    private final Set<String> digests = new HashSet<>();

    /** The lengths that are worth a look, the longest first, by a short hash of how a form starts. */
    private final Map<Integer, NavigableSet<Integer>> lengths = new HashMap<>();

    private final BitSet starts = new BitSet();
    private final BitSet printedStarts = new BitSet();

    KnownValues(Stream<String> spellings, Collection<String> fingerprints, String salt) {
        this.salt = salt;
        spellings.filter(form -> form.length() >= START).forEach(form -> {
            forms.add(form);
            expect(startAt(form, 0), form.length());
        });
        fingerprints.stream()
                .flatMap(print -> PRINTED_FORM.matcher(print).results())
                .forEach(form -> {
                    digests.add(form.group(3));
                    printedStarts.set(Integer.parseInt(form.group(1)));
                    expect(Integer.parseInt(form.group(1)), Math.max(START, Integer.parseInt(form.group(2))));
                });
    }

    static Stream<String> spellingsOf(String value) {
        String inUrl = URLEncoder.encode(value, UTF_8).replace("%7E", "~");
        String inJson = value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
        Stream<String> escaped = Stream.of(
                value,
                inJson,
                inJson.replace("\\", "\\\\").replace("\"", "\\\""),
                value.replace("'", "''"),
                URLEncoder.encode(value, UTF_8),
                inUrl,
                inUrl.replace("+", "%20"),
                inUrl.replace("+", "%20").replace("%2F", "/"),
                ESCAPE.matcher(inUrl).replaceAll(escape -> escape.group().toLowerCase(Locale.ROOT)),
                inJson.replace("<", "\\u003c").replace(">", "\\u003e").replace("&", "\\u0026"));
        // A file that is a secret as a whole also has lines that any other file may have.
        Stream<String> lines = value.lines().map(String::strip).filter(Ordinary::isRandom);
        Stream<String> encoded = value.length() >= SHORTEST_ENCODED ? EncodedForms.of(value).stream() : Stream.empty();
        return Stream.of(escaped, lines, encoded).flatMap(Function.identity()).distinct();
    }

    static String fingerprintOf(String value, String salt) {
        return spellingsOf(value)
                .filter(form -> form.length() >= START)
                .map(form -> startAt(form, 0) + ":" + form.length() + ":" + digestOf(form, salt))
                .collect(Collectors.joining(" ", PRINT, ""));
    }

    boolean isEmpty() {
        return lengths.isEmpty();
    }

    /** Each whole occurrence, and each that an excerpt has cut short. They may overlap. */
    List<Occurrence> in(String text) {
        List<Occurrence> found = new ArrayList<>();
        for (int at = 0; !lengths.isEmpty() && at + START <= text.length(); at++) {
            int start = startAt(text, at);
            int length = starts.get(start) ? lengthAt(text, at, start) : 0;
            if (length > 0) {
                found.add(new Occurrence(text.substring(at, at + length), at));
            }
        }
        return found;
    }

    private int lengthAt(String text, int at, int start) {
        NavigableSet<Integer> candidates = Objects.requireNonNull(lengths.get(start));
        for (int length : candidates) {
            String form = at + length > text.length() ? "" : text.substring(at, at + length);
            if ((forms.contains(form) || (printedStarts.get(start) && digests.contains(digestOf(form, salt))))
                    && new Occurrence(form, at).isWholeIn(text)) {
                return length;
            }
        }
        int cut = text.indexOf('…', at + START, Math.min(text.length(), at + candidates.getFirst()));
        String begun = cut < 0 ? "" : text.substring(at, cut);
        String next = forms.ceiling(begun);
        return (next != null && next.startsWith(begun)) || (printedStarts.get(start) && !begun.contains(" "))
                ? begun.length()
                : 0;
    }

    private void expect(int start, int length) {
        starts.set(start);
        lengths.computeIfAbsent(start, _ -> new TreeSet<>(Comparator.reverseOrder()))
                .add(length);
    }

    /** Sixteen bits, which a great many beginnings share. */
    private static int startAt(String text, int at) {
        int hash = 0;
        for (int i = 0; i < START; i++) {
            hash = hash * 31 + text.charAt(at + i);
        }
        return (hash * 0x9E3779B9) >>> 16;
    }

    private static String digestOf(String form, String salt) {
        return Digests.hex((salt + form).getBytes(UTF_8)).substring(0, 16);
    }
}
