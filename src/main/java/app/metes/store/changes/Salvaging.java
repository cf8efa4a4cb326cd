package app.metes.store.changes;

import app.metes.model.Records;
import app.metes.model.record.Citation;
import app.metes.model.record.Dependency;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Section;
import com.fasterxml.jackson.databind.node.BooleanNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a usable log from what is left of one, and puts what is missing on record. Ids stay, so a merge can mend it. */
public final class Salvaging {
    private Salvaging() {}

    /**
     * @param found the changes of a damaged file, in its order
     * @param backups the changes of each backup, the newest backup first
     * @return empty where there is not one change
     */
    public static Optional<ChangeLog> log(List<Change> found, List<List<Change>> backups, String author) {
        List<Change> family = Stream.concat(Stream.of(found), backups.stream())
                .filter(changes -> !changes.isEmpty())
                .findFirst()
                .orElse(List.of());
        if (family.isEmpty()) {
            return Optional.empty();
        }
        Set<String> known = family.stream().flatMap(Salvaging::idsIn).collect(Collectors.toSet());
        Stream<Change> backedUp = backups.stream()
                .filter(changes -> changes.stream().flatMap(Salvaging::idsIn).anyMatch(known::contains))
                .flatMap(List::stream);
        List<Change> changes = ChangeLog.withoutBlanked(Union.combine(Stream.concat(backedUp, found.stream())));
        ChangeDraft draft = new ChangeDraft();
        bridgeGaps(changes, draft);
        changes = withStandIns(changes, draft);
        ChangeLog log = new ChangeLog(changes);
        if (draft.isEmpty() && log.heads().size() == 1) {
            return Optional.of(log);
        }
        new Settlement(log, draft);
        return Optional.of(
                log.with(draft.seal(ChangeKind.RECOVER, log.heads(), author, "Recover from a damaged file")));
    }

    /** Takes items whose bytes are lost out of the records. A material dependency keeps that from improving a conclusion. */
    public static ChangeLog withoutEvidence(ChangeLog log, List<Evidence> lost, String author) {
        Projection now = new Projection(log);
        Dependency owed = Records.blank(Dependency.class, now.snapshot().nextKey(Section.DEPENDENCIES));
        owed = Records.with(owed, Dependency::material, true);
        owed = Records.with(owed, Dependency::missing, "Evidence that was lost with a damaged or unreachable file.");
        owed = Records.with(owed, Dependency::prevents, "Any verdict that rested on that evidence.");
        owed = Records.with(owed, Dependency::revisitWhen, "It is imported again, or merged in from another copy.");
        owed = Records.with(
                owed,
                Dependency::cites,
                lost.stream()
                        .map(item -> new Citation(item.name(), item.sha256(), null, null, false, null))
                        .toList());
        List<Edit> edits = new ArrayList<>(List.of(new Edit.Add(owed)));
        lost.forEach(item -> edits.add(new Edit.Remove(item)));
        ChangeDraft draft = Editing.draft(log, now, edits, author);
        return log.with(draft.seal(ChangeKind.RECOVER, log.heads(), author, "Set aside evidence that was lost"));
    }

    /** Undoes {@link #withoutEvidence} for the bytes that a merge brings back. */
    static void restoreEvidence(ChangeLog union, Predicate<String> held, ChangeDraft draft) {
        for (RecordHistory record : union.records()) {
            List<Write> writes = record.writesTo(RecordHistory.EXISTS);
            if (writes.isEmpty() || writes.getLast().position().change.header().kind() != ChangeKind.RECOVER) {
                continue;
            }
            List<String> digests = record.fields().findValuesAsText("sha256");
            boolean back = !digests.isEmpty() && digests.stream().allMatch(held.or(union::isPurged));
            if (back && record.section == (record.exists() ? Section.DEPENDENCIES : Section.EVIDENCE)) {
                draft.write(record.id, RecordHistory.EXISTS, BooleanNode.valueOf(!record.exists()));
            }
        }
    }

    private static Stream<String> idsIn(Change change) {
        return Stream.concat(Stream.of(change.id()), change.header().parents().stream());
    }

    private static void bridgeGaps(List<Change> changes, ChangeDraft draft) {
        Set<String> accounted = new HashSet<>();
        changes.forEach(change -> {
            accounted.add(change.id());
            accounted.addAll(change.header().lost().keySet());
        });
        String previous = "";
        for (Change change : changes) {
            for (String parent : change.header().parents()) {
                if (accounted.add(parent)) {
                    draft.lose(parent, previous);
                }
            }
            previous = change.id();
        }
    }

    private static List<Change> withStandIns(List<Change> changes, ChangeDraft draft) {
        Set<String> blanked = new HashSet<>();
        changes.forEach(change -> blanked.addAll(change.header().replaces().keySet()));
        List<Change> mended = new ArrayList<>();
        for (Change change : changes) {
            Map<String, String> values = new HashMap<>(change.values());
            for (String digest : change.header().digests()) {
                String salted = values.getOrDefault(digest, "");
                if (!blanked.contains(digest) && !LogCheck.holds(change, digest) && !Salted.isStandIn(salted)) {
                    values.put(digest, Salted.standIn(Salted.value(salted)));
                    draft.lose(digest, change.id());
                }
            }
            mended.add(change.withValues(values));
        }
        return mended;
    }
}
