package app.metes.store.changes;

import app.metes.model.BadInput;
import app.metes.model.NaturalOrder;
import app.metes.model.record.Section;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/**
 * Removes a secret from every value that has ever held it. The old value and its salt go, its digest stays, and the blank
 * change carries the same value without the secret.
 */
public final class Blanking {
    public static final String MARK = "[blanked]";
    private static final int SHORTEST = 4;
    /** Evidence is found and read by these, or a reviewer signed them. */
    private static final Map<Section, Set<String>> ESSENTIAL = Map.of(
            Section.EVIDENCE,
            Set.of("sha256", "format", "zone"),
            Section.REPLIES,
            Set.of("signed", "signature"),
            Section.DISAGREEMENTS,
            Set.of("objection"),
            Section.COPIES,
            Set.of("assessment", "stand-ins", "answers"));

    private final ChangeLog log;
    private final String secret;
    private final ChangeDraft draft = new ChangeDraft();

    public Blanking(ChangeLog log, String secret) {
        if (secret.strip().length() < SHORTEST || MARK.contains(secret)) {
            throw new BadInput("That text is too short or too common to blank. Give at least " + SHORTEST
                    + " characters, with a neighbouring word if need be.");
        }
        this.log = log;
        this.secret = secret;
        blank(log, List.of(secret), draft);
    }

    /** How many values, past and present, hold the secret. */
    public int count() {
        return draft.replaced().size();
    }

    /** Where they are, such as "case C1: title", without the secret. */
    public List<String> places(Projection now) {
        Set<String> places = new TreeSet<>(NaturalOrder::compare);
        for (Change change : log.changes()) {
            if (draft.replaced().contains(log.current(change.header().summary()))) {
                places.add("the history: a change's summary");
            }
            change.header()
                    .writes()
                    .forEach((id, fields) -> fields.forEach((field, digest) -> {
                        if (draft.replaced().contains(log.current(digest))) {
                            String name = Optional.ofNullable(log.record(id))
                                    .flatMap(now::entryOf)
                                    .map(ChangeWording::name)
                                    .orElse("a record");
                            places.add(name.replace(secret, MARK) + ": " + ChangeWording.field(field));
                        }
                    }));
        }
        return List.copyOf(places);
    }

    /** The log without the secret. */
    public ChangeLog result(String author, String reason) {
        new Settlement(log, draft); // Two interfaces may now have one key.
        return log.with(draft.seal(ChangeKind.BLANK, log.heads(), author, reason.replace(secret, MARK)));
    }

    /**
     * Applies one copy's blanks to what the other wrote meanwhile. Nothing kept reveals a secret, but the copy that has
     * yet to be blanked still holds the old value, and the difference does.
     */
    static void carryOver(Collection<Change> unblanked, ChangeLog union, ChangeDraft draft) {
        Map<String, String> values = new HashMap<>();
        Map<String, Set<String>> replacements = new HashMap<>();
        for (Change change : unblanked) {
            values.putAll(change.values());
            change.header()
                    .replaces()
                    .forEach((old, replacement) -> replacements
                            .computeIfAbsent(old, _ -> new TreeSet<>())
                            .add(replacement));
        }
        Set<String> secrets = new TreeSet<>();
        replacements.forEach((old, candidates) -> {
            String salted = values.get(old);
            if (salted != null) {
                candidates.forEach(one -> secrets.addAll(difference(Salted.value(salted), union.value(one))));
            }
        });
        blank(union, secrets, draft);
        replacements.values().stream()
                .filter(candidates -> candidates.size() > 1)
                .forEach(candidates -> reconcile(candidates, union, draft));
    }

    private static void blank(ChangeLog log, Collection<String> secrets, ChangeDraft draft) {
        if (secrets.isEmpty()) {
            return;
        }
        UnaryOperator<String> hide = text -> secrets.stream()
                .reduce(
                        text,
                        (left, secret) -> left.contains(secret) && !Vocabulary.holds(left, secret)
                                ? left.replace(secret, MARK)
                                : left);
        for (Change change : log.changes()) {
            Set<String> essential = new HashSet<>();
            change.header()
                    .writes()
                    .forEach((id, fields) -> Optional.ofNullable(RecordIds.sectionOf(id))
                            .map(ESSENTIAL::get)
                            .orElse(Set.of())
                            .forEach(field -> essential.add(fields.getOrDefault(field, ""))));
            change.values().forEach((digest, salted) -> {
                JsonNode value = Salted.value(salted);
                JsonNode hidden = Values.mapText(value, hide, hide);
                if (!hidden.equals(value) && !essential.contains(digest)) {
                    draft.replace(digest, hidden);
                }
            });
        }
    }

    /** Each copy blanked something else in one value, so each remainder holds the other's secret: keep what they share. */
    private static void reconcile(Set<String> remainders, ChangeLog union, ChangeDraft draft) {
        List<JsonNode> versions =
                remainders.stream().map(union::value).distinct().toList();
        if (versions.size() > 1) {
            List<Set<String>> texts = versions.stream()
                    .map(version -> Set.copyOf(textsIn(version)))
                    .toList();
            UnaryOperator<String> shared = text -> texts.stream().allMatch(all -> all.contains(text)) ? text : MARK;
            JsonNode common = Values.mapText(versions.getFirst(), shared, shared);
            remainders.forEach(remainder -> draft.replace(union.current(remainder), common));
        }
    }

    private static Set<String> difference(JsonNode original, JsonNode remainder) {
        List<String> before = textsIn(original);
        List<String> after = textsIn(remainder);
        Set<String> secrets = new HashSet<>();
        for (int i = 0; i < before.size() && before.size() == after.size(); i++) {
            secretBetween(before.get(i), after.get(i)).ifPresent(secrets::add);
        }
        return secrets;
    }

    private static Optional<String> secretBetween(String original, String remainder) {
        int marks = marksIn(remainder) - marksIn(original);
        if (marks <= 0 || remainder.equals(MARK) && original.contains(MARK)) {
            return Optional.empty();
        }
        int length = (original.length() - remainder.length()) / marks + MARK.length();
        int start = remainder.indexOf(MARK);
        while (start >= 0 && original.startsWith(MARK, start)) {
            start = remainder.indexOf(MARK, start + 1);
        }
        if (start < 0 || length < SHORTEST || start + length > original.length()) {
            return Optional.empty();
        }
        return Optional.of(original.substring(start, start + length))
                .filter(secret ->
                        !MARK.contains(secret) && original.replace(secret, MARK).equals(remainder));
    }

    private static int marksIn(String text) {
        return (text.length() - text.replace(MARK, "").length()) / MARK.length();
    }

    private static List<String> textsIn(JsonNode value) {
        List<String> texts = new ArrayList<>();
        UnaryOperator<String> note = text -> {
            texts.add(text);
            return text;
        };
        Values.mapText(value, note, note);
        return texts;
    }
}
