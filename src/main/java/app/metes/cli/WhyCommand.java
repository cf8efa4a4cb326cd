package app.metes.cli;

import app.metes.model.assessment.Reason;
import app.metes.model.record.Reference;
import app.metes.workbench.assess.Explanation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "why",
        description = "Print the reasons for a verdict, each with its place in the evidence.",
        footer = {"", "Example:", "  metes why worker.metes host-path:/srv/cache"})
@SuppressWarnings("NullAway.Init")
final class WhyCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final EngagementArgument engagement = new EngagementArgument();

    @Parameters(
            index = "1",
            paramLabel = "KEY",
            description = "A case, interface, finding, input, safeguard, signal or lead, or 'conclusion'.")
    private String key;

    @Option(names = "--json", description = "Print the reasons as JSON.")
    private boolean json;

    @Override
    public void run() {
        Explanation explanation = Explanation.of(engagement.assess(terminal), key);
        if (json) {
            terminal.json(explanation);
            return;
        }
        terminal.print(explanation.key() + ": " + explanation.verdict());
        print("", explanation.title());
        terminal.print("");
        print("Rule     ", explanation.why().rule());
        explanation.why().reasons().forEach(this::print);
        String wouldChange = explanation.why().wouldChange();
        if (wouldChange != null) {
            terminal.print("");
            print("What would change it: ", wouldChange);
        }
    }

    private void print(Reason reason) {
        print(
                switch (reason.stance()) {
                    case SUPPORTING -> "For      ";
                    case CONTRARY -> "Against  ";
                    case CAUTION -> "Caution  ";
                    case NOTE -> "Note     ";
                },
                reason.text());
        Reference reference = reason.reference();
        if (reference != null) {
            String pointer = reference.place().path();
            terminal.print("           " + reference.describe()
                    + (pointer == null || pointer.isEmpty() ? "" : " (" + pointer + ")"));
        }
    }

    private void print(String lead, String text) {
        Layout.wrap(lead, text).forEach(terminal::print);
    }
}
