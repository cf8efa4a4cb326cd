package app.metes.guide;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.fact.Advisory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class KnownAdvisoriesTest {
    @Test
    void theManualGivesTheSameDateAndRanges() throws IOException {
        String manual = Files.readString(Path.of("docs/advisories.md"));
        assertThat(manual).contains("**" + KnownAdvisories.DATED + "**");
        assertThat(manual.lines().filter(line -> line.startsWith("| CVE-"))).hasSameSizeAs(KnownAdvisories.all());
        for (Advisory advisory : KnownAdvisories.all()) {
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
