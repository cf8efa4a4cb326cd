package app.metes.store.changes;

import app.metes.model.English;
import app.metes.model.NaturalOrder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Two logs of one engagement as one: all their changes, then one more that joins and settles them. */
public final class Union {
    private final ChangeLog log;
    private final List<String> notes = new ArrayList<>();

    /** @param held whether either copy holds the bytes of the evidence with this digest */
    public Union(ChangeLog ours, ChangeLog theirs, Predicate<String> held, String author, String summary) {
        Collection<Change> all = combine(Stream.concat(ours.changes().stream(), theirs.changes().stream()));
        ChangeLog union = new ChangeLog(ChangeLog.withoutBlanked(all));
        boolean bringsWork = theirs.changes().stream()
                .anyMatch(
                        change -> !ours.contains(change.id()) && change.header().kind() != ChangeKind.MERGE);
        ChangeDraft draft = new ChangeDraft();
        Blanking.carryOver(all, union, draft);
        Salvaging.restoreEvidence(union, held, draft);
        if (!bringsWork && draft.isEmpty() && union.heads().size() == 1) {
            log = union;
            return;
        }
        Settlement settlement = new Settlement(union, draft);
        log = union.with(draft.seal(ChangeKind.MERGE, union.heads(), author, summary));
        describe(settlement);
    }

    public ChangeLog log() {
        return log;
    }

    /** What the merge did beyond combining edits, a sentence each. */
    public List<String> notes() {
        return notes;
    }

    /** Each change once, with the soundest copy of each of its values. */
    static Collection<Change> combine(Stream<Change> changes) {
        return changes.collect(Collectors.toMap(Change::id, change -> change, Union::mend, LinkedHashMap::new))
                .values();
    }

    private static Change mend(Change one, Change other) {
        if (one.values().equals(other.values())) {
            return one;
        }
        Map<String, String> values = new HashMap<>(one.values());
        other.values().forEach((digest, salted) -> {
            if (!values.containsKey(digest) || LogCheck.holds(other, digest)) {
                values.put(digest, salted);
            }
        });
        return one.withValues(values);
    }

    private void describe(Settlement settlement) {
        Projection merged = new Projection(log);
        Function<String, Optional<String>> name = id ->
                Optional.ofNullable(log.record(id)).flatMap(merged::entryOf).map(ChangeWording::name);
        settlement
                .formerKeys()
                .forEach((id, key) -> name.apply(id)
                        .ifPresent(now -> notes.add(
                                "Each copy has its own " + key + ". Both are kept, and one is now " + now + ".")));
        settlement
                .revived()
                .forEach(id -> name.apply(id)
                        .ifPresent(kept -> notes.add(English.capitalised(kept)
                                + " was removed in one copy, but edited or used in the other. It is kept.")));
        notes.sort(NaturalOrder::compare);
    }
}
