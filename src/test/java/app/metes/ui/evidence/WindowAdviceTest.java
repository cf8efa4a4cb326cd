package app.metes.ui.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WindowAdviceTest {
    @Test
    void adviceNamesTheWindowsFieldsAndNoFlag() {
        assertThat(WindowAdvice.of("Line 3 has no time zone. Give one with --zone, such as --zone UTC."))
                .isEqualTo("Line 3 has no time zone. Give one under Zone, such as UTC.");
    }
}
