package app.metes.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Samples;
import app.metes.plan.Json;
import app.metes.workbench.sample.BuildSamples;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What other programs read of the samples. A field may be added; any other change needs {@code -Dmetes.goldens=write}. */
class GoldenTest {
    private static final Path GOLDENS = Path.of("src/test/resources/golden");
    private static final Path SOURCES = Path.of("sample-engagements");

    /** These come from the day or from the key and the engagement that the run made. */
    private static final Set<String> PASSING =
            Set.of("overdue", "fingerprint", "signed-at", "valid-from", "valid-until", "metesKey/v1");

    @TempDir
    static Path demo;

    @BeforeAll
    static void build() throws IOException {
        Samples.copyTo(demo);
    }

    @ParameterizedTest
    @ValueSource(strings = {"coding-worker", "cluster-agent", "microvm-runner", "coding-agent"})
    void aSampleReadsAsBefore(String sample) throws IOException {
        Path file = demo.resolve(sample + ".metes");
        compare(sample + "/status.json", Run.metes("status", file, "--json").out());
        compare(sample + "/verify.json", trusting("verify", demo.resolve(sample + ".pdf")));
        for (String format : List.of("csv", "sarif")) {
            Path out = demo.resolve(sample + "." + format);
            Run.metes("export", file, "--format", format, "-o", out).succeeded();
            compare(sample + "/export." + format, Files.readString(out));
        }
        try (Stream<Path> files = Files.list(SOURCES.resolve(sample).resolve("r1/host"))) {
            for (Path evidence : files.toList()) {
                compare(
                        sample + "/inspect/" + evidence.getFileName() + ".json",
                        Run.metes("inspect", evidence, "--json").out());
            }
        }
    }

    @Test
    void driftReadsAsBefore() throws IOException {
        Path earlier = SOURCES.resolve("coding-worker/r1/host/inspect-r1.json");
        compare("coding-worker/drift.json", trusting("drift", demo.resolve("coding-worker.pdf"), earlier));
    }

    private static String trusting(Object... command) {
        Stream<Object> options = Stream.of("--trust", demo.resolve(BuildSamples.CERTIFICATE), "--json");
        return Run.metes(Stream.concat(Stream.of(command), options).toArray()).out();
    }

    private static void compare(String name, String output) throws IOException {
        Path golden = GOLDENS.resolve(name);
        String actual = output.replace(demo.toString(), "demo");
        if ("write".equals(System.getProperty("metes.goldens"))) {
            Files.createDirectories(golden.getParent());
            Files.writeString(golden, actual);
        }
        if (name.endsWith(".csv")) {
            assertThat(actual).as(name).isEqualTo(Files.readString(golden));
            return;
        }
        List<String> differences = new ArrayList<>();
        compare("", Json.MAPPER.readTree(golden.toFile()), Json.MAPPER.readTree(actual), differences);
        assertThat(differences).as(name).isEmpty();
    }

    private static void compare(String path, JsonNode golden, JsonNode actual, List<String> differences) {
        if (golden.isObject()) {
            golden.propertyStream()
                    .filter(field -> !PASSING.contains(field.getKey()))
                    .forEach(field -> compare(
                            path + "/" + field.getKey(), field.getValue(), actual.path(field.getKey()), differences));
        } else if (golden.isArray() && actual.isArray() && golden.size() == actual.size()) {
            for (int i = 0; i < golden.size(); i++) {
                compare(path + "/" + i, golden.get(i), actual.get(i), differences);
            }
        } else if (!golden.equals(actual)) {
            differences.add(path + " was " + golden + " and is " + actual);
        }
    }
}
