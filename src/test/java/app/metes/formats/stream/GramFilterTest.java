package app.metes.formats.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GramFilterTest {
    private final Random random = new Random(8);

    @Test
    void neverRulesOutATextThatIsThereHoweverSmallItIsMade() {
        byte[] text = new byte[20_000];
        random.nextBytes(text);
        for (int mostBytes : List.of(0, 64, 1 << 20)) {
            List<GramFilter> filters = List.of(
                    GramFilter.of(new byte[0], mostBytes),
                    GramFilter.UNKNOWN,
                    GramFilter.of(text, mostBytes),
                    GramFilter.of(text, 256));
            for (int from = 0; from < text.length; from += 7) {
                byte[] part = Arrays.copyOfRange(text, from, Math.min(text.length, from + 1 + from % 20));
                assertThat(holders(part, filters)).contains(1, 2, 3);
            }
        }
    }

    @Test
    void rulesOutATextThatIsNotThere() {
        GramFilter filter = GramFilter.of("open /etc/hosts\n".repeat(1000).getBytes(UTF_8), 1 << 20);
        GramFilter other = GramFilter.of("open /var/run/docker.sock".getBytes(UTF_8), 1 << 20);
        assertThat(holders("/var/run/docker.sock".getBytes(UTF_8), List.of(filter, other, filter)))
                .containsExactly(1);
    }

    @Test
    void saysNothingWhereAPageIsLostOrOfAnotherSize() {
        byte[] text = "docker.sock".getBytes(UTF_8);
        assertThat(GramFilter.holders(text, 4, _ -> Optional.empty())).isEmpty();
        assertThat(GramFilter.holders(text, 4, _ -> Optional.of(new byte[5]))).isEmpty();
        assertThat(GramFilter.holders(text, 4, _ -> Optional.of(new byte[12]))).isEmpty();
    }

    private static List<Integer> holders(byte[] text, List<GramFilter> filters) {
        return GramFilter.holders(text, filters.size(), number -> Optional.of(GramFilter.page(filters, number)))
                .orElseThrow()
                .stream()
                .boxed()
                .toList();
    }
}
