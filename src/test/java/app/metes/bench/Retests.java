package app.metes.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A sample of one revision that was retested again and again, each time with all its files in other bytes. */
record Retests(Programs programs, Data data) {
    private static final String SAMPLE = "microvm-runner";

    Path of(int revisions) {
        return data.copy(data.made("revisions-" + revisions + ".metes", file -> {
            Files.copy(data.sample().resolveSibling(SAMPLE + ".metes"), file);
            for (int revision = 2; revision <= revisions; revision++) {
                programs.seconds(programs.metes("retest", file));
                for (String source : List.of("host", "workload")) {
                    programs.seconds(programs.metes("import", file, again(source, revision), "--source", source));
                }
            }
        }));
    }

    private Path again(String source, int revision) throws IOException {
        Path folder = Files.createDirectories(data.folder().resolve("r" + revision + "-" + source));
        try (Stream<Path> files = Files.list(programs.checkout().resolve("sample-engagements", SAMPLE, "r1", source))) {
            for (Path file : files.toList()) {
                Files.writeString(
                        folder.resolve("r" + revision + "-" + file.getFileName()),
                        Files.readString(file) + "\n".repeat(revision));
            }
        }
        return folder;
    }
}
