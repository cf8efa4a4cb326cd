package app.metes.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "benchmark",
        mixinStandardHelpOptions = true,
        description = "Makes seeded data, runs Metes in a 256 MB heap beside each peer, and prints a table.")
public final class Benchmark implements Callable<Integer> {
    enum Part {
        FALCO,
        TRANSCRIPTS,
        AUDIT,
        SCALE,
        SEARCH,
        STATUS,
        START,
        STALLS,
        REPORT,
        CLUSTER
    }

    @Parameters(paramLabel = "PART", description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
    private List<Part> parts = List.of();

    @Option(
            names = "--events",
            description = "Falco events, audit lines, and kB of transcripts. Default: ${DEFAULT-VALUE}.")
    private int events = 1_000_000;

    @Option(names = "--ten-million", description = "Compare ten times the events with them, and not them with a tenth.")
    private boolean tenMillion;

    @Option(
            names = "--runs",
            description = "Runs of each command, of which the median counts. Default: ${DEFAULT-VALUE}.")
    private int runs = 3;

    @Option(names = "--keep", paramLabel = "DIR", description = "Keep the data in this folder, and use what is there.")
    private Path kept;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Benchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        Path checkout = Path.of(System.getProperty("metes.checkout"));
        Path folder = Files.createDirectories(
                kept == null ? checkout.resolve("target/benchmark/data") : kept.toAbsolutePath());
        Programs programs = new Programs(checkout, folder, runs);
        Data data = new Data(programs, folder, events);
        Imports imports = new Imports(programs, data);
        Windows windows = new Windows(programs, data);
        System.out.println(Row.HEADING);
        try {
            for (Part part : parts.isEmpty() ? List.of(Part.values()) : parts) {
                List<Row> rows = switch (part) {
                    case FALCO -> imports.falco(events);
                    case TRANSCRIPTS -> imports.transcripts(events / 1000);
                    case AUDIT -> imports.audit(events);
                    case SCALE -> imports.tenTimes(tenMillion ? events : events / 10);
                    case SEARCH -> new Queries(programs, data).search();
                    case STATUS -> new Queries(programs, data).status();
                    case START -> windows.start();
                    case STALLS -> windows.stalls();
                    case REPORT -> new Reports(programs, data).rows();
                    case CLUSTER -> new Clusters(programs, data).rows();
                };
                rows.forEach(System.out::println);
            }
        } finally {
            if (kept == null) {
                Data.delete(folder);
            }
        }
        System.out.println("\nEvery run of Metes had a heap of 256 MB, or 512 MB for a cluster.");
        return 0;
    }
}
