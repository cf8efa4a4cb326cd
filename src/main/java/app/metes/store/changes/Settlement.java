package app.metes.store.changes;

import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a union of logs still needs before its records are sound: removed records that are in use come back, twins become
 * one, and clashing keys are numbered. It depends on the union alone, so every copy settles it alike.
 */
final class Settlement {
    private final ChangeLog union;
    private final ChangeDraft draft;
    private final Set<String> revived = new LinkedHashSet<>();
    private final Map<String, String> formerKeys = new LinkedHashMap<>();
    private ChangeLog trial;

    /** Adds its writes to the draft. */
    Settlement(ChangeLog union, ChangeDraft draft) {
        this.union = union;
        this.draft = draft;
        trial = draft.isEmpty() ? union : tried();
        reviveWhatIsInUse();
        joinTwins();
        numberClashingKeys();
    }

    Set<String> revived() {
        return revived;
    }

    /** The key that each renumbered record had, by its id. */
    Map<String, String> formerKeys() {
        return formerKeys;
    }

    private void reviveWhatIsInUse() {
        Deque<RecordHistory> inUse = trial.records().stream()
                .filter(record -> record.exists() || (wasEditedApartFromItsRemoval(record) && revived.add(record.id)))
                .collect(Collectors.toCollection(ArrayDeque::new));
        while (!inUse.isEmpty()) {
            for (String id : Values.targetsIn(inUse.pop().fields())) {
                RecordHistory target = trial.record(id);
                if (target != null && !target.exists() && revived.add(target.id)) {
                    inUse.add(target);
                }
            }
        }
        revived.forEach(id -> draft.write(id, RecordHistory.EXISTS, BooleanNode.TRUE));
        if (!revived.isEmpty()) {
            trial = tried();
        }
    }

    private static boolean wasEditedApartFromItsRemoval(RecordHistory record) {
        List<Write> removals = FieldValue.latest(record.writesTo(RecordHistory.EXISTS));
        return record.writes().entrySet().stream()
                .filter(field -> !RecordHistory.isBookkeeping(field.getKey()))
                .flatMap(field -> field.getValue().stream())
                .filter(write -> write.position().change.header().kind() != ChangeKind.MERGE)
                .anyMatch(write ->
                        removals.stream().noneMatch(removal -> write.position().isKnownTo(removal.position())));
    }

    /** Two cases are alike only once the fixtures that they refer to have become one, so it takes rounds. */
    private void joinTwins() {
        for (Map<String, String> twins = Twins.in(trial); !twins.isEmpty(); twins = Twins.in(trial)) {
            twins.forEach((id, same) -> draft.write(id, RecordHistory.SAME_AS, Values.reference(same)));
            trial = tried();
        }
    }

    private void numberClashingKeys() {
        RecordLabels labels = new RecordLabels(trial);
        labels.ids().forEach((key, id) -> {
            String stored = Objects.requireNonNull(trial.record(id)).key();
            if (!stored.equals(key.text())) {
                draft.write(id, RecordHistory.KEY, TextNode.valueOf(key.text()));
                formerKeys.put(id, stored);
            }
        });
    }

    private ChangeLog tried() {
        return union.with(draft.seal(ChangeKind.MERGE, union.heads(), "", ""));
    }
}
