package app.metes.ui.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.model.BadInput;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyntaxTest {
    @ParameterizedTest
    @CsvSource({"-2.5,-2.5", "'2,5',2.5", "+30 s,30", "−4,-4"})
    void secondsAreReadAsPeopleTypeThem(String typed, double seconds) {
        assertThat(Syntax.SECONDS.read().apply(typed)).isEqualTo(seconds);
    }

    @Test
    void aCommaThatCouldMarkThousandsIsRefused() {
        assertThatThrownBy(() -> Syntax.SECONDS.read().apply("3,600")).hasMessageContaining("thousands");
    }

    @Test
    void aTimeReadsBackAsItIsShown() {
        Instant time = Instant.parse("2026-03-10T09:00:00.250Z");
        assertThat(Syntax.TIME.read().apply(Syntax.TIME.write().apply(time))).isEqualTo(time);
    }

    @Test
    void aBareDateCoversItsWholeDay() {
        assertThat(Syntax.FROM.read().apply("10 March 2026")).isEqualTo("2026-03-10T00:00:00Z");
        assertThat(Syntax.UNTIL.read().apply("2026-03-10")).isEqualTo("2026-03-10T23:59:59Z");
        assertThat(Syntax.UNTIL.read().apply("2026-03-10 17:00 CET")).isEqualTo("2026-03-10T16:00:00Z");
    }

    @Test
    void aTimeWithNoZoneIsNotGuessed() {
        assertThatThrownBy(() -> Syntax.TIME.read().apply("2026-03-10 09:00"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("zone");
    }

    @Test
    void versionsTakeAnyUsualSeparator() {
        assertThat(Syntax.VERSIONS.read().apply("Docker: 27.3.1\r\n\nrunc=1.1.14\nkernel 6.8.0"))
                .isEqualTo(Map.of("docker", "27.3.1", "runc", "1.1.14", "kernel", "6.8.0"));
    }

    @Test
    void aZoneIsFoundInAnyLetterCase() {
        assertThat(Syntax.ZONE.read().apply("europe/paris")).isEqualTo("Europe/Paris");
    }
}
