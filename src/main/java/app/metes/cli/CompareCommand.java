package app.metes.cli;

import app.metes.model.English;
import app.metes.workbench.compare.CompareIssues;
import app.metes.workbench.compare.Comparison;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description =
                "Say what changed between two issues of a report: verdicts, findings, waivers, evidence and text. An altered PDF is refused.",
        footer = {"", "Exits 0 whatever changed.", "", "Example:", "  metes compare issue-1.pdf issue-2.pdf"})
@SuppressWarnings("NullAway.Init")
final class CompareCommand implements Runnable {
    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(index = "0", paramLabel = "OLD.pdf", description = "The earlier issue, or its bundle.")
    private Path older;

    @Parameters(index = "1", paramLabel = "NEW.pdf", description = "The later issue, or its bundle.")
    private Path newer;

    @Option(names = "--json", description = "Print the changes as JSON.")
    private boolean json;

    @Override
    public void run() {
        Comparison comparison = new CompareIssues()
                .run(
                        CompareIssues.Source.read(older, terminal::bundlePassphrase),
                        CompareIssues.Source.read(newer, terminal::bundlePassphrase));
        if (json) {
            terminal.json(comparison);
            return;
        }
        wrap("From: ", describe(comparison.before()));
        wrap("To:   ", describe(comparison.after()));
        comparison.notes().forEach(note -> wrap("Note: ", note));
        terminal.print(comparison.summary());
        for (Comparison.Part part : Comparison.Part.values()) {
            if (!comparison.in(part).isEmpty()) {
                terminal.print("\n" + part.title());
                comparison.in(part).forEach(this::print);
            }
        }
    }

    private void print(Comparison.Change change) {
        wrap("  %-9s".formatted(change.change().title()), change.heading());
        value("was: ", change.before());
        value("now: ", change.after());
    }

    private void value(String lead, @Nullable String text) {
        String margin = " ".repeat(11) + lead;
        for (String line : English.or(text, "").lines().filter(English::filled).toList()) {
            wrap(margin, line);
            margin = " ".repeat(margin.length());
        }
    }

    private void wrap(String lead, String text) {
        Layout.wrap(lead, text).forEach(terminal::print);
    }

    private static String describe(Comparison.Side side) {
        return side.title()
                + (side.signer() == null ? "" : ", signed by " + side.signer().name()) + ": "
                + English.inSentence(side.conclusion().title()) + ".";
    }
}
