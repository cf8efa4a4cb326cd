package app.metes.secret;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.Records;
import app.metes.model.fact.Secret;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Fixture;
import app.metes.model.record.Snapshot;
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
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Hides the secret values known from the evidence, and whatever looks like a credential, in text that is about to be shown. */
public final class Masking {
    public static final String MASK = "[masked]";

    private static final int PREFIX = 4;
    /** A shorter value could be part of an ordinary word, and is masked only where it stands alone. */
    private static final int UNMISTAKABLE = 12;

    private static final int SHORTEST_ENCODED = 8;
    private static final Pattern ESCAPE = Pattern.compile("%[0-9A-F]{2}");
    private static final Pattern DIGEST_OR_LABEL = Pattern.compile("[0-9a-f]{64}|E-[0-9a-f]{10}");

    /** Escapes stay, so that a key inside a JSON string leaves the string whole. So do line ends. */
    private static final Pattern SECRET_RUN = Pattern.compile("(\\\\.)|[^\\s\\\\\"',]+");

    /** Knows no value. */
    public static final Masking BY_SHAPE = of(List.of());

    /** The forms to hide, by their first characters, the longest first. */
    private final Map<String, List<Form>> forms = new HashMap<>();

    private final BitSet firstCharacters = new BitSet();
    private final Set<String> values = new HashSet<>();

    private final Set<String> markers;

    private record Form(String text, String replacement) {}

    private Masking(Collection<Secret> secrets, Set<String> markers) {
        this.markers = markers;
        for (Secret secret : secrets) {
            String value = secret.value().strip();
            if (value.isEmpty() || !values.add(value.length() < PREFIX ? secret.name() + "=" + value : value)) {
                continue;
            }
            if (value.length() < PREFIX) {
                add(secret.name() + "=" + value, secret.name() + "=" + MASK);
                continue;
            }
            String inUrl = URLEncoder.encode(value, UTF_8).replace("%7E", "~");
            Stream<String> escaped = Stream.of(
                    value,
                    value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n"),
                    value.replace("'", "''"),
                    URLEncoder.encode(value, UTF_8),
                    inUrl,
                    inUrl.replace("+", "%20"),
                    inUrl.replace("+", "%20").replace("%2F", "/"),
                    ESCAPE.matcher(inUrl).replaceAll(escape -> escape.group().toLowerCase(Locale.ROOT)),
                    value.replace("<", "\\u003c").replace(">", "\\u003e").replace("&", "\\u0026"));
            Stream<String> lines = value.lines().map(String::strip).filter(line -> line.length() >= UNMISTAKABLE);
            Stream<String> encoded =
                    value.length() >= SHORTEST_ENCODED ? EncodedForms.of(value).stream() : Stream.empty();
            Stream.of(escaped, lines, encoded)
                    .flatMap(Function.identity())
                    .distinct()
                    .forEach(form -> add(form, MASK));
        }
        forms.values()
                .forEach(list -> list.sort(
                        Comparator.comparing((Form form) -> form.text().length())
                                .reversed()));
    }

    public static Masking of(Collection<Secret> secrets) {
        return new Masking(secrets, Set.of());
    }

    /** The secrets of every revision. A fixture's marker is harmless by design, even where it is planted as a secret. */
    public static Masking of(Snapshot records, EvidenceLookup lookup) {
        return of(records, records.evidence(), lookup);
    }

    /** @param holders the items in which a reader may have found secrets */
    public static Masking of(Snapshot records, List<Evidence> holders, EvidenceLookup lookup) {
        Set<String> markers = records.all(Fixture.class).stream()
                .map(Fixture::marker)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        return new Masking(
                holders.stream()
                        .filter(item -> item.purged() == null)
                        .flatMap(item -> lookup.reading(item).secrets().stream())
                        .filter(secret -> !markers.contains(secret.value()))
                        .toList(),
                markers);
    }

    public String mask(String text) {
        String masked = maskKnown(text);
        return masked.length() < SecretShapes.SHORTEST ? masked : hideShapes(masked, new SecretShapes(), MASK);
    }

    /** Lines that follow one another in a file, each of which keeps its place. */
    public List<String> maskLines(List<String> lines) {
        String known = lines.stream().map(this::maskKnown).collect(Collectors.joining("\n"));
        return lines.isEmpty()
                ? lines
                : List.of(hideShapes(known, new SecretShapes(), MASK).split("\n", -1));
    }

    /** Only the values known from the evidence. */
    public String maskKnown(String text) {
        if (forms.isEmpty()) {
            return text;
        }
        StringBuilder masked = new StringBuilder();
        int copied = 0;
        for (int at = 0; at + PREFIX <= text.length(); at++) {
            if (at < copied || !firstCharacters.get(text.charAt(at))) {
                continue;
            }
            for (Form form : forms.getOrDefault(text.substring(at, at + PREFIX), List.of())) {
                int length = lengthAt(text, at, form.text());
                if (length > 0) {
                    masked.append(text, copied, at).append(form.replacement());
                    copied = at + length;
                    break;
                }
            }
        }
        return copied == 0 ? text : masked.append(text, copied, text.length()).toString();
    }

    String hideShapes(String text, SecretShapes shapes, String mask) {
        StringBuilder kept = new StringBuilder();
        int copied = 0;
        for (SecretShapes.Found found : shapes.next(text)) {
            String secret = text.substring(found.start(), found.end());
            if (markers.stream().noneMatch(marker -> marker.endsWith(secret))) {
                kept.append(text, copied, found.start());
                kept.append(SECRET_RUN.matcher(secret).replaceAll(run -> run.group(1) == null ? mask : "$1"));
                copied = found.end();
            }
        }
        return copied == 0 ? text : kept.append(text, copied, text.length()).toString();
    }

    /** A copy of any record, list or snapshot with all its text masked. Keys and digests stay whole. */
    @SuppressWarnings("unchecked")
    public <T> T maskAll(T value) {

        if (value instanceof Snapshot snapshot) {
            return (T) Snapshot.of(maskAll(snapshot.entries()));
        }
        return Records.mapText(
                value, text -> DIGEST_OR_LABEL.matcher(text).matches() && !values.contains(text) ? text : mask(text));
    }

    private void add(String text, String replacement) {
        if (text.length() >= PREFIX) {
            forms.computeIfAbsent(text.substring(0, PREFIX), prefix -> new ArrayList<>())
                    .add(new Form(text, replacement));
            firstCharacters.set(text.charAt(0));
        }
    }

    /** How much of the text the secret takes up here, or 0. An excerpt that ends in "…" may have cut it short. */
    private static int lengthAt(String text, int at, String secret) {
        int same = 0;
        while (same < secret.length() && at + same < text.length() && text.charAt(at + same) == secret.charAt(same)) {
            same++;
        }
        if (same < secret.length()) {
            return text.startsWith("…", at + same) ? same : 0;
        }
        return same >= UNMISTAKABLE || !(isWordPart(text, at - 1) || isWordPart(text, at + same)) ? same : 0;
    }

    private static boolean isWordPart(String text, int index) {
        return index >= 0 && index < text.length() && Character.isLetterOrDigit(text.charAt(index));
    }
}
