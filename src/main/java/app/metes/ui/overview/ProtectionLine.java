package app.metes.ui.overview;

import app.metes.model.assessment.ProtectionVerdict;
import app.metes.ui.widget.Layouts;
import app.metes.ui.widget.Mark;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** One protection as a sentence, with its mark in the margin. */
final class ProtectionLine {
    private ProtectionLine() {}

    static HBox of(ProtectionVerdict verdict) {
        Mark mark = Mark.of(verdict);
        Text says = Layouts.styled(new Text(verdict.key().says() + ": "), "says");
        Text stands = mark.tone().colour(Layouts.styled(new Text(verdict.verdict() + ". "), "stands"));
        TextFlow words = new TextFlow(says, stands, Layouts.styled(new Text(verdict.summary()), "summary"));
        HBox line =
                Layouts.styled(Layouts.marked(mark, words), "protection", verdict.claimed() ? "claimed" : "unclaimed");
        line.setAccessibleText(verdict.line());
        return line;
    }
}
