package app.metes.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each case under {@code src/test/resources/cases}, as the README there describes. */
class CasesTest {
    private static final Path CASES = Path.of("src/test/resources/cases");

    /** @param rows the expectation and its reason */
    record Example(Path folder, String on, List<String[]> rows) {
        @Override
        public String toString() {
            return CASES.relativize(folder).toString();
        }
    }

    @TempDir
    static Path keys;

    @TempDir
    Path work;

    @BeforeAll
    static void makeKey() {
        Run.metes("keygen", keys.resolve("k.p12"), "--name", "Assessor", "--algorithm", "ecdsa")
                .succeeded();
    }

    static Stream<Example> examples() throws IOException {
        List<String> wanted = List.of(System.getProperty("metes.cases", "").split(","));
        Map<Path, Example> examples = new LinkedHashMap<>();
        for (Path group : children(CASES).stream().filter(Files::isDirectory).toList()) {
            Files.readAllLines(group.resolve("expected.tsv")).stream()
                    .skip(1)
                    .map(line -> line.split("\t"))
                    .filter(row -> Stream.of("", row[0], group.getFileName().toString())
                            .anyMatch(wanted::contains))
                    .forEach(row -> examples.computeIfAbsent(
                                    group.resolve(row[0]), folder -> new Example(folder, row[1], new ArrayList<>()))
                            .rows()
                            .add(new String[] {row[2], row[3]}));
        }
        return examples.values().stream();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void givesItsRightValues(Example example) throws IOException {
        Path in = work.resolve("in");
        if (!example.on().isEmpty()) {
            lay(CASES.resolve(example.on()), in);
        }
        lay(example.folder(), in);
        Map<String, String> seen = observe(in, work.resolve("e.metes"));

        assertThat(example.rows()).allSatisfy(row -> {
            String[] words = row[0].split(" ");
            String value = seen.getOrDefault(words[0], "absent");
            assertThat(List.of(words[2].split("\\|")).contains(value))
                    .withFailMessage("%s: %s, but it is %s. %s", example, row[0], value, row[1])
                    .isEqualTo(words[1].equals("is"));
        });
    }

    private Map<String, String> observe(Path in, Path file) throws IOException {
        Run.metes("new", file).succeeded();
        take(in, file);
        take(in.resolve("later"), file);
        if (Files.exists(in.resolve("retest"))) {
            Run.metes("retest", file).succeeded();
            take(in.resolve("retest"), file);
        }
        JsonNode status = Run.metes("status", file, "--json").succeeded().json();
        Map<String, String> seen =
                new HashMap<>(Map.of("conclusion", status.get("conclusion").asText()));
        status.get("leads")
                .forEach(lead -> Stream.of(lead.get("title").asText().split("[^\\w-]+"))
                        .forEach(word -> seen.put("advisory:" + word, "raised")));
        status.get("signals")
                .forEach(signal -> seen.put(
                        "signal:" + signal.get("kind").asText(),
                        signal.get("count").asText()));
        status.get("obstacles")
                .forEach(obstacle -> seen.put("obstacle:" + obstacle.get("code").asText(), "raised"));
        seen.put(
                "obstacles",
                status.get("obstacles")
                        .valueStream()
                        .map(one -> one.get("code").asText())
                        .distinct()
                        .sorted()
                        .collect(Collectors.joining(",")));
        for (String path : List.of(
                "outcome cases key outcome",
                "claim claims key conclusion",
                "protection protections key conclusion",
                "state interfaces key state",
                "status interfaces key status",
                "reach interfaces key reach",
                "mechanism interfaces key mechanism",
                "format evidence name format",
                "records evidence name records")) {
            String[] part = path.split(" ");
            status.path(part[1])
                    .forEach(row -> seen.put(
                            part[0] + ":" + row.get(part[2]).asText(),
                            row.path(part[3]).asText()));
        }
        if (Files.exists(in.resolve("today"))) {
            Path pdf = work.resolve("a.pdf");
            Run.metes("report", file, "-o", pdf, "--key", keys.resolve("k.p12")).succeeded();
            for (Path today : children(in.resolve("today"))) {
                int exit = Run.metes("drift", pdf, today, "--trust", keys.resolve("k.pem"))
                        .status();
                seen.put("drift:" + today.getFileName(), String.valueOf(exit));
            }
        }
        return seen;
    }

    private static void take(Path stage, Path file) throws IOException {
        for (String step : List.of("plan.yaml", "more.yaml", "host", "workload", "after.yaml")) {
            Path input = stage.resolve(step);
            if (Files.isDirectory(input)) {
                Run.metes(Stream.concat(Stream.of("import", file, "--source", step), children(input).stream())
                                .toArray())
                        .succeeded();
            } else if (Files.exists(input)) {
                Run.metes("apply", file, input).succeeded();
            }
        }
    }

    private static void lay(Path from, Path onto) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = onto.resolve(from.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
