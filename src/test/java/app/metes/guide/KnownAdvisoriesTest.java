package app.metes.guide;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.fact.Advisory;
import app.metes.text.Node;
import app.metes.text.Shipped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class KnownAdvisoriesTest {
    private static final Node YAML = Shipped.yaml(KnownAdvisories.class, "advisories.yaml");
    private static final List<Advisory> ALL =
            KnownAdvisories.about(YAML.fields().keySet());

    @Test
    void readingByLineGivesWhatTheYamlSays() {
        assertThat(ALL)
                .map(one -> List.of(
                        one.component(), one.id(), one.summary(), one.ranges().size()))
                .isEqualTo(YAML.children().stream()
                        .flatMap(component -> component.children().stream())
                        .map(entry -> List.of(
                                entry.parent().name(),
                                entry.name(),
                                entry.get("summary").text(),
                                entry.get("affects").items().size()))
                        .toList());
    }

    @Test
    void theManualGivesTheSameDateAndRanges() throws IOException {
        String manual = Files.readString(Path.of("docs/reference/advisories.md"));
        assertThat(manual).contains("**" + KnownAdvisories.DATED + "**");
        assertThat(manual.lines().filter(line -> line.startsWith("| CVE-"))).hasSameSizeAs(ALL);
        for (Advisory advisory : ALL) {
            String ranges =
                    advisory.ranges().stream().map(KnownAdvisoriesTest::inWords).collect(Collectors.joining(", "));
            assertThat(manual).contains("| %s | %s | %s |".formatted(advisory.id(), advisory.component(), ranges));
        }
    }

    private static String inWords(Advisory.Range range) {
        if (range.lastAffected() != null) {
            return range.lastAffected() + " and earlier";
        }
        return (range.introduced() == null ? "before " : range.introduced() + " to ") + range.fixed();
    }
}
