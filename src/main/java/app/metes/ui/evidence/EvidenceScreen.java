package app.metes.ui.evidence;

import app.metes.model.Key;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Evidence;
import app.metes.model.record.Reference;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.ui.form.ListDetail;
import app.metes.ui.form.Parts;
import app.metes.ui.upkeep.ErasureFlow;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.EmptyState;
import app.metes.ui.widget.ScreenHeader;
import app.metes.ui.widget.StagedLayout;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The register on the left, the file itself in the middle, and its provenance on the right. */
public final class EvidenceScreen implements Screen {
    private static final KeyCombination PASTE = new KeyCodeCombination(KeyCode.V, KeyCombination.SHORTCUT_DOWN);

    private final Workspace workspace;
    private final EvidenceViewModel model;
    private final ListDetail list;
    private final VBox view;
    private @Nullable ItemPane item;
    private @Nullable SeveralItems several;
    private boolean switching;

    public EvidenceScreen(Workspace workspace) {
        this.workspace = workspace;
        model = new EvidenceViewModel(workspace);
        EmptyState empty = new EmptyState(
                Feather.UPLOAD,
                "Drop files anywhere in the window",
                "A container's configuration, probe results, logs, a returned run kit, or any document. Folders and"
                        + " archives import whole, and everything is kept byte for byte.",
                Parts.editing(workspace, Buttons.primary("Choose files…", () -> ImportFlow.choose(workspace))));
        list = new ListDetail("Evidence", empty, this::showItem).narrow();
        list.allowSeveral(this::showDetail);
        ErasureFlow erasure = new ErasureFlow(workspace);
        ScreenHeader header = new ScreenHeader(
                "Evidence",
                "Kept byte for byte. Select lines to cite them.",
                Parts.editing(
                        workspace,
                        Parts.menu(
                                "Retention",
                                new Command("Purge all evidence…", erasure::purgeAll),
                                new Command("Blank a secret typed by mistake…", erasure::blankSecret),
                                new Command("Export the deletion record…", erasure::exportRecord))),
                Parts.editing(workspace, Buttons.plain("Paste…", Feather.CLIPBOARD, () -> ImportFlow.paste(workspace))),
                Parts.editing(
                        workspace,
                        Buttons.plain("Import a folder…", Feather.FOLDER, () -> ImportFlow.chooseFolder(workspace))),
                Parts.editing(
                        workspace, Buttons.plain("Import files…", Feather.UPLOAD, () -> ImportFlow.choose(workspace))));
        view = new VBox(header, list);
        view.setOnKeyPressed(key -> {
            if (PASTE.match(key) && !(key.getTarget() instanceof TextInputControl)) {
                ImportFlow.paste(workspace);
            } else if (item != null) {
                item.onKey(key);
            }
        });
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public boolean usesWhyPane() {
        return false;
    }

    @Override
    public void refresh() {
        if (item != null && !switching) {
            item.shown().ifPresent(shown -> list.follow(shown.label()));
        }
        list.show(model.rows());
        if (item != null) {
            item.refresh();
        }
        showDetail();
    }

    private void showDetail() {
        if (!list.several().isEmpty()) {
            several = several == null ? new SeveralItems(workspace) : several;
            list.detail(several.show(list.several()));
        } else if (item != null) {
            list.detail(item);
        }
    }

    @Override
    public void select(Subject subject) {
        list.select(
                subject.section() == Section.EVIDENCE
                        ? subject.label()
                        : workspace.snapshot().evidence().stream()
                                .filter(log -> Key.of(subject.label()).equals(log.mapping()))
                                .map(Evidence::label)
                                .findFirst()
                                .orElse(""));
    }

    @Override
    public void open(Reference reference) {
        Snapshot snapshot = workspace.snapshot();
        snapshot.find(Section.EVIDENCE, reference.evidence())
                .or(() -> snapshot.cited(reference.name(), reference.sha256(), null))
                .ifPresentOrElse(
                        found -> {
                            list.select(found.label());
                            StagedLayout.finish();
                            Objects.requireNonNull(item).jumpTo(reference.place());
                        },
                        () -> workspace.services().warn(reference.name() + " is not in this engagement."));
    }

    private void showItem(String label) {
        if (item == null) {
            StagedLayout.later(list, () -> {
                if (item == null) {
                    item = new ItemPane(workspace);
                    list.selected().ifPresent(this::showItem);
                    StagedLayout.later(list, this::showDetail);
                }
            });
            return;
        }
        // Showing another item first writes what was typed for the last, and that edit refreshes this screen.
        switching = true;
        item.show(label);
        switching = false;
    }
}
