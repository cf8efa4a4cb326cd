package app.metes.lab;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.formats.Formats;
import app.metes.formats.Readings;
import app.metes.formats.spi.Format;
import app.metes.model.fact.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The manual lists the readers that close a door alone. It needs no lab. */
class ProvenReadersTest {
    @Test
    void theManualListsEachProvenReaderAndNoOther() throws IOException {
        String page = Files.readString(Path.of("docs/internals/lab.md"));
        String section = page.split("## Proven readers", 2)[1].split("\n## ", 2)[0];

        assertThat(section.lines()
                        .filter(line -> line.startsWith("| `"))
                        .flatMap(row -> Pattern.compile("`([^`]+)`")
                                .matcher(row.split("\\|", 3)[1])
                                .results())
                        .map(found -> found.group(1)))
                .containsExactlyInAnyOrderElementsOf(Formats.ALL.stream()
                        .filter(format -> format.descriptor().proven())
                        .map(Format::name)
                        .toList());
    }

    @Test
    void aDeclaredDoorNamesTheVersion(@TempDir Path folder) throws IOException {
        Path engagement = folder.resolve("work.metes");
        Path unit = Files.writeString(
                folder.resolve("worker.service"), "[Service]\nExecStart=/bin/work\nProtectHostname=yes\n");
        Run.metes("new", engagement).succeeded();
        Run.metes("import", engagement, "--source", "host", unit).succeeded();

        assertThat(Run.metes("why", engagement, "host-uts").out())
                .containsIgnoringWhitespaces("checked against systemd 252.");
        assertThat(Run.metes("why", engagement, "host-network").succeeded().out())
                .doesNotContain("checked against");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        monitor-command | true  | runsc --network=none run worker
        monitor-command | false | firecracker --no-seccomp --config-file vm.json
        squid-conf      | true  | 'http_port 3128\nhttp_access deny all'
        squid-conf      | false | 'http_port 3128 intercept\nhttp_access deny all'
        docker-run      | true  | podman run --network=none image
        docker-run      | false | nerdctl run --network=none image
        docker-inspect  | true  | [{"Id": "0123456789ab", "Name": "/w", "State": {}, "Config": {}, "HostConfig": {}, "Platform": "linux"}]
        docker-inspect  | false | [{"Id": "0123456789ab", "Name": "/w", "State": {}, "Config": {}, "HostConfig": {}, "Platform": "windows"}]
        """)
    void theManualsExceptionsAreNotProven(String format, boolean proven, String file) {
        assertThat(Readings.of(file + "\n"))
                .extracting(Reading::format, Reading::proven)
                .containsExactly(format, proven);
    }
}
