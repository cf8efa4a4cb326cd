package app.metes.ui.workspace;

import app.metes.model.assessment.Why;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Mark;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the why pane shows.
 *
 * @param background further reading, under the reasons
 */
public record WhyContent(
        String title, @Nullable Mark mark, Why why, List<Command> actions, List<Paragraph> background) {
    public record Paragraph(String heading, String text) {}
}
