package app.metes.ui.form;

import app.metes.model.Records;
import app.metes.model.fact.Place;
import app.metes.model.record.Citation;
import app.metes.model.record.Evidence;
import app.metes.model.record.Reference;
import app.metes.model.record.Revision;
import app.metes.report.print.Images;
import app.metes.ui.widget.Buttons;
import app.metes.ui.widget.Layouts;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.CiteEvidence;
import app.metes.workbench.evidence.EditScreenshot;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The evidence that a record cites. Each citation opens its lines, and can change sides or be removed. */
final class CitationsEditor implements Editor {
    final VBox rows = new VBox(2);
    private final Workspace workspace;
    private final Slot<List<Citation>> slot;
    private final Button add = Parts.action("Cite evidence", Feather.PAPERCLIP, this::pick);
    private List<Citation> shown = List.of();

    CitationsEditor(Workspace workspace, Slot<List<Citation>> slot, String id) {
        this.workspace = workspace;
        this.slot = slot;
        rows.getChildren().add(Parts.editing(workspace, Parts.named(id, add)));
    }

    @Override
    public void refresh() {
        List<Citation> now = Objects.requireNonNullElse(slot.get(), List.of());
        if (!now.equals(shown)) {
            shown = now;
            rows.getChildren().remove(0, rows.getChildren().size() - 1);
            rows.getChildren().addAll(0, now.stream().map(this::row).toList());
        }
    }

    /** The same citations for a reader, who can only follow them. */
    Node asText(List<Citation> cites) {
        VBox list = new VBox(2);
        Layouts.addInBatches(list, cites, 30, citation -> {
            String note = RecordWording.joined(citation.contrary() ? "Contrary" : null, citation.note());
            return new VBox(
                    Buttons.link(placeOf(citation), () -> open(citation)),
                    note.isEmpty() ? new VBox() : Parts.hint(note));
        });
        return list;
    }

    private static String placeOf(Citation citation) {
        return new Reference("", citation.evidence(), "", CiteEvidence.place(citation)).describe();
    }

    private Node row(Citation citation) {
        String place = placeOf(citation);
        Button side = Parts.action(
                citation.contrary() ? "Contrary" : "Supporting",
                citation.contrary() ? Feather.MINUS_CIRCLE : Feather.PLUS_CIRCLE,
                () -> replace(citation, Records.with(citation, Citation::contrary, !citation.contrary())));
        side.getStyleClass().add(citation.contrary() ? "cite-contrary" : "cite-supporting");
        Buttons.tip(side, () -> "Change to " + (citation.contrary() ? "supporting" : "contrary"));
        Label note = Layouts.growing(Parts.hint(Objects.toString(citation.note(), "")));
        Button remove = Parts.icon("Remove the citation of " + place, Feather.X, () -> {
            add.requestFocus();
            slot.change("citations", cites -> Lists.without(cites, citation));
        });
        return Layouts.styled(
                Layouts.row(
                        Parts.editing(workspace, side),
                        Buttons.link(place, () -> open(citation)),
                        note,
                        Parts.editing(workspace, remove)),
                "citation");
    }

    private void replace(Citation before, Citation after) {
        slot.change(
                "citations",
                cites -> Objects.requireNonNullElse(cites, List.<Citation>of()).stream()
                        .map(citation -> citation.equals(before) ? after : citation)
                        .toList());
    }

    private void open(Citation citation) {
        workspace
                .snapshot()
                .cited(
                        citation.evidence(),
                        citation.sha256(),
                        workspace.revision().map(Revision::key).orElse(null))
                .ifPresentOrElse(
                        item -> workspace.open(Reference.to(item, CiteEvidence.place(citation))),
                        () -> workspace.services().warn(citation.evidence() + " has not been imported yet."));
    }

    /** Offers each file whole; "audit.log 5-7" cites those lines of it. */
    private void pick() {
        Picker.show(add, choices("", Place.WHOLE_FILE), this::withLines, citation -> {
            if (citation != null) {
                slot.change("citations", cites -> Lists.including(cites, citation));
            }
        });
    }

    private List<Choice<Citation>> withLines(String typed) {
        Matcher parts = Pattern.compile("(.*?)[ :,]+(?:lines? )?(\\d{1,12})(?:[-–](\\d{1,12}))?")
                .matcher(typed);
        if (typed.length() > 300 || !parts.matches()) {
            return List.of();
        }
        long first = Long.parseLong(parts.group(2));
        return choices(
                parts.group(1),
                new Place(first, parts.group(3) == null ? first : Long.parseLong(parts.group(3)), null));
    }

    private List<Choice<Citation>> choices(String name, Place place) {
        return workspace.snapshot().evidence().stream()
                .filter(item -> item.name().toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT)))
                .filter(item -> !Images.isImage(item)
                        || EditScreenshot.copiesOf(workspace.snapshot(), item).isEmpty())
                .sorted(Comparator.comparing(Evidence::name))
                .map(item -> Reference.to(item, place))
                .map(reference -> new Choice<>(CiteEvidence.of(reference, false), reference.describe()))
                .distinct()
                .toList();
    }
}
