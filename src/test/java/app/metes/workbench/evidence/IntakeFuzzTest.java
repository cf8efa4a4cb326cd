package app.metes.workbench.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Shared;
import app.metes.Slow;
import app.metes.formats.Formats;
import app.metes.formats.log.Logs;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.stream.FileScanner;
import app.metes.formats.stream.Slicer;
import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.LogMapping;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Damages good files at seeded points: nothing but BadInput may come of it. For a longer run, set metes.fuzz.runs. */
class IntakeFuzzTest {
    private static final int RUNS = Integer.getInteger("metes.fuzz.runs", 40);
    private static final int LARGEST_SEED = 16_000;
    private static final List<String> SPLICES = List.of(
            "\n",
            "\"",
            "{",
            "}",
            "[",
            "]",
            ":",
            ",",
            "=",
            " ",
            "\\",
            "(",
            ")",
            "-",
            "/",
            "\0",
            "\033[",
            "null",
            "99999999999999999999",
            "\"\"",
            "\r");

    @TempDir
    Path folder;

    private final Random random = new Random(7);
    private final Map<String, String> faults = new TreeMap<>();

    @Slow
    @Test
    void logsSurviveDamage() {
        ReadOptions options = ReadOptions.of("UTC", LocalDate.of(2026, 3, 10), null);
        Logs.ALL.forEach(log -> fuzz(log.repeat(2).getBytes(UTF_8), 10 * RUNS, bytes -> scan(bytes, options)));
        LogMapping mapping = Records.with(
                Records.with(Records.blank(LogMapping.class, Key.of("L1")), LogMapping::time, "time"),
                LogMapping::resource,
                "rule");
        for (String log : List.of("time,rule\n10:00:00,\"[::1]:80\"\n3/4/26 1:00 PM,http://a/b\n", Logs.FALCO)) {
            fuzz(log.getBytes(UTF_8), 10 * RUNS, bytes -> scan(bytes, ReadOptions.of("UTC", null, mapping)));
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void archivesSurviveDamage() throws IOException {
        Map<String, byte[]> files = Map.of("a.log", Logs.AUDIT.getBytes(UTF_8));
        byte[] zip = ImportEvidenceTest.zip(files);
        for (byte[] archive : List.of(
                zip,
                ImportEvidenceTest.zip(Map.of("in.zip", zip)),
                ImportEvidenceTest.tar(files),
                ImportEvidenceTest.gzip(zip))) {
            fuzz(
                    archive,
                    3 * RUNS,
                    bytes -> new InspectFile().run(Files.write(folder.resolve("a"), bytes), null, null, null));
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void everyFormatOfTheCorpusSurvivesDamage() throws IOException {
        try (Stream<Path> files = Files.walk(Shared.corpus(""))) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                if (Files.size(file) < LARGEST_SEED && !file.toString().contains("pod-security")) {
                    fuzz(Files.readAllBytes(file), RUNS / 4, bytes -> scan(bytes, ReadOptions.NONE));
                }
            }
        }
        assertThat(faults).isEmpty();
    }

    private interface Reader {
        void read(byte[] bytes) throws IOException;
    }

    private void fuzz(byte[] seed, int runs, Reader reader) {
        for (int run = 0; run < runs; run++) {
            byte[] bytes = seed;
            for (int edits = 1 + random.nextInt(3); edits > 0 && bytes.length > 0; edits--) {
                bytes = damaged(bytes);
            }
            try {
                reader.read(bytes);
            } catch (IOException | RuntimeException | StackOverflowError e) {
                if (!(e instanceof BadInput)) {
                    String where = Arrays.stream(e.getStackTrace())
                            .map(String::valueOf)
                            .filter(frame -> frame.contains("app.metes"))
                            .findFirst()
                            .orElse("");
                    faults.putIfAbsent(where, e.toString());
                }
            }
        }
    }

    private byte[] damaged(byte[] bytes) {
        int at = random.nextInt(bytes.length);
        int until = Math.min(bytes.length, at + random.nextInt(12));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(bytes, 0, at);
        switch (random.nextInt(6)) {
            case 0 -> until = bytes.length;
            case 1 -> {
                out.write(random.nextInt(256));
                until = at + 1;
            }
            case 2 -> out.write(bytes, random.nextInt(at + 1), until - at);
            default ->
                out.writeBytes(SPLICES.get(random.nextInt(SPLICES.size())).getBytes(UTF_8));
        }
        out.write(bytes, until, bytes.length - until);
        return out.toByteArray();
    }

    private static void scan(byte[] bytes, ReadOptions options) {
        new FileScanner("a", Formats.wanted(null, options), options, _ -> {})
                .scan(new Slicer("a", new ByteArrayInputStream(bytes)));
    }
}
