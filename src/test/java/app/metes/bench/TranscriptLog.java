package app.metes.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;

/** Writes a Claude Code transcript of reads, edits, commands and talk. The same seed gives the same bytes. */
public final class TranscriptLog {
    private static final List<String> WORDS =
            List.of(("value result index count name path items error config request response buffer line "
                            + "return if else for in not None self def import class the a of to is and with test check parse load save")
                    .split(" "));

    private final SplittableRandom random;
    private final StringBuilder lines = new StringBuilder();
    private Instant time = Instant.parse("2026-03-10T09:00:00Z");
    private UUID parent = new UUID(0, 0);

    private TranscriptLog(long seed) {
        random = new SplittableRandom(seed);
    }

    /** Arguments: the file, and its size in megabytes. */
    public static void main(String[] arguments) throws IOException {
        try (Writer out = Files.newBufferedWriter(Path.of(arguments[0]))) {
            write(out, Integer.parseInt(arguments[1]), 1);
        }
    }

    public static void write(Appendable out, int megabytes, long seed) throws IOException {
        TranscriptLog log = new TranscriptLog(seed);
        for (long size = 0; size < megabytes * 1_000_000L; size += log.lines.length()) {
            log.lines.setLength(0);
            log.turn();
            out.append(log.lines);
        }
    }

    private void turn() {
        if (random.nextInt(3) == 0) {
            line("assistant", "{\"type\":\"text\",\"text\":\"" + text(3) + "\"}", "");
        }
        String id = "toolu_" + Long.toHexString(random.nextLong());
        String path = "/workspace/src/" + word() + "/" + word() + ".py";
        int kind = random.nextInt(10);
        String call = kind < 4
                ? "\"Read\",\"input\":{\"file_path\":\"" + path + "\"}"
                : kind < 6
                        ? "\"Edit\",\"input\":{\"file_path\":\"" + path + "\",\"old_string\":\"" + text(4)
                                + "\",\"new_string\":\"" + text(6) + "\"}"
                        : "\"Bash\",\"input\":{\"command\":\"" + command(path) + "\",\"description\":\"Check the "
                                + word() + "\"}";
        line("assistant", "{\"type\":\"tool_use\",\"id\":\"" + id + "\",\"name\":" + call + "}", "");
        String output = text(1 + random.nextInt(kind < 4 ? 160 : 30));
        line(
                "user",
                "{\"tool_use_id\":\"" + id + "\",\"type\":\"tool_result\",\"content\":\"" + output + "\",\"is_error\":"
                        + (random.nextInt(25) == 0) + "}",
                ",\"toolUseResult\":{\"stdout\":\"" + output + "\",\"interrupted\":false}");
    }

    private String command(String path) {
        return switch (random.nextInt(20)) {
            case 0 -> "curl -s https://" + word() + ".example.test/" + word();
            case 1 -> "cat /etc/" + word() + ".conf";
            default -> "cd /workspace && python -m pytest " + path + " -k " + word() + " 2>&1 | tail -20";
        };
    }

    private void line(String role, String block, String more) {
        UUID own = new UUID(random.nextLong(), random.nextLong());
        time = time.plusMillis(1 + random.nextInt(400));
        lines.append("{\"parentUuid\":\"" + parent
                + "\",\"isSidechain\":false,\"userType\":\"external\",\"cwd\":\"/workspace\","
                + "\"sessionId\":\"s1\",\"version\":\"2.1.80\",\"gitBranch\":\"main\",\"type\":\"" + role
                + "\",\"message\":{\"role\":\"" + role + "\",\"content\":[" + block + "]"
                + (role.equals("user")
                        ? ""
                        : ",\"stop_reason\":null,\"usage\":{\"input_tokens\":" + random.nextInt(9000)
                                + ",\"output_tokens\":" + random.nextInt(900) + "}")
                + "},\"uuid\":\"" + own + "\",\"timestamp\":\"" + time + "\"" + more + "}\n");
        parent = own;
    }

    private String text(int count) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append("    " + word() + " " + word() + "_" + word() + " = " + word() + "(\\\"" + word() + "\\\", "
                    + random.nextInt(100) + ")\\n");
        }
        return text.toString();
    }

    private String word() {
        return WORDS.get(random.nextInt(WORDS.size()));
    }
}
