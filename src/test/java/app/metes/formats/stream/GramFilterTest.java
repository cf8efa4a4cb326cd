package app.metes.formats.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GramFilterTest {
    private final Random random = new Random(8);

    @Test
    void neverRulesOutATextThatIsThereHoweverSmallItIsMade() {
        byte[] text = new byte[20_000];
        random.nextBytes(text);
        for (int mostBytes : List.of(0, 64, 1 << 20)) {
            GramFilter filter = GramFilter.split(
                            GramFilter.join(List.of(GramFilter.UNKNOWN, GramFilter.of(text, mostBytes))))
                    .getLast();
            for (int from = 0; from < text.length; from++) {
                byte[] part = Arrays.copyOfRange(text, from, Math.min(text.length, from + 1 + from % 20));
                assertThat(filter.mayHold(part)).isTrue();
            }
        }
    }

    @Test
    void rulesOutATextThatIsNotThere() {
        GramFilter filter = GramFilter.of("open /etc/hosts\n".repeat(1000).getBytes(UTF_8), 1 << 20);
        assertThat(filter.mayHold("/var/run/docker.sock".getBytes(UTF_8))).isFalse();
    }

    @Test
    void readsDamagedBytesAsNoFilters() {
        assertThat(GramFilter.split(new byte[] {5, 1, 2})).isEmpty();
        assertThat(GramFilter.split(new byte[] {-3})).isEmpty();
    }
}
