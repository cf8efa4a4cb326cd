package app.metes.manual;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.MetesCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Keeps the manual's links and command lines true. */
class ManualTest {
    private static final Parser MARKDOWN =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();
    private static final Pattern COMMAND = Pattern.compile("(?m)(?:^|&& )(?:[A-Z_]+=\\S+ )*(?:\\./)?metes( [^#>&\n]*)");
    private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|'[^']*'|[^\\s\\[\\]|]+");
    private static final Pattern PLACEHOLDER = Pattern.compile("[A-Z]+|…");

    private final CommandLine metes = MetesCommand.commandLine();

    @Test
    void everyLinkLeadsToAFileAndAHeadingInIt() throws IOException {
        assertThat(everyText()
                        .flatMap(page -> links(page)
                                .filter(link -> !leadsSomewhere(page, link))
                                .map(link -> page + ": " + link)))
                .isEmpty();
    }

    @Test
    void theIndexListsEveryPage() throws IOException {
        Path index = Path.of("docs", "README.md");
        assertThat(links(index).map(link -> target(index, link)))
                .containsAll(
                        pages().stream().filter(page -> !page.equals(index)).toList());
    }

    @Test
    void everyCommandLineParses() throws IOException {
        List<String> faults = new ArrayList<>();
        everyText().forEach(page -> {
            nodes(page, FencedCodeBlock.class)
                    .flatMap(block -> faults(block.getLiteral(), true))
                    .forEach(fault -> faults.add(page + ": " + fault));
            nodes(page, Code.class)
                    .flatMap(code -> faults(code.getLiteral(), false))
                    .forEach(fault -> faults.add(page + ": " + fault));
        });
        assertThat(faults).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "metes stats",
                "./metes status a.metes --yaml",
                "metes status",
                "metes sign a.pdf \\\n -o b.pdf --decision maybe"
            })
    void aWrongCommandLineIsFound(String line) {
        assertThat(faults(line, true)).isNotEmpty();
    }

    /** Within a sentence a command need not be whole, and a word in capitals stands for any value. */
    private Stream<String> faults(String code, boolean whole) {
        return COMMAND.matcher(code.replace("\\\n", " ")).results().flatMap(line -> {
            String[] words = WORD.matcher(line.group(1).replaceAll("\\|[a-z]+", ""))
                    .results()
                    .map(MatchResult::group)
                    .toArray(String[]::new);
            metes.getCommandSpec().parser().collectErrors(true);
            metes.getSubcommands()
                    .values()
                    .forEach(command -> command.getCommandSpec().parser().collectErrors(true));
            ParseResult parsed = metes.parseArgs(words);
            if (!parsed.hasSubcommand() && words.length > 0 && words[0].matches("[a-z][a-z-]*")) {
                return Stream.of(line.group() + ": no such command");
            }
            return Stream.iterate(parsed, result -> result != null, ParseResult::subcommand)
                    .flatMap(result -> result.errors().stream())
                    .filter(fault -> whole || !isLeftOpen(fault))
                    .map(fault -> line.group() + ": " + fault.getMessage());
        });
    }

    private static boolean isLeftOpen(Exception fault) {
        return fault instanceof MissingParameterException
                || (fault instanceof ParameterException wrong
                        && wrong.getValue() != null
                        && PLACEHOLDER.matcher(wrong.getValue()).matches());
    }

    private static boolean leadsSomewhere(Path page, String link) {
        Path target = target(page, link);
        return Files.exists(target)
                && (!link.contains("#")
                        || nodes(target, Heading.class).map(ManualTest::anchor).anyMatch(link::endsWith));
    }

    private static Path target(Path page, String link) {
        return link.startsWith("#")
                ? page
                : page.resolveSibling(link.split("#", 2)[0]).normalize();
    }

    private static String anchor(Heading heading) {
        String title = TextContentRenderer.builder().build().render(heading);
        return "#"
                + title.strip()
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\d _-]", "")
                        .replace(' ', '-');
    }

    private static Stream<String> links(Path page) {
        return Stream.concat(
                        nodes(page, Link.class).map(Link::getDestination),
                        nodes(page, Image.class).map(Image::getDestination))
                .filter(link -> !link.matches("https?:.*"));
    }

    private static <T> Stream<T> nodes(Path page, Class<T> type) {
        return within(MARKDOWN.parse(Manual.read(page)))
                .filter(type::isInstance)
                .map(type::cast);
    }

    private static Stream<Node> within(Node node) {
        return Stream.iterate(node.getFirstChild(), child -> child != null, Node::getNext)
                .flatMap(child -> Stream.concat(Stream.of(child), within(child)));
    }

    private static Stream<Path> everyText() throws IOException {
        return Stream.concat(Stream.of(Path.of("README.md"), Path.of("CHANGELOG.md")), pages().stream());
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("docs"))) {
            return files.filter(file -> file.toString().endsWith(".md")).toList();
        }
    }
}
