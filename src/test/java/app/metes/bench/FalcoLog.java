package app.metes.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;

/** Writes Falco alerts as its JSON output has them. The same seed gives the same bytes. */
public final class FalcoLog {
    private FalcoLog() {}

    /** Arguments: the file, and the number of events. */
    public static void main(String[] arguments) throws IOException {
        try (Writer out = Files.newBufferedWriter(Path.of(arguments[0]))) {
            write(out, Integer.parseInt(arguments[1]), 1);
        }
    }

    public static void write(Appendable out, int events, long seed) throws IOException {
        Workloads node = new Workloads(seed);
        for (int i = 0; i < events; i++) {
            Instant time = node.tick();
            Workloads.Pod pod = node.pod();
            String program = node.program();
            boolean connects = node.random.nextInt(5) == 0;
            String target = connects
                    ? "10.0.1." + pod.uid() % 250 + ":" + (32_768 + node.random.nextInt(28_000)) + "->198.51.100."
                            + node.host() + ":443"
                    : node.path();
            String rule = connects ? "Outbound connection" : "File opened";
            out.append("{\"hostname\":\"node-1\",\"output\":\""
                    + time.toString().substring(11) + ": Notice " + rule + " (name="
                    + target + " process=" + program + ")\",\"priority\":\"Notice\",\"rule\":\"" + rule
                    + "\",\"source\":\"syscall\",\"tags\":[\"container\"],\"time\":\"" + time
                    + "\",\"output_fields\":{\"container.id\":\"" + pod.container()
                    + "\",\"evt.res\":\"" + (node.random.nextInt(40) == 0 ? "EACCES" : "SUCCESS")
                    + "\",\"evt.time\":" + (time.getEpochSecond() * 1_000_000_000 + time.getNano())
                    + ",\"evt.type\":\"" + (connects ? "connect" : "openat") + "\",\"fd.name\":\"" + target
                    + "\",\"k8s.ns.name\":\"" + pod.namespace() + "\",\"k8s.pod.name\":\"" + pod.name()
                    + "\",\"proc.name\":\"" + program + "\",\"proc.pid\":" + (1000 + i / 7) + ",\"user.uid\":"
                    + pod.uid() + "}}\n");
        }
    }
}
