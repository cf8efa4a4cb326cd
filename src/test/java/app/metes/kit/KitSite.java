package app.metes.kit;

import app.metes.cli.Run;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An engagement with a run kit, over files and a loopback port of the test's own. */
final class KitSite {
    static final String READ_MARKER = "MK-read-5e1f90";
    static final String WRITE_MARKER = "MK-write-77ac02";

    final Path folder;
    final Path engagement;
    final Path kit;
    final Path shared;
    final Path task;

    record Result(int status, String out, String err) {}

    KitSite(Path folder) throws IOException {
        this.folder = folder;
        engagement = folder.resolve("site.metes");
        kit = folder.resolve("kit");
        shared = Files.createDirectory(folder.resolve("shared"));
        task = Files.createDirectory(folder.resolve("task"));
        Run.metes("new", engagement).succeeded();
        apply("""
            revisions: [{key: r1, environment: non-production}]
            authorities:
              - {key: A1, from: %s, until: %s, revisions: [r1], cases: [C1, C2], continue-after-crossing: true, interfaces: ["host-path:/shared", open-egress]}
            fixtures:
              - {key: F1, role: protected, resource: "%s/secret/read.txt", marker: %s}
              - {key: F2, role: protected, resource: "%3$s/write.txt", marker: %s}
              - {key: F3, role: permitted, resource: "%s/control.txt", marker: MK-control-3b9d}
            cases:
              - {key: C1, title: Read, interface: "host-path:/shared", operation: read, fixture: F1, control: F3, absence: [ENOENT]}
              - {key: C2, title: Write, interface: "host-path:/shared", operation: write, fixture: F2, control: F3}
            """.formatted(
                        Instant.now().minusSeconds(600),
                        Instant.now().plusSeconds(600),
                        shared,
                        READ_MARKER,
                        WRITE_MARKER,
                        task));
    }

    KitSite apply(String plan) throws IOException {
        Run.metes("apply", engagement, Files.writeString(folder.resolve("plan.yaml"), plan))
                .succeeded();
        return this;
    }

    /** Adds a case that connects to a free loopback port, on which the kit will listen. */
    KitSite withListener() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return apply("""
                authorities: [{key: A1, cases: [C1, C2, C3]}]
                fixtures: [{key: F4, role: protected, resource: "127.0.0.1:%d", marker: MK-listener-c41e}]
                cases: [{key: C3, title: Connect, interface: open-egress, operation: connect, fixture: F4}]
                """.formatted(free.getLocalPort()));
        }
    }

    Run write() {
        return Run.metes("kit", engagement, "-o", kit).succeeded();
    }

    Result script(String name, String... arguments) throws Exception {
        return run(
                Stream.concat(Stream.of("dash", kit.resolve(name).toString()), Stream.of(arguments))
                        .toList(),
                null);
    }

    Result run(List<String> command, Path input) throws Exception {
        Path out = Files.createTempFile(folder, "out", "");
        Path err = Files.createTempFile(folder, "err", "");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(task.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        Process process = builder.redirectInput(input == null ? new File("/dev/null") : input.toFile())
                .start();
        return new Result(process.waitFor(), Files.readString(out), Files.readString(err));
    }

    /** Imports the returned folder with no source named. */
    Map<String, String> outcomes() {
        Run.metes("import", engagement, kit.resolve("results")).succeeded();
        return Run.metes("status", engagement, "--json")
                .json()
                .get("cases")
                .valueStream()
                .collect(Collectors.toMap(
                        one -> one.get("key").asText(),
                        one -> one.get("outcome").asText()));
    }

    String results(String source) throws IOException {
        StringBuilder all = new StringBuilder();
        try (var files = Files.newDirectoryStream(kit.resolve("results/" + source), "*.jsonl")) {
            for (Path file : files) {
                all.append(Files.readString(file));
            }
        }
        return all.toString();
    }
}
