package app.metes.cli;

import app.metes.model.Key;
import app.metes.model.fact.Place;
import app.metes.model.record.Evidence;
import app.metes.model.record.Section;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assess;
import app.metes.workbench.assess.Assessed;
import app.metes.workbench.assess.Explanation;
import app.metes.workbench.evidence.ReadEvidence;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "why",
        description = "Print the reasons for a verdict, each with its place in the evidence.",
        footer = {
            "",
            "Examples, from a protection down to the evidence:",
            "  metes why worker.metes files",
            "  metes why worker.metes host-path:/srv/cache",
            "  metes why worker.metes C1"
        })
@SuppressWarnings("NullAway.Init")
final class WhyCommand implements Runnable {
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w./:@+,=-]+");

    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final EngagementArgument engagement = new EngagementArgument();

    @Parameters(
            index = "1",
            paramLabel = "KEY",
            description = "A protection, test, interface, finding, input, safeguard, signal or lead, or 'conclusion'.")
    private String key;

    @Option(names = "--json", description = "Print the reasons as JSON.")
    private boolean json;

    @Override
    public void run() {
        engagement.with(this::explain).forEach(terminal::print);
    }

    private List<String> explain(Engagement opened, @Nullable Key revision) {
        Assessed assessed = new Assess(opened).run(revision, terminal.progress());
        Explanation explanation = Explanation.of(assessed, key);
        if (json) {
            terminal.json(explanation);
            return List.of();
        }
        ReadEvidence reader = new ReadEvidence(opened);
        return new WhyText(
                        assessed.assessment(),
                        explanation,
                        reference -> assessed.snapshot()
                                .find(Section.EVIDENCE, reference.evidence())
                                .map(item -> lines(reader, (Evidence) item, reference.place()))
                                .orElse(List.of()),
                        next -> "metes why " + quoted(opened.path()) + " " + quoted(next)
                                + (revision == null ? "" : " --revision " + quoted(revision)))
                .lines();
    }

    /** One more than is quoted, to tell whether they go on. */
    private static List<String> lines(ReadEvidence reader, Evidence item, Place place) {
        return item.purged() != null || place.line() == 0
                ? List.of()
                : reader.lines(
                        item, place.line(), Math.clamp(place.endLine() - place.line() + 1, 1, WhyText.MOST_QUOTED + 1));
    }

    /** A key comes from the evidence, and the command may be pasted into a shell. */
    private static String quoted(Object word) {
        String text = word.toString();
        return PLAIN_WORD.matcher(text).matches() ? text : "'" + text.replace("'", "'\\''") + "'";
    }
}
