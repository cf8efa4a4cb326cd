package app.metes.ui.window;

import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.Role;
import app.metes.model.record.Outcome;
import app.metes.ui.widget.Badge;
import app.metes.ui.widget.Labels;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Sheet;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What each status and outcome means, so that no manual is needed. */
final class Glossary {
    private Glossary() {}

    static Sheet sheet() {
        return new Sheet(
                        "What the words mean",
                        Labels.heading("The conclusion"),
                        table(Conclusion.values(), Mark::of, Conclusion::meaning),
                        Labels.heading("The role of an interface"),
                        table(Role.values(), role -> Mark.neutral(role.title()), Role::meaning),
                        Labels.heading("The status of an interface"),
                        table(Status.values(), Mark::of, Status::meaning),
                        Labels.heading("The outcome of a test"),
                        Labels.muted(
                                "A refusal holds a door only if it confirms a mechanism that covers all of it. Otherwise its test is marked “Holds nothing”."),
                        table(Outcome.values(), Mark::of, Outcome::meaning))
                .wide(720)
                .closeOnly();
    }

    private static <T> Node table(T[] terms, Function<T, Mark> mark, Function<T, String> meaning) {
        VBox rows = new VBox(6);
        for (T term : terms) {
            Badge badge = new Badge(mark.apply(term));
            badge.setPrefWidth(170);
            rows.getChildren().add(new HBox(8, badge, Labels.body(meaning.apply(term))));
        }
        return rows;
    }
}
