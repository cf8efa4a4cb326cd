package app.metes.seal.bag;

import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Snapshot;
import app.metes.plan.Json;
import app.metes.seal.bag.BundleContents.Restoration;
import app.metes.seal.bag.BundleContents.SecretPlace;
import app.metes.secret.Masking;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lets masked records be judged as they were written. A fixture's path may hold the same word as a password, so the bundle says
 * where in the evidence each masked word stands, and holds nothing from which to guess it.
 */
public final class Restorations {
    private static final Pattern MASK = Pattern.compile(Masking.MASK, Pattern.LITERAL);

    private Restorations() {}

    /** The value of each secret that the readers find. */
    public static Map<SecretPlace, String> secretsIn(List<Evidence> items, EvidenceLookup lookup) {
        Map<SecretPlace, String> values = new LinkedHashMap<>();
        items.stream()
                .filter(item -> item.purged() == null)
                .forEach(item -> lookup.reading(item)
                        .secrets()
                        .forEach(secret -> values.putIfAbsent(
                                new SecretPlace(
                                        item.sha256(),
                                        secret.name(),
                                        secret.place().line()),
                                secret.value().strip())));
        return values;
    }

    public static List<Restoration> of(Snapshot written, Snapshot masked, Map<SecretPlace, String> secrets) {
        List<Restoration> found = new ArrayList<>();
        JsonNode plain = Json.MAPPER.valueToTree(written);
        eachText(Json.MAPPER.valueToTree(masked), JsonPointer.empty(), (at, text) -> {
            if (text.contains(Masking.MASK)) {
                align(plain.at(at).asText(), text, secrets)
                        .ifPresent(places -> found.add(new Restoration(at.toString(), places)));
            }
        });
        return found;
    }

    /** Only masks are replaced, and only by secrets that the evidence holds. */
    public static Snapshot apply(Snapshot masked, List<Restoration> restorations, Map<SecretPlace, String> secrets) {
        JsonNode records = Json.MAPPER.valueToTree(masked);
        for (Restoration restoration : restorations) {
            JsonPointer at = JsonPointer.compile(restoration.at());
            if (!records.at(at).isTextual()) {
                continue;
            }
            Iterator<SecretPlace> places = restoration.secrets().iterator();
            String text = MASK.matcher(records.at(at).asText())
                    .replaceAll(_ -> Matcher.quoteReplacement(
                            places.hasNext() ? secrets.getOrDefault(places.next(), Masking.MASK) : Masking.MASK));
            if (records.at(at.head()) instanceof ArrayNode list) {
                list.set(at.last().getMatchingIndex(), text);
            } else {
                ((ObjectNode) records.at(at.head())).put(at.last().getMatchingProperty(), text);
            }
        }
        return Json.MAPPER.convertValue(records, Snapshot.class);
    }

    /** Every text in the records, however deep. */
    public static Set<String> textsOf(Object records) {
        Set<String> texts = new HashSet<>();
        eachText(Json.MAPPER.valueToTree(records), JsonPointer.empty(), (_, text) -> texts.add(text));
        return texts;
    }

    /** Empty where a mask hides something other than a secret's plain value, such as its Base64. */
    private static Optional<List<SecretPlace>> align(String written, String masked, Map<SecretPlace, String> secrets) {
        String[] between = MASK.split(masked, -1);
        List<SecretPlace> places = new ArrayList<>();
        int at = between[0].length();
        for (int i = 1; i < between.length; i++) {
            int start = at;
            String next = between[i];
            var secret = secrets.entrySet().stream()
                    .filter(candidate -> written.startsWith(candidate.getValue() + next, start))
                    .max(Comparator.comparingInt(
                            candidate -> candidate.getValue().length()));
            if (secret.isEmpty()) {
                return Optional.empty();
            }
            places.add(secret.get().getKey());
            at += secret.get().getValue().length() + next.length();
        }
        return at == written.length() ? Optional.of(places) : Optional.empty();
    }

    private static void eachText(JsonNode node, JsonPointer at, BiConsumer<JsonPointer, String> action) {
        if (node.isTextual()) {
            action.accept(at, node.asText());
        }
        node.properties().forEach(field -> eachText(field.getValue(), at.appendProperty(field.getKey()), action));
        for (int i = 0; node.isArray() && i < node.size(); i++) {
            eachText(node.get(i), at.appendIndex(i), action);
        }
    }
}
