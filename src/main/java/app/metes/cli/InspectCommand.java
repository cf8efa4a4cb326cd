package app.metes.cli;

import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Advisory;
import app.metes.model.fact.Event;
import app.metes.model.fact.Lead;
import app.metes.model.fact.Observation;
import app.metes.model.fact.ProbeResult;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Span;
import app.metes.model.fact.State;
import app.metes.workbench.evidence.InspectFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "inspect",
        description = "Show what a file would yield, with no engagement.",
        footer = {"", "Example:", "  metes inspect inspect.json --json"})
@SuppressWarnings("NullAway.Init")
final class InspectCommand implements Callable<Integer> {
    private record Shown(
            InterfaceKey key,
            State state,
            @Nullable String workload,
            String at,
            long line,
            String detail,
            @Nullable Boolean readOnly) {}

    /** @param events the first few */
    private record Output(
            String format,
            long records,
            long skipped,
            List<String> warnings,
            List<Shown> interfaces,
            Map<String, String> versions,
            List<String> workloads,
            @Nullable Span span,
            List<Event> events,
            List<ProbeResult> probes,
            List<Lead> leads,
            List<Advisory> advisories) {}

    @Mixin
    private final Terminal terminal = new Terminal();

    @Mixin
    private final ReadingOptions options = new ReadingOptions();

    @Parameters(paramLabel = "PATH", description = "One file, compressed or not.")
    private Path path;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public Integer call() {
        InspectFile.Inspected inspected = new InspectFile().run(path, options.format, options.zone, options.date());
        Reading reading = inspected.reading();
        Map<String, String> versions = new TreeMap<>();
        reading.versions().forEach(version -> versions.putIfAbsent(version.component(), version.version()));
        Output output = new Output(
                reading.format(),
                reading.records(),
                reading.skipped(),
                reading.warnings().stream()
                        .map(warning -> warning.describe(RemedyWording::of))
                        .toList(),
                reading.observations().stream().map(InspectCommand::shown).toList(),
                versions,
                reading.workloads(),
                reading.span(),
                inspected.events(),
                reading.probes(),
                reading.leads(),
                reading.advisories());
        if (json) {
            terminal.json(output);
        } else {
            terminal.print(inspected.name() + ": " + output.format() + " (" + inspected.title() + ")");
            terminal.print("Taken from it: " + inspected.gives());
            print(output);
        }
        return 0;
    }

    private void print(Output output) {
        terminal.print("Records: " + output.records() + ". Lines not understood: " + output.skipped() + ".");
        if (output.span() != null) {
            terminal.print(
                    "From " + output.span().from() + " to " + output.span().until() + ".");
        }
        section("Warnings", output.warnings().stream());
        section(
                "Versions",
                output.versions().entrySet().stream().map(version -> version.getKey() + " " + version.getValue()));
        boolean several = output.workloads().size() > 1;
        for (State state : State.values()) {
            section(
                    state.title(),
                    output.interfaces().stream()
                            .filter(shown -> shown.state() == state)
                            .map(shown -> "%-36s  %s%s%s"
                                    .formatted(
                                            shown.key(),
                                            several && shown.workload() != null ? shown.workload() + ": " : "",
                                            shown.detail(),
                                            shown.line() == 0 ? "" : " (line " + shown.line() + ")")));
        }
        section(
                "First events",
                output.events().stream()
                        .map(event -> "line " + event.place().line() + ": " + event.describe()
                                + (event.unsandboxedBy() == null ? "" : "; asks to run outside the sandbox")));
        section("Results", output.probes().stream().map(InspectCommand::describe));
        section("Leads", output.leads().stream().map(lead -> lead.rule() + ": " + lead.title()));
        section(
                "Advisories",
                output.advisories().stream()
                        .map(advisory -> advisory.id() + " (" + advisory.component() + "): " + advisory.summary()));
    }

    private void section(String title, Stream<String> lines) {
        List<String> all = lines.toList();
        if (!all.isEmpty()) {
            terminal.print("\n" + title);
            all.forEach(line -> terminal.print("  " + line.replace('\n', ' ')));
        }
    }

    private static String describe(ProbeResult probe) {
        return Stream.of(
                        probe.caseKey(),
                        probe.at(),
                        probe.result() == null ? null : probe.result().id(),
                        probe.witness() == null
                                ? null
                                : "witness " + probe.witness().id(),
                        probe.errno())
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .collect(Collectors.joining("  "));
    }

    private static Shown shown(Observation seen) {
        return new Shown(
                seen.key(),
                seen.state(),
                seen.workload(),
                seen.place().describe(),
                seen.place().line(),
                seen.detail(),
                seen.readOnly());
    }
}
