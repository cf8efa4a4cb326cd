package app.metes.cli;

import app.metes.model.record.Section;
import app.metes.workbench.Engagement;
import app.metes.workbench.evidence.SearchEngagement;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "search",
        description = {
            "Find exact text in evidence and records, with secrets masked.",
            "Letter case matters in evidence, and not in records."
        },
        footer = {"", "Example:", "  metes search worker.metes docker.sock"})
@SuppressWarnings("NullAway.Init")
final class SearchCommand implements Callable<Integer> {
    private record InRecord(Section section, String key, String text) {}

    private record InEvidence(String name, String sha256, long line, String text) {}

    private record Output(List<InRecord> records, List<InEvidence> evidence, boolean more) {}

    @Mixin
    private final Terminal terminal = new Terminal();

    @Parameters(index = "0", paramLabel = "FILE", description = "The engagement file.")
    private Path file;

    @Parameters(
            index = "1",
            paramLabel = "TEXT",
            description = "The text. Put -- before text that starts with a hyphen.")
    private String text;

    @Option(names = "--limit", paramLabel = "N", description = "The most lines to show. Default: 1000.")
    private int limit = 1000;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public Integer call() {
        SearchEngagement.Result found;
        try (Engagement engagement = Engagement.openToShow(file)) {
            found = new SearchEngagement(engagement).run(text, limit, terminal.progress());
        }
        List<InRecord> records = found.records().stream()
                .map(hit -> new InRecord(hit.about().section(), hit.about().label(), hit.text()))
                .toList();
        if (json) {
            List<InEvidence> evidence = found.evidence().stream()
                    .map(hit -> new InEvidence(
                            hit.reference().name(),
                            hit.reference().sha256(),
                            hit.reference().place().line(),
                            hit.text()))
                    .toList();
            terminal.json(new Output(records, evidence, found.more()));
            return 0;
        }
        records.forEach(hit -> terminal.print((hit.section().noun() + " " + hit.key()).strip() + ": " + hit.text()));
        found.evidence()
                .forEach(hit -> terminal.print(
                        hit.reference().describe() + ": " + (hit.text().isEmpty() ? "(not text)" : hit.text())));
        if (found.more()) {
            terminal.tell("There are more. Raise --limit to see them.");
        } else if (records.isEmpty() && found.evidence().isEmpty()) {
            terminal.tell("Nothing was found.");
        }
        return 0;
    }
}
