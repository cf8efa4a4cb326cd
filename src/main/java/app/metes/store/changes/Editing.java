package app.metes.store.changes;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Subject;
import app.metes.model.record.ControlReview;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Edit;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Keyed;
import app.metes.model.record.Review;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns edits, which speak of labels and whole records, into writes to the fields that differ. */
public final class Editing {
    private final ChangeLog log;
    private final Projection now;
    private final List<Step> steps = new ArrayList<>();
    private final Map<String, Entry> placed = new LinkedHashMap<>();
    private final Map<String, Entry> removed = new LinkedHashMap<>();
    private final Map<Subject, String> newLabels = new HashMap<>();
    private final Map<Key, String> newKeys = new HashMap<>();
    private final Map<String, ObjectNode> fields = new LinkedHashMap<>();

    /** @param before null where the record starts from nothing */
    private record Step(String id, @Nullable Entry before, Entry after) {}

    private Editing(ChangeLog log, Projection now) {
        this.log = log;
        this.now = now;
    }

    /** @throws BadInput where the edits would leave the records unsound */
    public static ChangeDraft draft(ChangeLog log, Projection now, List<Edit> edits, String author) {
        Editing editing = new Editing(log, now);
        for (Edit edit : edits) {
            switch (edit) {
                case Edit.Add(Entry entry) -> editing.add(entry);
                case Edit.Update(Entry before, Entry after) -> editing.update(before, after);
                case Edit.Remove(Entry entry) -> editing.remove(entry);
            }
        }
        EditRules rules = new EditRules(log, now);
        rules.checkLabels(editing.placed, editing.removed.keySet());
        editing.steps.forEach(editing::take);
        editing.settleConflicts(author);
        rules.checkRemovals(editing.removed, editing.placed, editing.fields);
        return editing.differences();
    }

    private void add(Entry entry) {
        EditRules.checkKey(entry);
        String existing = find(entry);
        boolean sameAnywhere = !(entry instanceof Keyed) || entry instanceof Review;
        if (existing == null) {
            place(RecordIds.create(entry.section()), null, entry);
        } else if (entry instanceof Evidence || isBareRevision(entry)) {
            return; // Another import got there first.
        } else {
            place(sameAnywhere ? existing : RecordIds.create(entry.section()), null, entry);
        }
    }

    private void update(Entry before, Entry after) {
        EditRules.checkKey(after);
        if (before.equals(after)) {
            return;
        }
        String id = find(before);
        if (id != null) {
            place(id, before, after);
        } else if (isDerived(before) || before instanceof InterfaceNote || before instanceof ControlReview) {
            // These are shown before anything is stored about them.
            add(after);
        } else {
            throw new BadInput(English.capitalised(ChangeWording.name(before))
                    + " has been renamed or removed meanwhile, so this edit was not made.");
        }
    }

    private void remove(Entry entry) {
        String id = find(entry);
        if (entry.section().isSingle()) {
            update(entry, Records.blank(entry.section().type()));
        } else if (isDerived(entry)) {
            throw new BadInput("Disagreement " + entry.label()
                    + " holds conflicting edits from a merge. Resolve it, or edit the field that it is about.");
        } else if (id != null) {
            placed.remove(id);
            removed.put(id, entry);
        }
    }

    private void place(String id, @Nullable Entry before, Entry after) {
        steps.add(new Step(id, before, after));
        placed.put(id, after);
        newLabels.put(Subject.of(after), id);
        if (after instanceof Keyed keyed) {
            newKeys.put(keyed.key(), id);
        }
    }

    /** The record that has this entry's label, after the edits so far. */
    private @Nullable String find(Entry entry) {
        if (entry.section().isSingle()) {
            return RecordIds.create(entry.section());
        }
        Subject subject = Subject.of(entry);
        RecordHistory stored = now.histories().get(subject);
        if (stored != null && stillBears(stored.id, subject.label())) {
            return stored.id;
        }
        String id = newLabels.get(subject);
        return id != null && stillBears(id, subject.label()) ? id : null;
    }

    private boolean stillBears(String id, String label) {
        Entry entry = placed.get(id);
        return !removed.containsKey(id) && (entry == null || entry.label().equals(label));
    }

    /** Applies what the step changes on top of what is stored, which another process may have edited since. */
    private void take(Step step) {
        ObjectNode current = fields.computeIfAbsent(step.id(), id -> stored(id).deepCopy());
        JsonNode before = step.before() == null ? Values.object() : RecordCodec.fields(step.before(), this::oldId);
        JsonNode after = RecordCodec.fields(step.after(), this::newId);
        for (String field : Values.namesIn(before, after)) {
            JsonNode was = Values.member(before, field);
            current.set(field, new ThreeWay().of(was, Values.member(current, field), Values.member(after, field)));
        }
        boolean renamed = step.before() == null
                || !step.before().label().equals(step.after().label());
        if (renamed && step.after() instanceof Keyed keyed) {
            current.put(RecordHistory.KEY, keyed.label());
        }
    }

    /** An edit to a field in conflict settles it, and the disagreement stays in the record. */
    private void settleConflicts(String author) {
        now.conflicts().forEach((key, conflict) -> {
            String id = conflict.record().id;
            JsonNode chosen = Values.member(fields.getOrDefault(id, stored(id)), conflict.field());
            Disagreement shown = now.snapshot().find(Disagreement.class, key).orElse(null);
            if (shown != null
                    && shown.open()
                    && !newKeys.containsKey(key)
                    && !removed.containsKey(id)
                    && !chosen.equals(Values.member(stored(id), conflict.field()))) {
                String says =
                        "Set to: " + ChangeWording.valueOrNothing(now.labels().shown(chosen));
                var resolution = new Disagreement.Resolution(Disagreement.Ending.SETTLED, author, says);
                update(shown, Records.with(shown, Disagreement::resolution, resolution));
                take(steps.getLast());
            }
        });
    }

    private ChangeDraft differences() {
        ChangeDraft draft = new ChangeDraft();
        placed.forEach((id, entry) -> {
            ObjectNode before = stored(id);
            ObjectNode after = fields.getOrDefault(id, before);
            for (String field : Values.namesIn(after)) {
                if (!after.get(field).equals(Values.member(before, field))) {
                    draft.write(id, field, after.get(field));
                }
            }
            if (log.record(id) == null && !entry.section().isSingle()) {
                draft.write(id, RecordHistory.EXISTS, BooleanNode.TRUE);
            }
        });
        removed.keySet().stream()
                .filter(id -> log.record(id) != null)
                .forEach(id -> draft.write(id, RecordHistory.EXISTS, BooleanNode.FALSE));
        return draft;
    }

    private ObjectNode stored(String id) {
        RecordHistory record = log.record(id);
        return record == null ? Values.object() : record.fields();
    }

    private @Nullable String oldId(Key key) {
        return referable(now.labels().ids().getOrDefault(key, newKeys.get(key)));
    }

    private @Nullable String newId(Key key) {
        return referable(newKeys.getOrDefault(key, now.labels().ids().get(key)));
    }

    /** A review borrows its key from a signal or lead, and that is what the key means elsewhere. */
    private static @Nullable String referable(@Nullable String id) {
        return id == null || RecordIds.sectionOf(id) == Section.REVIEWS ? null : id;
    }

    private boolean isDerived(Entry entry) {
        return entry instanceof Disagreement disagreement && now.conflicts().containsKey(disagreement.key());
    }

    private static boolean isBareRevision(Entry entry) {
        return entry instanceof Revision revision && revision.equals(Records.blank(Revision.class, revision.key()));
    }
}
