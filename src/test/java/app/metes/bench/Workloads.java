package app.metes.bench;

import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A fictional busy node: pods, programs, files and destinations, drawn with a seed and a long tail. */
final class Workloads {
    static final Instant START = Instant.parse("2026-03-10T00:00:00Z");

    private static final List<String> PROGRAMS =
            List.of("cat", "python3", "node", "git", "make", "cc1", "bash", "curl", "pip", "java", "tar", "go");
    private static final List<String> FOLDERS = List.of(
            "/workspace/src",
            "/workspace/test",
            "/usr/lib/python3",
            "/tmp/build",
            "/etc",
            "/var/cache",
            "/workspace/node_modules");
    private static final List<String> WORDS = List.of(
            "core", "index", "config", "parser", "client", "model", "token", "report", "queue", "schema", "cache");
    private static final List<String> ENDINGS = List.of(".py", ".js", ".json", ".o", ".h", ".so", ".lock");

    record Pod(String namespace, String name, String container, int uid) {}

    final Random random;
    private final List<Pod> pods;
    private Instant now = START;

    Workloads(long seed) {
        random = new Random(seed);
        pods = IntStream.range(0, 120)
                .mapToObj(i -> new Pod(
                        "team-" + i % 7, pick(WORDS) + "-worker-" + hex(5), hex(12), i % 9 == 0 ? 0 : 10_000 + i))
                .toList();
    }

    Instant tick() {
        now = now.plusNanos(random.nextLong(170_000_000));
        return now;
    }

    Pod pod() {
        return pick(pods);
    }

    String program() {
        return pick(PROGRAMS);
    }

    String path() {
        return pick(FOLDERS) + "/" + pick(WORDS) + "/" + pick(WORDS) + skewed(400) + pick(ENDINGS);
    }

    /** The last byte of an address in 198.51.100.0/24. */
    int host() {
        return 1 + skewed(250);
    }

    String hex(int digits) {
        return HexFormat.of().toHexDigits(random.nextLong()).substring(0, digits);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(skewed(choices.size()));
    }

    private int skewed(int bound) {
        return (int) (bound * Math.pow(random.nextDouble(), 2));
    }
}
