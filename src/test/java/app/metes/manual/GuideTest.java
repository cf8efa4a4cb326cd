package app.metes.manual;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.model.assessment.Conclusion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps true what a new user types and clicks. */
class GuideTest {
    private static final List<String> PAGES = List.of("README", "first-engagement", "consultant", "reviewer", "owner");
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|\\S+");
    private static final Pattern OWN_FILE = Pattern.compile("[\\w-]+\\.\\w+");
    private static final Pattern BOLD = Pattern.compile("\\*\\*([^*]+)\\*\\*");

    @TempDir
    Path folder;

    @Test
    void theReadmesExampleRunsAsItIsTyped() {
        List<Run> runs = Stream.of(Manual.read(Path.of("README.md")).split("```"))
                .filter(block -> block.startsWith("sh\n./metes new "))
                .flatMap(block -> block.lines().skip(1))
                .map(line -> Run.metes(arguments(line)).succeeded())
                .toList();

        assertThat(runs).last().extracting(Run::out).asString().contains("intact and trusted", "not supported");
    }

    /** The guide keeps bold type for the product's own words. A number in them is computed, as is all that follows it. */
    @Test
    void everyBoldLabelIsInTheProduct() throws IOException {
        String source;
        try (Stream<Path> files = Files.walk(Path.of("src", "main"))) {
            source = files.filter(file -> file.toString().matches(".*\\.(java|yaml)"))
                    .map(Manual::read)
                    .collect(Collectors.joining())
                    .replace("\"_", "\"");
        }
        List<String> labels = PAGES.stream()
                .flatMap(page ->
                        BOLD.matcher(Manual.read(Path.of("docs", page + ".md"))).results())
                .flatMap(bold -> Stream.of(bold.group(1).replaceAll("\\s+", " ").split(" › ")))
                .map(label -> label.replaceFirst("\\d.*", ""))
                .filter(label ->
                        Stream.of(Conclusion.values()).map(Conclusion::title).noneMatch(label::equals))
                .distinct()
                .toList();

        assertThat(labels).contains("Plan the tests…");
        assertThat(labels.stream()
                        .filter(label -> !source.contains('"' + label + '"') && !source.contains(": " + label + "\n")))
                .isEmpty();
    }

    /** The files that the example makes go to the test's folder, and not into the checkout. */
    private Object[] arguments(String line) {
        assertThat(line).startsWith("./metes ");
        return WORD.matcher(line)
                .results()
                .skip(1)
                .map(word -> Objects.requireNonNullElse(word.group(1), word.group()))
                .map(word -> OWN_FILE.matcher(word).matches() ? folder.resolve(word) : word)
                .toArray();
    }
}
