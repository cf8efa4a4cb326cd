package app.metes;

import app.metes.cli.MetesCommand;
import app.metes.cli.Surroundings;
import app.metes.ui.WindowRehearsal;
import app.metes.workbench.sample.BuildSamples;
import app.metes.workbench.sample.SampleEngagement;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Does what users commonly do, so that the JVM can record it in an ahead-of-time cache while Metes is built. */
public final class Rehearsal {
    private static final String FALCO_ALERT = """
            {"hostname":"node","output":"Shell %1$d","priority":"Notice","rule":"Terminal shell in container",\
            "source":"syscall","tags":["shell"],"time":"2026-03-10T00:00:00.%1$09dZ","output_fields":\
            {"container.id":"0123456789ab","evt.type":"execve","proc.cmdline":"sh -c %1$d","proc.name":"sh"}}
            """;

    private final Path folder;

    private Rehearsal(Path folder) {
        this.folder = folder;
    }

    /** Arguments: {@code commands} or {@code window}, and a scratch folder. The window needs what the commands leave there. */
    public static void main(String[] arguments) throws IOException {
        Rehearsal rehearsal = new Rehearsal(Path.of(arguments[1]));
        System.setProperty("metes.home", rehearsal.file("home"));
        if (arguments[0].equals("window")) {
            rehearsal.metes(rehearsal.file("coding-worker.metes"));
        } else {
            rehearsal.commands();
        }
        System.exit(0);
    }

    /** It makes no PDF: every start loads all the classes in the cache, and those for PDFs would slow each one. */
    private void commands() throws IOException {
        String engagement = file("cluster-agent.metes");
        Path log = folder.resolve("falco.jsonl");
        Files.write(
                log,
                IntStream.range(0, 40_000)
                        .mapToObj(serial -> FALCO_ALERT.formatted(serial).strip())
                        .toList());
        metes("--version");
        metes("--help");
        for (SampleEngagement sample : SampleEngagement.values()) {
            new BuildSamples().build(sample, folder.resolve(sample.id() + ".metes"), (_, _) -> {});
        }
        // A second run answers from the engagement's cache, and so does the window.
        metes("status", file("coding-worker.metes"));
        metes("status", file("coding-worker.metes"));
        metes("new", file("new.metes"));
        metes("import", engagement, log.toString(), "--source", "host");
        metes("status", engagement);
        metes("status", engagement, "--json");
        metes("search", engagement, "sh -c 31415");
        metes("search", engagement, "sh -c 31415");
        metes("history", engagement);
    }

    private void metes(String... arguments) {
        Metes.warmUp(arguments);
        PrintWriter unread = Surroundings.writer(OutputStream.nullOutputStream());
        int status = MetesCommand.run(
                new Surroundings(_ -> null, WindowRehearsal::launch, unread, Surroundings.writer(System.err)),
                arguments);
        if (status > 1) {
            throw new IllegalStateException("metes " + String.join(" ", arguments) + " ended with status " + status);
        }
    }

    private String file(String name) {
        return folder.resolve(name).toString();
    }
}
