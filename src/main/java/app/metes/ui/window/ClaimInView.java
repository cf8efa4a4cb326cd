package app.metes.ui.window;

import app.metes.model.Records;
import app.metes.model.assessment.Reason;
import app.metes.model.fact.Place;
import app.metes.model.record.Reference;
import app.metes.ui.form.Parts;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.WhyContent;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Above the evidence, the statement that led there. It steps through the other lines that the same verdict rests on. */
final class ClaimInView extends VBox {
    private final WhyContent claim;
    private final List<Reference> cited;
    private final Consumer<Reference> open;

    private ClaimInView(WhyContent claim, List<Reference> cited, Consumer<Reference> open) {
        super(4);
        this.claim = claim;
        this.cited = cited;
        this.open = open;
        setId("claim-in-view");
        getStyleClass().add("panel");
        setMinHeight(USE_PREF_SIZE);
    }

    /** Empty where the verdict does not cite these lines, so that evidence never stands under another's claim. */
    static Optional<Node> of(WhyContent claim, Reference opened, Consumer<Reference> open) {
        List<Reference> cited = claim.why().reasons().stream()
                .map(Reason::reference)
                .filter(Objects::nonNull)
                .map(ClaimInView::linesOf)
                .distinct()
                .toList();
        int index = cited.indexOf(linesOf(opened));
        return index < 0 ? Optional.empty() : Optional.of(new ClaimInView(claim, cited, open).showing(index));
    }

    private static Reference linesOf(Reference reference) {
        Place place = reference.place();
        return Records.with(reference, Reference::place, new Place(place.line(), place.endLine(), null));
    }

    private ClaimInView showing(int index) {
        HBox top = Layouts.row(Labels.body(claim.title(), "strong"));
        if (claim.mark() != null) {
            top.getChildren().add(new Badge(claim.mark()));
        }
        if (cited.size() > 1) {
            Label count = Parts.hint("Citation " + (index + 1) + " of " + cited.size());
            count.setMinWidth(USE_PREF_SIZE);
            top.getChildren()
                    .addAll(
                            Layouts.spacer(),
                            count,
                            step("Previous citation", Feather.CHEVRON_LEFT, index - 1),
                            step("Next citation", Feather.CHEVRON_RIGHT, index + 1));
        }
        getChildren().setAll(top);
        claim.why().reasons().stream()
                .filter(reason -> reason.reference() != null
                        && linesOf(reason.reference()).equals(cited.get(index)))
                .limit(3)
                .forEach(reason ->
                        getChildren().add(Layouts.marked(Mark.of(reason.stance()), Labels.body(reason.text()))));
        return this;
    }

    private Node step(String name, Feather icon, int to) {
        int index = Math.floorMod(to, cited.size());
        return Parts.icon(name, icon, () -> {
            showing(index);
            open.accept(cited.get(index));
        });
    }
}
