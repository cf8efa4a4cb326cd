package app.metes.bench;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** One dump of a whole cluster, in a 512 MB heap, beside two scanners. Every figure is processor time, user and system. */
record Clusters(Programs programs, Data data) {
    private static final int PODS = 10_000;
    private static final int FEW_PODS = 20;

    /** A peer is stopped once it has used this many times what Metes did. The goal needs two. */
    private static final int PATIENCE = 3;

    private static final double TICKS_IN_A_SECOND = 100;

    /** @param finding stands in its output for each failed check */
    private record Peer(String name, String finding, String arguments) {}

    private static final List<Peer> PEERS = List.of(
            new Peer(
                    "Trivy",
                    "\"Status\": \"FAIL\"",
                    "config --skip-check-update --skip-version-check --disable-telemetry --misconfig-scanners kubernetes"
                            + " --timeout 10h --format json"),
            new Peer(
                    "Checkov",
                    "\"result\": \"FAILED\"",
                    "--skip-download --skip-results-upload --framework kubernetes --soft-fail --quiet --compact --output json -d"));

    List<Row> rows() throws IOException {
        List<Row> rows = new ArrayList<>();
        for (ClusterDump form : List.of(ClusterDump.JSON, ClusterDump.YAML)) {
            Path whole = dump(form, PODS, workloadsOf(PODS));
            Path tenth = dump(form, PODS / 10, workloadsOf(PODS / 10));
            Runs imported = imports(whole);
            rows.add(new Row(
                    "Import " + describe(whole, PODS), imported, describe(tenth, PODS / 10), imports(tenth), "s", 10));
            Path distinct = dump(form, PODS, PODS);
            rows.add(new Row(
                    "Import " + describe(distinct, PODS) + ", all distinct",
                    imports(distinct),
                    describe(whole, PODS),
                    imported,
                    "s",
                    Row.NO_GOAL));
        }
        rows.addAll(besidePeers(PODS / 10, "assess every workload", List.of()));
        rows.addAll(besidePeers(PODS, "pick a namespace and assess it", List.of("--namespace", "team-1")));
        return rows;
    }

    private List<Row> besidePeers(int pods, String work, List<String> pick) throws IOException {
        Path dump = dump(ClusterDump.YAML, pods, workloadsOf(pods));
        Runs ours = programs.measure(() -> {
            Path file = data.empty();
            double seconds = metes("import", file, dump, "--source", "host");
            if (!pick.isEmpty()) {
                seconds += metes(Stream.concat(Stream.of("workloads", file, "--pick"), pick.stream())
                        .toArray());
            }
            return seconds + metes("status", file);
        });
        List<Row> rows = new ArrayList<>();
        long most = (long) Math.ceil(PATIENCE * ours.median());
        for (Peer peer : PEERS) {
            programs.seconds(command(peer, split(FEW_PODS), Integer.MAX_VALUE));
            requireFindings(peer);
            double before = childrensSeconds();
            int status = run(command(peer, split(pods), most));
            double used = childrensSeconds() - before;
            // The kernel counts the limit in whole ticks of its own.
            boolean stopped = status != 0 && used > most * 0.95;
            if (!stopped) {
                requireFindings(peer);
            }
            rows.add(new Row(
                    "Import " + describe(dump, pods) + ", " + work,
                    ours,
                    peer.name() + (stopped ? ", stopped unfinished, so more than" : ""),
                    Runs.of(used),
                    "s",
                    0.5));
        }
        return rows;
    }

    /** In one process, with no network. */
    private ProcessBuilder command(Peer peer, Path folder, long mostSeconds) {
        ProcessBuilder command = programs.command(
                "unshare",
                "--net",
                "--map-root-user",
                "prlimit",
                "--cpu=" + mostSeconds,
                peer.name().toLowerCase(Locale.ROOT));
        command.command().addAll(List.of(peer.arguments().split(" ")));
        command.command().add(folder.toString());
        command.environment()
                .putAll(Map.of(
                        "HOME", programs.folder().resolve("home").toString(),
                        "CKV_SKIP_PACKAGE_UPDATE_CHECK", "true",
                        "CHECKOV_PARALLELIZATION_TYPE", "none"));
        return command;
    }

    private void requireFindings(Peer peer) throws IOException {
        try (Stream<String> lines = Files.lines(programs.output())) {
            if (lines.noneMatch(line -> line.contains(peer.finding()))) {
                throw new IllegalStateException(peer.name() + " reported nothing, so its time is no measure.");
            }
        }
    }

    private Runs imports(Path dump) {
        return programs.measure(() -> metes("import", data.empty(), dump, "--source", "host"));
    }

    private double metes(Object... arguments) {
        ProcessBuilder command = programs.metes(arguments);
        command.environment().merge("METES_JAVA_OPTIONS", " -Xmx512m", String::concat);
        double before = childrensSeconds();
        programs.seconds(command);
        return childrensSeconds() - before;
    }

    private Path dump(ClusterDump form, int pods, int workloads) {
        return data.made("cluster-" + pods + "-" + workloads + "." + form.name().toLowerCase(Locale.ROOT), file -> {
            try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(file))) {
                form.write(out, objects -> ClusterObjects.list(pods, workloads, objects));
            }
        });
    }

    /** The same objects as documents, in a file for each namespace. Trivy finds nothing in a list, and Checkov passes over a large file. */
    private Path split(int pods) {
        return data.made("cluster-" + pods + "-split", folder -> {
            Files.createDirectory(folder);
            ClusterObjects.list(pods, workloadsOf(pods), object -> append(folder, object));
        });
    }

    private static void append(Path folder, ObjectNode object) {
        StringWriter text = new StringWriter().append("---\n");
        ClusterDump.DOCUMENTS.write(new PrintWriter(text), objects -> objects.accept(object));
        try {
            Files.writeString(
                    folder.resolve(object.at("/metadata/namespace").asText() + ".yaml"),
                    text.toString(),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int workloadsOf(int pods) {
        return Math.max(6, pods * 15 / 100);
    }

    private static String describe(Path dump, int pods) {
        String name = dump.getFileName().toString();
        return "%s pods (%d MB of %s)"
                .formatted(
                        Row.count(pods),
                        dump.toFile().length() / 1_000_000,
                        name.substring(name.indexOf('.') + 1).toUpperCase(Locale.ROOT));
    }

    private static int run(ProcessBuilder command) throws IOException {
        return command.start().onExit().join().exitValue();
    }

    /** What this process's ended children have used: fields 16 and 17 of its stat. */
    private static double childrensSeconds() {
        try {
            String stat = Files.readString(Path.of("/proc/self/stat"));
            String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ");
            return (Long.parseLong(fields[13]) + Long.parseLong(fields[14])) / TICKS_IN_A_SECOND;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
