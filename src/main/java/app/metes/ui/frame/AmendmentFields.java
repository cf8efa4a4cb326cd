package app.metes.ui.frame;

import app.metes.model.Field;
import app.metes.model.record.Authority;
import app.metes.ui.form.Form;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import java.util.List;
import java.util.function.Function;
import javafx.scene.layout.VBox;

/** What was taken out of an authority or of the claim, each with a place for its reason. */
final class AmendmentFields {
    private AmendmentFields() {}

    /** @param since what had happened by then */
    static <R> void add(
            Form<R> form,
            Field<R, List<Authority.Amendment>> field,
            String since,
            Function<Authority.Amendment, String> describe) {
        form.when(record -> !List.of().equals(field.get(record)), () -> {
            form.heading(
                    "Amendments", "These were taken out after " + since + ". The report prints each with its reason.");
            form.each(field, Authority.Amendment.class, new VBox(8), one -> layOut(one, describe));
        });
    }

    private static void layOut(Form<Authority.Amendment> form, Function<Authority.Amendment, String> describe) {
        form.getStyleClass().add("panel");
        form.drawn(
                amendment -> amendment,
                amendment -> List.of(Layouts.marked(
                        amendment.reason() == null ? Mark.warning("It needs a reason") : Mark.info("Amended"),
                        Labels.body(describe.apply(amendment), "strong"))));
        form.beside(() -> {
            form.sentences(Authority.Amendment::reason, "Reason", "Needed for a pass");
            form.text(Authority.Amendment::by, "Decided by", "").narrow(170);
        });
    }
}
