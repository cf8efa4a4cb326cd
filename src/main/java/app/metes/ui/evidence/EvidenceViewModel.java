package app.metes.ui.evidence;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.NaturalOrder;
import app.metes.model.assessment.EvidenceEntry;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Evidence;
import app.metes.model.record.Revision;
import app.metes.ui.form.RecordWording;
import app.metes.ui.form.Row;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Tone;
import app.metes.ui.workspace.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The evidence register. */
record EvidenceViewModel(Workspace workspace) {
    /** The latest revision's first, and then by name. */
    List<Row> rows() {
        List<Key> revisions = workspace.snapshot().revisions().stream()
                .map(Revision::key)
                .toList()
                .reversed();
        Map<String, EvidenceEntry> entries = workspace.assessment().stream()
                .flatMap(assessment -> assessment.evidence().stream())
                .collect(Collectors.toMap(EvidenceEntry::id, entry -> entry, (first, _) -> first));
        return workspace.snapshot().evidence().stream()
                .sorted(Comparator.<Evidence>comparingInt(item -> revisions.indexOf(item.revision()))
                        .thenComparing(Evidence::name, NaturalOrder::compare))
                .map(item -> new Row(
                        item.label(),
                        item.name(),
                        RecordWording.joined(item.revision(), item.fromHost() ? "host" : "sandbox", item.format()),
                        mark(item, entries.get(item.label()))))
                .toList();
    }

    /** A picture, a PDF or a run kit's label is meant to be only an attachment. Anything else may be something that the assessment needs. */
    static boolean isUnread(Evidence item) {
        return item.format().equals(Evidence.ATTACHMENT)
                && item.purged() == null
                && !ItemPane.isDocument(item)
                && !item.isCalled("metes-kit.txt");
    }

    static boolean awaitsConfirmation(Workspace workspace, Evidence item) {
        return workspace.assessment().stream()
                .flatMap(assessment -> assessment.obstacles().stream())
                .anyMatch(obstacle -> obstacle.code() == Obstacle.Code.FILE_UNCONFIRMED
                        && obstacle.subjects().contains(Subject.of(item)));
    }

    static String contents(Evidence item) {
        return item.format().equals(Evidence.ATTACHMENT)
                ? "kept as an attachment"
                : item.format() + ", " + English.count(item.records(), "record");
    }

    static String size(long bytes) {
        if (bytes < 1000) {
            return English.count(bytes, "byte");
        }
        int unit = Math.min(3, (int) (Math.log10((double) bytes) / 3));
        return String.format(Locale.UK, "%,.1f %sB", bytes / Math.pow(1000, unit), "kMG".charAt(unit - 1));
    }

    private @Nullable Mark mark(Evidence item, @Nullable EvidenceEntry entry) {
        if (awaitsConfirmation(workspace, item)) {
            return Mark.warning("To confirm");
        }
        if (item.purged() != null) {
            return new Mark(Tone.NEUTRAL, Feather.TRASH_2, "Purged");
        }
        if (isUnread(item)) {
            return Mark.warning("Not read");
        }
        return entry == null || entry.warnings().isEmpty()
                ? null
                : Mark.warning(English.count(entry.warnings().size(), "warning"));
    }
}
