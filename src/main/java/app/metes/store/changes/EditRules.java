package app.metes.store.changes;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.NaturalOrder;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Keyed;
import app.metes.model.record.Section;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** What no edit may do. Each rule refuses with a message that says what to do instead. */
record EditRules(ChangeLog log, Projection now) {
    static void checkKey(Entry entry) {
        String noun = entry.section().noun();
        if (entry instanceof Keyed keyed) {
            String key = Objects.toString(keyed.key(), "");
            if (key.isBlank()) {
                throw new BadInput("Every " + noun + " needs a key, such as "
                        + entry.section().keyPrefix() + "1.");
            }
            if (!key.equals(key.strip()) || key.chars().anyMatch(Character::isISOControl)) {
                throw new BadInput("The key “" + key.strip()
                        + "” has a space at one end, or a line break or other control character. Remove it.");
            }
        } else if (entry instanceof InterfaceNote note
                && Objects.toString(note.key(), "").isBlank()) {
            throw new BadInput("Every interface needs a key, such as host-path:/srv/cache.");
        }
    }

    /** @param placed the records added or updated, by id */
    void checkLabels(Map<String, Entry> placed, Set<String> removed) {
        Map<Object, Section> taken = new HashMap<>();
        now.histories().forEach((subject, record) -> {
            if (!placed.containsKey(record.id) && !removed.contains(record.id)) {
                taken.put(record.isKeyed() ? subject.label() : subject, subject.section());
            }
        });
        Set<String> purged = log.purged();
        placed.forEach((id, entry) -> {
            Section holder = taken.put(entry instanceof Keyed ? entry.label() : Subject.of(entry), entry.section());
            if (holder != null) {
                throw new BadInput(
                        entry instanceof Evidence item
                                ? "The bytes of " + item.name() + " are already evidence for revision "
                                        + item.revision() + " from the "
                                        + item.source().id() + "."
                                : "The key " + entry.label() + " is already taken by " + holder.noun() + " "
                                        + entry.label() + ". Choose another.");
            }
            if (entry instanceof Evidence item && log.record(id) == null && purged.contains(item.sha256())) {
                throw new BadInput(item.name() + " was purged from this engagement, and cannot be imported again.");
            }
        });
    }

    /** @param fields of the records added or updated, as they will be */
    void checkRemovals(Map<String, Entry> removed, Map<String, Entry> placed, Map<String, ObjectNode> fields) {
        if (removed.isEmpty()) {
            return;
        }
        removed.values().forEach(this::checkNotKeptForTheRecord);
        Map<String, List<String>> referrers = new HashMap<>();
        BiConsumer<JsonNode, Supplier<String>> note = (referring, name) -> Values.targetsIn(referring).stream()
                .filter(removed::containsKey)
                .forEach(target -> referrers
                        .computeIfAbsent(target, _ -> new ArrayList<>())
                        .add(name.get()));
        for (RecordHistory record : now.histories().values()) {
            if (!removed.containsKey(record.id) && !placed.containsKey(record.id)) {
                note.accept(
                        record.fields(),
                        () -> now.entryOf(record).map(ChangeWording::name).orElseThrow());
            }
        }
        placed.forEach(
                (id, entry) -> note.accept(fields.getOrDefault(id, Values.object()), () -> ChangeWording.name(entry)));
        removed.forEach((id, entry) -> {
            List<String> names = referrers.get(id);
            if (names != null) {
                throw new BadInput(English.capitalised(ChangeWording.name(entry)) + " cannot be removed, because "
                        + English.list(
                                names.stream().sorted(NaturalOrder::compare).toList())
                        + (names.size() == 1 ? " refers" : " refer") + " to it. Change that first.");
            }
        });
    }

    private void checkNotKeptForTheRecord(Entry entry) {
        if (entry instanceof Case tested) {
            for (Authority authority : now.snapshot().all(Authority.class)) {
                if (authority.cases().contains(tested.key())) {
                    throw new BadInput("Test " + tested.key() + " is approved by authority " + authority.key()
                            + ", so it cannot be deleted. Withdraw it with a reason instead.");
                }
            }
        } else if (entry instanceof Evidence item && log.purges().containsKey(item.sha256())) {
            throw new BadInput(item.name() + " was purged. Its entry stays, as the record of that.");
        }
    }
}
