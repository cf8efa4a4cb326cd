package app.metes.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The manual's pages, and the marked regions in them that are written from the product. */
public final class Manual {
    private static final String END = "<!-- end -->";

    private Manual() {}

    /** @param page its path under {@code docs} */
    public static String firstExample(String page, String language) {
        return read(Path.of("docs", page)).split("```" + language, 2)[1].split("```", 2)[0];
    }

    /** Asserts that the region holds this text. With {@code -Dmetes.manual=write}, writes it there first. */
    static void holds(String page, String region, String text) throws IOException {
        Path file = Path.of("docs", page);
        String mark = "<!-- generated: " + region + " -->";
        String old = read(file);
        assertThat(old).as(page).containsOnlyOnce(mark);
        int start = old.indexOf(mark) + mark.length();
        String current =
                old.substring(0, start) + "\n\n" + text.strip() + "\n\n" + old.substring(old.indexOf(END, start));
        if ("write".equals(System.getProperty("metes.manual"))) {
            Files.writeString(file, current);
        }
        assertThat(file)
                .as("%s is stale. Run ./test -Dtest=GeneratedPagesTest -Dmetes.manual=write", page)
                .usingCharset("UTF-8")
                .hasContent(current);
    }

    static String table(List<String> header, Stream<List<String>> rows) {
        return Stream.concat(Stream.of(header, header.stream().map(_ -> "---").toList()), rows)
                .map(row -> row.stream()
                        .map(cell -> cell.isEmpty() ? " " : " " + cell.replace("|", "\\|") + " ")
                        .collect(Collectors.joining("|", "|", "|\n")))
                .collect(Collectors.joining());
    }

    static String code(Object text) {
        return "`" + text + "`";
    }

    static String read(Path page) {
        try {
            return Files.readString(page);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
