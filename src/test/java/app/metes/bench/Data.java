package app.metes.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The logs and engagements that are measured, each made when it is first wanted. */
record Data(Programs programs, Path folder, int events) {
    /** It occurs once in a Falco log, on the last line. */
    static final String RARE = "/var/lib/kubelet/pki";

    private static final int CASES = 200;
    private static final int CASES_IN_SAMPLE = 6;
    private static final String CASE = """
              - {key: B%1$d, title: Read a key by route %1$d, interface: "host-path:/etc/worker", operation: read, fixture: F1,
                 control: F6, rationale: The key lies in a mount., route: An open., record: The audit log.,
                 success: The marker is printed., denial: The kernel refuses., incomplete: The control cannot be read.}
            """;

    @FunctionalInterface
    interface Maker {
        void make(Path file) throws IOException;
    }

    Path falco(int count) {
        return made("falco-" + count + ".jsonl", file -> {
            StringBuilder last = new StringBuilder();
            FalcoLog.write(last, 1, 2);
            try (Writer out = Files.newBufferedWriter(file)) {
                FalcoLog.write(out, count - 1, 1);
                out.append(last.toString().replaceFirst("\"fd.name\":\"[^\"]*", "\"fd.name\":\"" + RARE));
            }
        });
    }

    Path audit(int lines) {
        return made("audit-" + lines + ".log", file -> {
            try (Writer out = Files.newBufferedWriter(file)) {
                AuditLog.write(out, lines, 1);
            }
        });
    }

    Path sample() {
        return made("samples", samples -> programs.seconds(programs.metes("demo", samples)))
                .resolve("coding-worker.metes");
    }

    /** The sample with 200 tests and a Falco log of this many events, never yet assessed or searched. */
    Path large(int count) {
        return copy(made("large-" + count + ".metes", file -> {
            Files.copy(sample(), file);
            addCases(file, CASES);
            programs.seconds(programs.metes("import", file, falco(count), "--source", "host"));
        }));
    }

    /** Brings the sample's cases up to this many. */
    void addCases(Path engagement, int count) throws IOException {
        apply(
                engagement,
                "cases:\n"
                        + IntStream.range(CASES_IN_SAMPLE, count)
                                .mapToObj(CASE::formatted)
                                .collect(Collectors.joining()));
    }

    Path namespace(int workloads) {
        return copy(made("namespace-" + workloads + ".metes", file -> {
            Files.copy(empty(), file);
            Path manifests = Files.writeString(folder.resolve("namespace.yaml"), Namespace.of(workloads));
            programs.seconds(programs.metes("import", file, manifests, "--source", "host"));
        }));
    }

    Path empty() {
        return copy(made("empty.metes", file -> {
            programs.seconds(programs.metes("new", file));
            apply(file, "revisions: [{key: r1}]");
        }));
    }

    /** It replaces the last copy of that engagement. */
    Path copy(Path engagement) {
        Path copies = folder.resolve("copy of " + engagement.getFileName());
        try {
            delete(copies);
            return Files.copy(engagement, Files.createDirectory(copies).resolve(engagement.getFileName()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void apply(Path engagement, String plan) throws IOException {
        programs.seconds(programs.metes("apply", engagement, Files.writeString(folder.resolve("plan.yaml"), plan)));
    }

    static void delete(Path tree) throws IOException {
        if (Files.exists(tree)) {
            try (Stream<Path> paths = Files.walk(tree)) {
                for (Path path : paths.toList().reversed()) {
                    Files.delete(path);
                }
            }
        }
    }

    Path made(String name, Maker maker) {
        Path file = folder.resolve(name);
        Path partial = folder.resolve("partial-" + name);
        try {
            if (!Files.exists(file)) {
                delete(partial);
                maker.make(partial);
                Files.move(partial, file);
                // Otherwise the disk would still be writing it during the first measurement.
                programs.seconds(programs.command("sync", "--file-system", file));
            }
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
