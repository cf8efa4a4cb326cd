package app.metes.workbench.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.Digests;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.ProtectionVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Place;
import app.metes.model.record.Case;
import app.metes.model.record.Citation;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Fixture;
import app.metes.model.record.Keyed;
import app.metes.model.record.ManualAttempt;
import app.metes.model.record.Reference;
import app.metes.model.record.Review;
import app.metes.model.record.Snapshot;
import app.metes.plan.Json;
import app.metes.secret.Masking;
import app.metes.secret.Redaction;
import app.metes.workbench.assess.Explanation;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Gathers all that a mark on one verdict or record is about. */
final class ReviewItems {
    /** They name a record, or are shown as its evidence. */
    private static final Set<String> UNSAID = Set.of("key", "title", "cites", "bindings", "purged", "fingerprint");

    private final Snapshot records;
    private final Assessment assessment;
    private final Map<String, Explanation> verdicts = new LinkedHashMap<>();
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Map<String, String> titles = new LinkedHashMap<>();
    private final Map<String, List<String>> parts = new HashMap<>();
    private final Map<String, List<Reason>> caveats = new HashMap<>();

    ReviewItems(Snapshot records, Assessment assessment) {
        this.records = records;
        this.assessment = assessment;
        titles.put(ReviewQueue.CONCLUSION, "The conclusion");
        for (ProtectionVerdict one : assessment.protections()) {
            titles.put(
                    one.key().id(),
                    (one.claimed() ? "" : "Not claimed: ") + one.key().says());
            parts.put(
                    one.key().id(),
                    one.doors().stream().map(InterfaceKey::toString).sorted().toList());
        }
        for (InterfaceVerdict door : assessment.interfaces()) {
            titles.put(door.key().toString(), door.title());
            parts.put(
                    door.key().toString(), door.cases().stream().map(Key::text).toList());
        }
        Explanation.all(assessment).forEach(one -> verdicts.putIfAbsent(one.key(), one));
        records.entries().forEach(entry -> entries.putIfAbsent(ReviewQueue.keyOf(Subject.of(entry)), entry));
        verdicts.forEach((key, one) -> titles.putIfAbsent(
                key,
                entries.get(key) instanceof Keyed keyed && !(keyed instanceof Review)
                        ? nameOf(keyed) + ": " + one.title()
                        : one.title()));
        entries.forEach((key, entry) -> titles.putIfAbsent(key, nameOf(entry)));
        assessment
                .caveats()
                .forEach(caveat -> caveat.subjects()
                        .forEach(subject -> caveats.computeIfAbsent(ReviewQueue.keyOf(subject), _ -> new ArrayList<>())
                                .add(Reason.caution(
                                        English.sentence(caveat.code().title())))));
    }

    Map<String, String> titles() {
        return titles;
    }

    boolean hasVerdict(String key) {
        return verdicts.containsKey(key);
    }

    Optional<ReviewItem> find(String key, ReviewItem.Group group) {
        String title = titles.get(key);
        if (title == null) {
            return Optional.empty();
        }
        List<Object> facts = new ArrayList<>();
        List<Reason> reasons = new ArrayList<>(caveats.getOrDefault(key, List.of()));
        List<ReviewItem.Typed> typed = new ArrayList<>();
        gather(key, facts, reasons);
        if (key.equals(ReviewQueue.CONCLUSION)) {
            typed.add(new ReviewItem.Typed("Claim", English.or(records.frame().claim(), "Not stated.")));
            flatten("", Json.MAPPER.valueToTree(records.threatModel()), typed);
            reasons.addFirst(Reason.note(assessment.statement()));
            facts.addAll(List.of(
                    assessment.revision(),
                    List.copyOf(typed),
                    assessment.protections().stream()
                            .map(one -> List.of(one.key(), one.claimed(), one.conclusion()))
                            .toList()));
        } else if (entries.containsKey(key)) {
            flatten("", Json.MAPPER.valueToTree(entries.get(key)), typed);
        }
        Explanation verdict = verdicts.get(key);
        return Optional.of(new ReviewItem(
                key,
                group,
                title,
                verdict == null ? "" : verdict.verdict(),
                typed,
                reasons.stream().distinct().toList(),
                digestOf(facts)));
    }

