package app.metes.workbench.firm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.model.BadInput;
import app.metes.model.record.Firm;
import app.metes.model.record.Frame;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FirmSettingsTest {
    @TempDir
    Path folder;

    @Test
    void whatIsWrittenIsReadAgain() {
        FirmSettings settings = new FirmSettings(folder.resolve("new/firm.yaml"));
        Firm firm = new Firm(
                "A: firm",
                folder.resolve("logo.png").toString(),
                "#112233",
                null,
                null,
                List.of(new Frame.Passage("Terms", "One.\n\n- two", Frame.Chapter.TERMS)));
        assertThat(settings.read()).isEqualTo(Firm.NONE);

        settings.write(firm);

        assertThat(settings.read()).isEqualTo(firm);
    }

    @Test
    void aFileWrittenByHandMayHaveShortPathsAndAnyEncoding() throws IOException {
        Path file = Files.writeString(
                folder.resolve("firm.yaml"),
                "name: Ærø\r\nlogo: logo.png\r\ncolour: 1D4A73\r\n",
                StandardCharsets.UTF_16);

        assertThat(new FirmSettings(file).read())
                .isEqualTo(new Firm("Ærø", folder.resolve("logo.png").toString(), "#1D4A73", null, null, List.of()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"colour: navy", "colour: #1d4a73"})
    void aColourThatCannotBeReadIsRefusedWithItsCause(String line) throws IOException {
        Path file = Files.writeString(folder.resolve("firm.yaml"), line);

        assertThatThrownBy(new FirmSettings(file)::read)
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("firm.yaml", "quotation marks");
    }
}
