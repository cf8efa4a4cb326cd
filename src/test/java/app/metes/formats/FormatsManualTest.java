package app.metes.formats;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.formats.spi.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class FormatsManualTest {
    private static String manual() throws IOException {
        return Files.readString(Path.of("docs/formats.md"));
    }

    @Test
    void theTableHasOneRowForEachFormat() throws IOException {
        String table = manual().split("## All formats")[1].split("\\R## ")[0];
        assertThat(table.lines().filter(row -> row.startsWith("| `")).map(row -> row.split("`")[1]))
                .containsExactlyInAnyOrderElementsOf(
                        Formats.ALL.stream().map(Format::name).toList());
    }

    @Test
    void itsProbeResultsAreRead() throws IOException {
        assertThat(Readings.of(manual().split("```json")[1].split("```")[0]).probes())
                .hasSize(2);
    }
}
