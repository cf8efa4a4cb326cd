package app.metes.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.model.Records;
import app.metes.model.record.Evidence;
import app.metes.model.record.Source;
import app.metes.workbench.Engagement;
import app.metes.workbench.evidence.CorrectEvidence;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConfigurationLimitTest {
    @Test
    void refusesTheFileThatWouldMakeARevisionTooLargeToHold(@TempDir Path folder) throws IOException {
        Path engagement = folder.resolve("a.metes");
        Run.metes("new", engagement).succeeded();
        Path first = Files.writeString(folder.resolve("first.json"), volumes("a"));
        Path second = Files.writeString(folder.resolve("second.json"), volumes("b"));

        assertThat(Run.metes("import", engagement, first, second, "--source", "host")
                        .refusal())
                .contains("second.json", "read together");
        assertThat(Run.metes("status", engagement, "--json").json().get("evidence"))
                .hasSize(1);
        Run.metes("verify", engagement).succeeded();
        Run.metes("import", engagement, second, "--source", "workload").succeeded();
        try (Engagement open = Engagement.open(engagement)) {
            assertThatThrownBy(() -> new CorrectEvidence(open)
                            .run(open.snapshot().evidence(), item -> Records.with(item, Evidence::source, Source.HOST)))
                    .hasMessageContaining("read together");
        }
    }

    private static String volumes(String name) {
        return "{\"Name\": \"%s\", \"Driver\": \"local\", \"Mountpoint\": \"/v\", \"Scope\": \"local\"}\n"
                .formatted(name)
                .repeat(4_001);
    }
}
