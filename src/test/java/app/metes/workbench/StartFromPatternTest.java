package app.metes.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.cli.Run;
import app.metes.guide.SandboxPattern;
import app.metes.model.catalogue.Protection;
import app.metes.model.record.Frame;
import app.metes.text.Overclaims;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StartFromPatternTest {
    @ParameterizedTest
    @EnumSource
    void aPatternStatesTheThreatModelAndNeverNarrowsOrOverclaims(SandboxPattern pattern, @TempDir Path folder) {
        Path file = folder.resolve("new.metes");
        Run.metes("new", file, "--pattern", pattern.id()).succeeded();

        assertThat(Run.metes("status", file, "--json")
                        .json()
                        .at("/inputs/threat-model")
                        .asBoolean())
                .isTrue();
        try (Engagement engagement = Engagement.open(file)) {
            Frame frame = engagement.snapshot().frame();
            assertThat(frame.claim()).isNotBlank();
            assertThat(frame.claimed()).containsAll(Protection.USUAL);
            assertThat(engagement.snapshot().entries())
                    .allMatch(entry -> Overclaims.in(entry).isEmpty());
        }
    }
}
