package app.metes.store.changes;

import app.metes.model.record.Section;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The changes of one engagement, sorted into the history of each record. Not thread-safe. */
public final class ChangeLog {
    private final Ancestry ancestry;
    private final Map<String, String> values = new HashMap<>();
    private final Map<String, String> replacements = new HashMap<>();
    private final Map<String, Position> purges = new LinkedHashMap<>();
    private final Aliases aliases = new Aliases();
    private final Map<String, RecordHistory> records = new LinkedHashMap<>();
    private final UndoStack undoStack = new UndoStack();

    /** @param changes at least one, in any order */
    public ChangeLog(Collection<Change> changes) {
        ancestry = new Ancestry(changes);
        for (Position position : ancestry.inOrder()) {
            values.putAll(position.change.values());
            replacements.putAll(position.change.header().replaces());
        }
        for (Position position : ancestry.inOrder()) {
            position.change.header().writes().forEach((record, fields) -> {
                String digest = fields.get(RecordHistory.SAME_AS);
                String twin = digest == null ? null : Values.target(value(digest));
                if (twin != null) {
                    aliases.join(record, twin);
                }
            });
        }
        ancestry.inOrder().forEach(this::apply);
    }

    /** Whether {@link #append} can take it: it follows all others, and alters the reading of none. */
    public boolean isContinuedBy(Change change) {
        ChangeHeader header = change.header();
        return header.parents().equals(heads())
                && EnumSet.of(ChangeKind.EDIT, ChangeKind.UNDO, ChangeKind.REDO).contains(header.kind());
    }

    public void append(Change change) {
        values.putAll(change.values());
        apply(ancestry.add(change));
    }

    /** A new log with one more change, of any kind, and without the values that it blanks. */
    public ChangeLog with(Change change) {
        List<Change> all = new ArrayList<>(changes());
        all.add(change);
        return new ChangeLog(withoutBlanked(all));
    }

    /** The id of the first change, even where that change was lost. */
    public String engagementId() {
        Change first = ancestry.inOrder().getFirst().change;
        return first.header().parents().isEmpty()
                ? first.id()
                : first.header().parents().getFirst();
    }

    public List<String> heads() {
        return ancestry.heads();
    }

    /** Parents before their children. */
    public List<Change> changes() {
        return ancestry.inOrder().stream().map(position -> position.change).toList();
    }

    public boolean contains(String changeId) {
        return ancestry.of(changeId) != null;
    }

    public UndoStack undoStack() {
        return undoStack;
    }

    public String summaryOf(Change change) {
        Position target = ancestry.of(change.header().target());
        return target == null
                ? value(change.header().summary()).asText("")
                : change.header().kind().title() + ": "
                        + value(target.change.header().summary()).asText("");
    }

    public boolean isPurged(String sha256) {
        return purges.containsKey(sha256);
    }

    /** The digests of purged evidence. */
    public Set<String> purged() {
        return Set.copyOf(purges.keySet());
    }

    /** The digests of blanked values. */
    public Set<String> blanked() {
        return Collections.unmodifiableSet(replacements.keySet());
    }

    /** The ids of these changes and of all that they descend from. */
    public Set<String> knownAt(Set<String> heads) {
        List<Position> tips =
                heads.stream().map(ancestry::of).filter(Objects::nonNull).toList();
        return ancestry.inOrder().stream()
                .filter(position -> tips.stream().anyMatch(position::isKnownTo))
                .map(position -> position.change.id())
                .collect(Collectors.toSet());
    }

    /** Whether the log holds this head, and has gone on from it only with comments, which no report prints. */
    public boolean isAsReportedAt(List<String> head) {
        if (head.equals(heads())) {
            return true;
        }
        Set<String> known = knownAt(Set.copyOf(head));
        return known.containsAll(head)
                && changes().stream().allMatch(change -> known.contains(change.id()) || isOnlyComments(change));
    }

    /** The digests of all evidence that was ever imported and not purged, since an undo can bring an item back. */
    public Set<String> evidenceKept() {
        return records(Section.EVIDENCE)
                .map(record -> record.fields().path("sha256").asText())
                .filter(sha256 -> !purges.containsKey(sha256))
                .collect(Collectors.toSet());
    }

    static List<Change> withoutBlanked(Collection<Change> changes) {
        Set<String> blanked = new HashSet<>();
        changes.forEach(change -> blanked.addAll(change.header().replaces().keySet()));
        return changes.stream()
                .map(change -> {
                    Map<String, String> kept = new HashMap<>(change.values());
                    return kept.keySet().removeIf(blanked::contains) ? change.withValues(kept) : change;
                })
                .toList();
    }

    Ancestry ancestry() {
        return ancestry;
    }

    Map<String, Position> purges() {
        return purges;
    }

    /** In the order in which they were made. */
    Collection<RecordHistory> records() {
        return records.values();
    }

    Stream<RecordHistory> records(Section section) {
        return records.values().stream().filter(record -> record.section == section);
    }

    @Nullable
    RecordHistory record(String id) {
        return records.get(aliases.of(id));
    }

    /** The value with this digest, or what a blank left in its place. */
    JsonNode value(String digest) {
        String salted = values.get(current(digest));
        return salted == null ? Values.NONE : Salted.value(salted);
    }

    /** The digest itself, or that of what blanks have left in its place. */
    String current(String digest) {
        String current = digest;
        for (int step = 0; step < replacements.size() && replacements.containsKey(current); step++) {
            current = replacements.getOrDefault(current, current);
        }
        return current;
    }

    private boolean isOnlyComments(Change change) {
        ChangeHeader header = change.header();
        Position target = ancestry.of(header.target());
        return switch (header.kind()) {
            case EDIT, MERGE, UNDO, REDO ->
                Stream.concat(Stream.of(change), Stream.ofNullable(target).map(edit -> edit.change))
                        .flatMap(one -> one.header().writes().keySet().stream())
                        .allMatch(id -> RecordIds.sectionOf(id) == Section.COMMENTS);
            case CREATE, PURGE, BLANK, RECOVER -> false;
        };
    }

    private void apply(Position position) {
        ChangeHeader header = position.change.header();
        header.writes().forEach((id, fields) -> {
            Section section = RecordIds.sectionOf(id);
            if (section != null) {
                RecordHistory record =
                        records.computeIfAbsent(aliases.of(id), group -> new RecordHistory(group, section, position));
                fields.forEach((field, digest) ->
                        record.add(field, new Write(position, aliases.in(value(digest)), List.of())));
            }
        });
        Position target = ancestry.of(header.target());
        if (target != null) {
            replay(target, position);
        }
        header.purges().forEach(sha256 -> purges.putIfAbsent(sha256, position));
        undoStack.follow(position.change);
    }

    /** An undo or redo holds no values: it writes what the fields held before or after its target. */
    private void replay(Position edit, Position position) {
        boolean undoing = position.change.header().kind() == ChangeKind.UNDO;
        edit.change.header().writes().forEach((id, fields) -> {
            RecordHistory record = record(id);
            if (record == null) {
                return;
            }
            // A record whose making is undone keeps its fields, in case another copy has gone on using it.
            Set<String> touched =
                    fields.containsKey(RecordHistory.EXISTS) ? Set.of(RecordHistory.EXISTS) : fields.keySet();
            fields.forEach((field, digest) -> {
                if (touched.contains(field)) {
                    FieldValue restored = undoing
                            ? FieldValue.before(edit, record.writesTo(field))
                            : new FieldValue(aliases.in(value(digest)), List.of());
                    record.add(field, new Write(position, restored.value(), restored.rivals()));
                }
            });
        });
    }
}
