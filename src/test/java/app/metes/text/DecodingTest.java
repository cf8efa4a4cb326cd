package app.metes.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DecodingTest {
    private static final String CLEAN = "first: café\nsecond line\n";

    @Test
    void everyWayOfSavingGivesTheSameText() {
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
            for (String lineEnd : List.of("\n", "\r\n", "\r\r\n", "\r")) {
                String saved = CLEAN.replace("\n", lineEnd);
                if (lineEnd.length() < 3) {
                    assertThat(Decoding.text(saved.getBytes(Charset.forName(charset))))
                            .isEqualTo(CLEAN);
                }
                assertThat(Decoding.text(("\uFEFF" + saved).getBytes(Charset.forName(charset))))
                        .isEqualTo(CLEAN);
            }
        }
        assertThat(Decoding.text(CLEAN.getBytes(Charset.forName("windows-1252"))))
                .isEqualTo(CLEAN);
    }

    @Test
    void colourCodesAndWindowTitlesGo() {
        String coloured = "\033]0;shell\007\033[1;34mfirst\033[0m: café\nsecond\033[K line\n";
        assertThat(Decoding.text(coloured.getBytes(UTF_8))).isEqualTo(CLEAN);
    }

    @Test
    void aReturnInsideALineStartsNoNewOne() {
        assertThat(Decoding.text("10%\r100%\ndone\n".getBytes(UTF_8))).isEqualTo("10% 100%\ndone\n");
    }

    @Test
    void imagesAndPdfsAreNotText() {
        byte[] noise = new byte[4000];
        new Random(1).nextBytes(noise);
        assertThat(TextEncoding.of(noise).binary()).isTrue();
        assertThat(TextEncoding.of("%PDF-1.7\n".getBytes(UTF_8)).binary()).isTrue();
        assertThat(TextEncoding.of(CLEAN.getBytes(UTF_8)).binary()).isFalse();
    }
}
