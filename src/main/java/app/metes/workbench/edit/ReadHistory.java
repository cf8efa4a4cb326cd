package app.metes.workbench.edit;

import app.metes.model.BadInput;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.store.changes.HistoryItem;
import app.metes.workbench.Engagement;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who changed what, the latest change first. */
public record ReadHistory(Engagement engagement) {
    public List<HistoryItem> run(int limit) {
        return engagement.file().history(null, limit);
    }

    /** The changes to one record, which may since have been removed. */
    public List<HistoryItem> run(Subject about, int limit) {
        return engagement.file().history(about, limit);
    }

    /** @param name a record's key, an evidence file's name, or the name of a section that is one record */
    public List<HistoryItem> run(String name, int limit) {
        Snapshot records = engagement.snapshot();
        Stream<Subject> evidence = records.cited(name, null, null).map(Subject::of).stream();
        Stream<Subject> others = Arrays.stream(Section.values())
                .map(section ->
                        new Subject(section, section.isSingle() && section.id().equals(name) ? "" : name));
        return Stream.concat(evidence, others)
                .map(subject -> run(subject, limit))
                .filter(changes -> !changes.isEmpty())
                .findFirst()
                .orElseThrow(
                        () -> new BadInput(engagement.path() + " has no history for " + name + ". Check the key."));
    }

    /** Also in those that were removed. */
    public Set<String> everSaidInComments() {
        return run(Integer.MAX_VALUE).stream()
                .flatMap(change -> change.records().stream())
                .filter(record -> record.section() == Section.COMMENTS)
                .flatMap(record -> record.fields().stream())
                .filter(field -> field.field().equals("says"))
                .map(HistoryItem.FieldChange::after)
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(HashSet::new));
    }
}
