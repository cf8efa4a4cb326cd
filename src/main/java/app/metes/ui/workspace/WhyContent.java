package app.metes.ui.workspace;

import app.metes.model.assessment.Why;
import app.metes.ui.widget.Command;
import app.metes.ui.widget.Mark;
import app.metes.workbench.kit.ListRequests;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the why pane shows.
 *
 * @param gist the answer in a sentence, before the rule
 * @param background further reading, under the reasons
 */
public record WhyContent(
        String title,
        @Nullable Mark mark,
        @Nullable String gist,
        Why why,
        List<Command> actions,
        List<Paragraph> background) {
    public WhyContent(String title, @Nullable Mark mark, Why why, List<Command> actions, List<Paragraph> background) {
        this(title, mark, null, why, actions, background);
    }

    /** @param command whether it is to be copied and run */
    public record Paragraph(String heading, String text, boolean command) {
        public Paragraph(String heading, String text) {
            this(heading, text, false);
        }

        public static Paragraph command(String heading, String text) {
            return new Paragraph(heading, text, true);
        }

        /** What to ask the customer for, each with the command that produces it. */
        public static List<Paragraph> requesting(List<ListRequests.Request> requests) {
            return requests.stream()
                    .flatMap(request -> Stream.concat(
                            Stream.of(new Paragraph(
                                    "Ask the customer for",
                                    request.what() + (request.byKit() ? " The collect-only kit gets it." : ""))),
                            request.commands().isEmpty()
                                    ? Stream.empty()
                                    : Stream.of(command("Produced by", String.join("\n", request.commands())))))
                    .toList();
        }
    }
}
