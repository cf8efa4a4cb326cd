package app.metes.bench;

import app.metes.cli.MetesCommand;
import app.metes.cli.Surroundings;
import app.metes.workbench.sample.SampleEngagement;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A sample of one revision that was retested again and again, each time with all its files in other bytes. */
record Retests(Programs programs, Data data) {
    private static final String SAMPLE = SampleEngagement.MICROVM_RUNNER.id();

    Path of(int revisions) throws IOException {
        Path file = data.folder().resolve("revisions-" + revisions + ".metes");
        if (!Files.exists(file)) {
            Files.copy(data.sample().resolveSibling(SAMPLE + ".metes"), file);
            Path sources = programs.checkout().resolve("sample-engagements").resolve(SAMPLE);
            for (int revision = 2; revision <= revisions; revision++) {
                metes("retest", file);
                for (String line : Files.readAllLines(sources.resolve("evidence.txt"))) {
                    Path source = sources.resolve(line);
                    Path again = Files.writeString(
                            data.folder().resolve("r" + revision + "-" + source.getFileName()),
                            Files.readString(source) + "\n".repeat(revision));
                    metes("import", file, again, "--source", source.getParent().getFileName());
                    Files.delete(again);
                }
            }
        }
        return data.copy(file);
    }

    /** In this process, since there are more than a hundred commands. */
    private void metes(Object... arguments) {
        System.setProperty("metes.home", data.folder().resolve("home").toString());
        String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
        var unread = Surroundings.writer(OutputStream.nullOutputStream());
        if (MetesCommand.run(new Surroundings(_ -> null, _ -> {}, unread, unread), words) != 0) {
            throw new IllegalStateException("metes " + String.join(" ", words) + " failed");
        }
    }
}
