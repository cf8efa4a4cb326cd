package app.metes.manual;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.formats.Readings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The reference's examples work as they are printed. */
class ExamplesTest {
    @Test
    void thePlanApplies(@TempDir Path folder) throws IOException {
        Path engagement = folder.resolve("work.metes");
        Path plan = Files.writeString(folder.resolve("plan.yaml"), Manual.firstExample("reference/plan.md", "yaml"));
        Run.metes("new", engagement).succeeded();
        Run.metes("apply", engagement, plan).succeeded();

        assertThat(Run.metes("status", engagement, "--json").json().get("cases"))
                .hasSize(1);
    }

    @Test
    void theProbeResultsAreRead() {
        assertThat(Readings.of(Manual.firstExample("reference/formats.md", "json"))
                        .probes())
                .hasSize(2);
    }
}