    /** The facts hold no sentence of Metes's own, since those differ between releases and in a redacted bundle. */
    private void gather(String key, List<Object> facts, List<Reason> reasons) {
        List<Reason> own = new ArrayList<>();
        Explanation verdict = verdicts.get(key);
        Entry entry = entries.get(key);
        facts.add(key);
        if (verdict != null) {
            facts.add(verdict.verdict());
            own.addAll(verdict.why().reasons());
        }
        if (entry != null) {
            facts.add(entry);
            own.addAll(citedBy(entry));
        }
        if (entry instanceof Case tested) {
            records.find(Fixture.class, tested.fixture()).ifPresent(facts::add);
            records.all(ManualAttempt.class).stream()
                    .filter(attempt -> tested.key().equals(attempt.caseKey()))
                    .forEach(facts::add);
            assessment.caseVerdict(tested.key()).ifPresent(one -> {
                facts.addAll(List.of(one.standing(), one.flags()));
                one.attempts().forEach(attempt -> own.addAll(attempt.why().reasons()));
            });
        }
        facts.add(own.stream()
                .map(Reason::reference)
                .filter(Objects::nonNull)
                .map(cited -> cited.sha256() + " " + cited.place().line() + " "
                        + cited.place().endLine())
                .distinct()
                .sorted()
                .toList());
        reasons.addAll(own);
        for (String part : parts.getOrDefault(key, List.of())) {
            // A protection's own reasons give each of its doors a line.
            gather(part, facts, entries.get(part) instanceof Case ? reasons : new ArrayList<>());
        }
    }

    /** A secret reads as masked in the assessor's file, and as redacted in a bundle. */
    private static String digestOf(List<Object> facts) {
        return Digests.hex(
                Json.compact(facts).replace(Redaction.REDACTED, Masking.MASK).getBytes(UTF_8));
    }

    private List<Reason> citedBy(Entry entry) {
        if (entry instanceof Evidence item) {
            return List.of(Reason.note("The file itself.").at(Reference.to(item, Place.WHOLE_FILE)));
        }
        return Records.partsOf(entry, Citation.class).stream()
                .flatMap(citation -> records
                        .cited(citation, assessment.revision())
                        .map(Reason.of(
                                citation.contrary() ? Reason.Stance.CONTRARY : Reason.Stance.SUPPORTING,
                                English.or(citation.note(), "The assessor cites this."))::at)
                        .stream())
                .toList();
    }

    private static String nameOf(Entry entry) {
        return entry instanceof Evidence item
                ? item.name()
                : English.capitalised((entry.section().noun() + " " + entry.label()).strip());
    }

    private static void flatten(String field, JsonNode value, List<ReviewItem.Typed> typed) {
        if (value.isObject()) {
            value.properties().stream()
                    .filter(member -> !UNSAID.contains(member.getKey()))
                    .forEach(member -> flatten((field + " " + member.getKey()).strip(), member.getValue(), typed));
        } else if (value.isArray() && value.path(0).isObject()) {
            value.forEach(item -> flatten(field, item, typed));
        } else {
            String text = value.isArray()
                    ? value.valueStream().map(JsonNode::asText).collect(Collectors.joining(", "))
                    : value.isBoolean() ? (value.asBoolean() ? "Yes" : "") : value.asText("");
            if (!text.isBlank()) {
                typed.add(new ReviewItem.Typed(wordsFor(field), text));
            }
        }
    }

    private static String wordsFor(String field) {
        return English.capitalised(
                field.replace('-', ' ').replaceAll("\\bcase", "test").replace("material", "affects the claim"));
    }
}
