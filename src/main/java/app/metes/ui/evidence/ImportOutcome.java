package app.metes.ui.evidence;

import app.metes.model.English;
import app.metes.ui.form.Parts;
import app.metes.ui.form.RecordWording;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.WindowServices;
import app.metes.workbench.evidence.ImportEvidence;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** What an import came to, in a sentence and file by file. */
record ImportOutcome(ImportEvidence.Result result) {
    private static final int WARNINGS_SHOWN = 3;

    static ImportEvidence.Result together(List<ImportEvidence.Result> parts) {
        return new ImportEvidence.Result(
                parts.stream().flatMap(part -> part.items().stream()).toList(),
                parts.stream().flatMap(part -> part.refused().stream()).toList(),
                parts.stream().flatMap(part -> part.notices().stream()).toList());
    }

    boolean needsALook() {
        return result.items().isEmpty()
                || unread() > 0
                || result.items().stream()
                        .anyMatch(item -> item.skipped() > 0 || !item.warnings().isEmpty());
    }

    private long unread() {
        return result.items().stream()
                .map(ImportEvidence.Item::evidence)
                .filter(EvidenceViewModel::isUnread)
                .count();
    }

    String summary() {
        List<ImportEvidence.Item> items = result.items();
        if (!result.changed()) {
            return items.isEmpty() ? "Nothing was imported." : "Already imported, so nothing changed.";
        }
        long warnings = items.stream().mapToLong(item -> item.warnings().size()).sum();
        String what = items.size() == 1
                ? items.getFirst().evidence().name() + " ("
                        + EvidenceViewModel.contents(items.getFirst().evidence()) + ")"
                : English.count(items.size(), "file");
        int workloads = items.getFirst().workloads();
        String notes = result.notices().isEmpty()
                ? ""
                : " The details have " + English.count(result.notices().size(), "note") + ".";
        return "Imported " + what + (warnings == 0 ? "." : ", with " + English.count(warnings, "warning") + ".")
                + (unread() == 0
                        ? ""
                        : items.size() == 1
                                ? " Metes did not read it."
                                : " Metes did not read " + unread() + " of them.")
                + (workloads < 2 || items.size() > 1
                        ? ""
                        : " It describes " + English.count(workloads, "workload") + ".")
                + notes;
    }

    Sheet sheet() {
        VBox rows = new VBox(10);
        Layouts.addInBatches(
                rows,
                result.refused(),
                20,
                refusal -> Layouts.marked(
                        Mark.bad("Not imported"), Labels.body(refusal.describe(WindowServices::advise))));
        Layouts.addInBatches(
                rows, result.notices(), 20, notice -> Layouts.marked(Mark.info("Note"), Labels.body(notice)));
        VBox imported = new VBox(10);
        Layouts.addInBatches(imported, result.items(), 20, ImportOutcome::row);
        String title = result.refused().isEmpty()
                ? "What was imported"
                : English.count(result.refused().size(), "file") + " could not be imported";
        return new Sheet(title, rows, imported).wide(680).closeOnly();
    }

    private static Node row(ImportEvidence.Item item) {
        String skipped = item.skipped() == 0 ? null : English.count(item.skipped(), "line") + " not understood";
        VBox words = new VBox(
                2,
                Labels.body(item.evidence().name()),
                Parts.hint(RecordWording.joined(item.status(), EvidenceViewModel.contents(item.evidence()), skipped)));
        item.warnings().stream()
                .limit(WARNINGS_SHOWN)
                .forEach(warning -> words.getChildren().add(Parts.hint(warning.describe(WindowServices::advise))));
        return Layouts.marked(
                item.warnings().isEmpty() && !EvidenceViewModel.isUnread(item.evidence())
                        ? Mark.good("Imported")
                        : Mark.warning("Imported with warnings"),
                words);
    }
}
