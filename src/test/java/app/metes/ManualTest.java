package app.metes;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.MetesCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the manual's links and its list of commands true. */
class ManualTest {
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:|#)([^)#]+)");

    @Test
    void everyLinkLeadsToAFile() throws IOException {
        for (Path page :
                Stream.concat(Stream.of(Path.of("README.md")), pages().stream()).toList()) {
            assertThat(LINK.matcher(Files.readString(page)).results().map(link -> page.resolveSibling(link.group(1))))
                    .as(page.toString())
                    .allMatch(Files::exists);
        }
    }

    @Test
    void theReadmeListsEveryPage() throws IOException {
        assertThat(Path.of("README.md"))
                .content()
                .contains(pages().stream()
                        .map(page -> "(" + page + ")")
                        .toList());
    }

    @Test
    void everyCommandIsListed() {
        assertThat(Path.of("docs/reference/commands.md"))
                .content()
                .contains(MetesCommand.commandLine().getSubcommands().keySet().stream()
                        .map(name -> "`metes " + name)
                        .toList());
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("docs"))) {
            return files.filter(file -> file.toString().endsWith(".md")).toList();
        }
    }
}
