package app.metes.ui.controls;

import app.metes.model.assessment.Subject;
import app.metes.model.record.ControlReview;
import app.metes.ui.form.Choices;
import app.metes.ui.form.Form;
import app.metes.ui.form.ListDetail;
import app.metes.ui.form.Parts;
import app.metes.ui.form.RecordSlot;
import app.metes.ui.widget.Labels;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;

/** The six safeguards, with the review of the selected one. The why pane holds what the evidence shows of it. */
final class ControlReviews implements Screen {
    private final ControlsViewModel model;
    private final Form<ControlReview> form;
    private final ListDetail view;

    ControlReviews(Workspace workspace, ControlsViewModel model) {
        this.model = model;
        form = Form.of(workspace, ControlReview.class, new RecordSlot<>(workspace, ControlReview.class, model::review));
        form.drawn(ControlReview::key, control -> List.of(Labels.heading(control.title())));
        form.beside(() -> {
            form.choice(ControlReview::rating, Choices.terms(ControlReview.Rating.values()), "Rating", "");
            form.text(ControlReview::by, "Reviewed by", "");
        });
        form.markdown(ControlReview::note, "Note", "How it is achieved, and what is missing");
        form.citations(ControlReview::cites, "Evidence", "With none, the report says \"assessor's word\"");
        form.when(
                review -> !model.uncited(review).isEmpty(),
                () -> form.add(form.action(
                        "Cite the evidence shown under Why",
                        Feather.CORNER_DOWN_LEFT,
                        review -> form.slot(ControlReview::cites)
                                .set(
                                        "citations",
                                        Stream.concat(review.cites().stream(), model.uncited(review).stream())
                                                .toList()))));
        view = new ListDetail("Safeguards", new Region(), label -> {
            form.show(label);
            form.record().ifPresent(model::explain);
        });
        if (Parts.forReading(workspace)) {
            view.wholeTitles();
        }
        view.detail(Parts.page(form.unfolding()));
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void refresh() {
        view.show(model.rows());
        form.refresh();
        form.record().ifPresent(model::explain);
    }

    @Override
    public void select(Subject subject) {
        view.select(subject.label());
    }
}
