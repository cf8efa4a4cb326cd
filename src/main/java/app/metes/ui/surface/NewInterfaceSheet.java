package app.metes.ui.surface;

import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Surface;
import app.metes.model.catalogue.TargetType;
import app.metes.model.record.Catalogue;
import app.metes.model.record.CustomKind;
import app.metes.model.record.Edit;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Snapshot;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Cells;
import app.metes.ui.widget.Inputs;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Sheet;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.MapInterfaces;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Adds an interface that no evidence shows, of a known kind or of one that the catalogue lacks. */
final class NewInterfaceSheet {
    private static final String NEW_KIND = "";

    private final Workspace workspace;
    private final ComboBox<String> kind;
    private final TextField target = Inputs.line("", "");
    private final TextField kindTitle = Inputs.line("", "Clipboard bridge");
    private final TextField exposedWhen = Inputs.line("", "The guest can read the host's clipboard");
    private final ComboBox<Surface> surface = Cells.choice("Surface", List.of(Surface.values()), Surface::title);
    private final TextField note = Inputs.line("", "An interview, a design document, your own inspection");

    NewInterfaceSheet(Workspace workspace) {
        this.workspace = workspace;
        Catalogue catalogue = workspace.snapshot().catalogue();
        kind = Cells.choice(
                "Kind",
                Stream.concat(catalogue.kindNames().stream(), Stream.of(NEW_KIND))
                        .toList(),
                name -> {
                    InterfaceKey key = new InterfaceKey(name, null);
                    return name.isEmpty()
                            ? "A kind that the catalogue lacks…"
                            : catalogue.surfaceOf(key).title() + ": " + catalogue.titleOf(key);
                });
        kind.setMaxWidth(Double.MAX_VALUE);
        kind.setVisibleRowCount(14);
    }

    void ask() {
        VBox ownKind = new VBox(
                12,
                Layouts.labelled("Name of the kind", kindTitle),
                Layouts.labelled("Surface", surface),
                Layouts.labelled("Exposed when", exposedWhen));
        VBox targetField = Layouts.labelled("Target", target);
        kind.valueProperty().subscribe(name -> {
            Optional<Kind> builtIn = new InterfaceKey(name, null).builtIn();
            Layouts.show(ownKind, name.isEmpty());
            Layouts.show(
                    targetField,
                    builtIn.map(known -> known.targetType().noun() != null).orElse(true));
            target.setPromptText(builtIn.map(Kind::targetType)
                    .map(TargetType::noun)
                    .map(noun -> "Its " + noun)
                    .orElse("Optional"));
            target.clear();
        });
        Sheet sheet = new Sheet(
                "Add an interface",
                Labels.muted(
                        "Metes works out its state from the evidence. If no evidence settles it, it stays unknown."),
                Layouts.labelled("Kind", kind),
                ownKind,
                targetField,
                Layouts.labelled("How you know of it", note));
        sheet.aside(Buttons.link("The catalogue lacks its kind", () -> kind.setValue(NEW_KIND)));
        workspace
                .services()
                .ask(sheet.attempt(
                        "Add",
                        kind.valueProperty().isNotEqualTo(NEW_KIND).or(Inputs.filled(kindTitle)),
                        () -> add(sheet)));
    }

    private void add(Sheet sheet) {
        Snapshot snapshot = workspace.snapshot();
        List<Edit> edits = new ArrayList<>();
        String name = kind.getValue();
        if (name.isEmpty()) {
            CustomKind added = MapInterfaces.newKind(
                    snapshot, kindTitle.getText(), surface.getValue(), Inputs.textOf(exposedWhen));
            edits.add(new Edit.Add(added));
            name = added.label();
        }
        InterfaceKey key = new InterfaceKey(name, Inputs.textOf(target));
        InterfaceNote before = workspace.decided().noteOn(key);
        String said = Inputs.textOf(note);
        edits.addAll(new MapInterfaces(workspace.decided(), List.of(key))
                .annotate(said == null ? before.note() : said, before.limit()));
        sheet.close();
        workspace.edit("Add interface " + key, edits);
        workspace.show(Subject.of(key));
    }
}
