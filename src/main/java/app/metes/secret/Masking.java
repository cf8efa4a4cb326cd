package app.metes.secret;

import app.metes.model.Records;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Secret;
import app.metes.model.record.Snapshot;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Hides a value where the text says that it is a secret. It also hides it wherever it recurs, unless it is an ordinary word, a name
 * or a place: to hide those would spoil what is shown, and give the secret away.
 */
public final class Masking {
    public static final String MASK = "[masked]";

    /** Knows no value. */
    public static final Masking BY_TEXT = of(List.of(), List.of(), "", Names.NONE);

    private static final Pattern DIGEST_OR_LABEL = Pattern.compile("[0-9a-f]{64}|E-[0-9a-f]{10}");
    private static final Pattern NEXT_LINE = Pattern.compile("[ \\t]*+(?:\\r?\\n\\s*+)++");

    /** As much as a private key takes up. */
    private static final int CONTEXT = 16_000;

    private final List<String> fingerprints;
    private final String salt;
    private final Names names;
    private final Set<String> values;
    private final Set<String> inUse;

    private final KnownValues known;

    /** Puts something in the place of what lies between two places of a text. */
    interface StandIn {
        String at(int start, int end);
    }

    /** All that hiding needs to know. */
    public record Learnt(
            List<String> values, List<String> fingerprints, String salt, List<String> inUse, List<String> markers) {}

    private Masking(Set<String> values, List<String> fingerprints, String salt, Set<String> inUse, Names names) {
        this.fingerprints = fingerprints;
        this.salt = salt;
        this.names = names;
        this.values = values;
        this.inUse = inUse;

        known = new KnownValues(values.stream().flatMap(KnownValues::spellingsOf), fingerprints, salt);
    }

    /** For what one file yields. */
    public static Masking of(Reading reading) {
        return of(
                reading.secrets().stream().map(Secret::value).toList(),
                List.of(),
                "",
                Names.of(List.of(), List.of(reading)));
    }

    /** @param salt with which the fingerprints were made */
    public static Masking of(Collection<String> secrets, List<String> fingerprints, String salt, Names names) {
        Set<String> values = secrets.stream()
                .map(String::strip)
                .filter(value ->
                        !Ordinary.isPlain(value) && !value.contains(Redaction.REDACTED) && !Ordinary.isOwnWord(value))
                .collect(Collectors.toCollection(HashSet::new));
        Set<String> inUse = names.among(new KnownValues(values.stream(), fingerprints, salt));
        values.removeAll(inUse);
        return new Masking(values, fingerprints, salt, inUse, names);
    }

    /** @param anew learns it all again, which only {@link #couldMask} needs */
    public static Masking of(Learnt learnt, Supplier<Masking> anew) {
        return new Masking(
                new HashSet<>(learnt.values()),
                learnt.fingerprints(),
                learnt.salt(),
                new HashSet<>(learnt.inUse()),
                new Names(
                        () -> anew.get().names.read().get(),
                        () -> anew.get().names.typed().get(),
                        learnt.markers()));
    }

    public Learnt learnt() {
        return new Learnt(
                values.stream().sorted().toList(),
                fingerprints,
                salt,
                inUse.stream().sorted().toList(),
                names.markers());
    }

    /** For a sentence, or anything else that a person or Metes wrote. */
    public String mask(String text) {
        return text.length() < 4
                ? text
                : text.startsWith(KnownValues.PRINT) ? MASK : replace(text, hidden(text, true), (_, _) -> MASK);
    }

    /** For a piece of evidence. Each line keeps its place. */
    public String quote(String text) {
        return quote("", text);
    }

    /** @param before the piece of the same file that it follows */
    public String quote(String before, String piece) {
        return replace(piece, hiddenAfter(before, piece), (_, _) -> MASK);
    }

    /** A copy of any record, list or snapshot with all its text masked. Keys and digests stay whole. */
    @SuppressWarnings("unchecked")
    public <T> T maskAll(T value) {
        if (value instanceof Snapshot snapshot) {
            return (T) Snapshot.of(maskAll(snapshot.entries()));
        }
        Map<String, String> done = new HashMap<>();
        return Records.mapText(
                value,
                text -> done.computeIfAbsent(
                        text,
                        _ -> DIGEST_OR_LABEL.matcher(text).matches() && !values.contains(text) ? text : mask(text)));
    }

    /** Whether this value is masked wherever it recurs, because the evidence shows it to be a secret. */
    public boolean knows(String value) {
        return values.contains(value.strip());
    }

    /** What lets a value be found again, without holding it. */
    public String fingerprintOf(String value) {
        return KnownValues.fingerprintOf(value.strip(), salt);
    }

    /** A marker, or a name that is in use, is never masked. */
    public boolean couldMask(String value) {
        return names.among(new KnownValues(Stream.of(value), List.of(), salt)).isEmpty()
                && names.markers().stream().noneMatch(value::contains);
    }

    /** What makes a value a secret may stand in the piece before. */
    BitSet hiddenAfter(String before, String piece) {
        String context = before.substring(Math.max(0, before.length() - CONTEXT));
        return hidden(context + piece, false).get(context.length(), context.length() + piece.length());
    }

    private BitSet hidden(String text, boolean sentence) {
        BitSet hidden = new BitSet();
        List<Occurrence> recurring = known.in(text);
        Set<String> named = recurring.stream()
                .filter(one -> one.isNameIn(text))
                .map(Occurrence::value)
                .collect(Collectors.toSet());
        recurring.stream()
                .filter(one -> !inUse.contains(one.value()) && !named.contains(one.value()))
                .forEach(one -> hidden.set(one.start(), one.end()));
        List<SecretScan.Found> places = SecretScan.of(text);
        for (SecretScan.Found place : places) {
            if (!(sentence && place.loose() && readsOn(place.in(text)))) {
                hidden.set(place.start(), place.end());
            }
        }
        for (SecretScan.Found place : places) {
            if (place.opening() == 0 || !hidden.get(place.opening() - 1)) {
                hidden.clear(place.opening(), place.start());
            }
        }
        if (!hidden.isEmpty()) {
            // A marker is harmless by design, and one that is planted as a secret must still show a crossing.
            names.markers().forEach(marker -> show(marker, text, hidden));
            show(Redaction.REDACTED, text, hidden);
            show(AuditHex.of(Redaction.REDACTED), text, hidden);
            NEXT_LINE.matcher(text).results().forEach(gap -> hidden.clear(gap.start(), gap.end()));
        }
        return hidden;
    }

    static String replace(String text, BitSet hidden, StandIn standIn) {
        StringBuilder kept = new StringBuilder();
        int copied = 0;
        for (int start = hidden.nextSetBit(0); start >= 0; start = hidden.nextSetBit(copied)) {
            int end = hidden.nextClearBit(start);
            kept.append(text, copied, start).append(standIn.at(start, end));
            copied = end;
        }
        return copied == 0 ? text : kept.append(text, copied, text.length()).toString();
    }

    /** As in "The token: it was mounted". */
    private static boolean readsOn(String value) {
        return Ordinary.isOwnWord(value.split("[ ,;]|\\.$", 2)[0]) || value.matches("[A-Z0-9]++(?:_[A-Z0-9]++)++\\b.*");
    }

    private static void show(String harmless, String text, BitSet hidden) {
        for (int at = text.indexOf(harmless); at >= 0; at = text.indexOf(harmless, at + 1)) {
            hidden.clear(at, at + harmless.length());
        }
    }
}
