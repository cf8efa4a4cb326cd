package app.metes.formats;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.formats.spi.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FormatsManualTest {
    private static String manual() throws IOException {
        return Files.readString(Path.of("docs/reference/formats.md"));
    }

    @Test
    void eachFormatHasARowInSomePage() throws IOException {
        List<String> rows = new ArrayList<>();
        try (Stream<Path> pages = Files.list(Path.of("docs", "reference"))) {
            for (Path page : pages.filter(Files::isRegularFile).toList()) {
                Files.readAllLines(page).stream()
                        .filter(row -> row.startsWith("| `"))
                        .forEach(row -> rows.add(row.split("`")[1]));
            }
        }
        assertThat(rows).containsAll(Formats.ALL.stream().map(Format::name).toList());
    }

    @Test
    void onlyTheFormatsThatTheLabRunsAreProven() {
        assertThat(Formats.ALL)
                .filteredOn(format -> format.descriptor().proven())
                .extracting(Format::name)
                .containsExactlyInAnyOrder(
                        "docker-inspect",
                        "podman-inspect",
                        "volume-inspect",
                        "runtime-version",
                        "docker-version",
                        "squid-conf",
                        "docker-run",
                        "docker-info",
                        "podman-info",
                        "oci-config",
                        "seccomp",
                        "bwrap",
                        "monitor-command",
                        "effective-state",
                        "iptables-save",
                        "nftables");
    }

    @Test
    void itsProbeResultsAreRead() throws IOException {
        assertThat(Readings.of(manual().split("```json")[1].split("```")[0]).probes())
                .hasSize(2);
    }
}
