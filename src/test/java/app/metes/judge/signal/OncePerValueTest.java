package app.metes.judge.signal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OncePerValueTest {
    @Test
    void remembersWhatFitsAndWorksOutTheRestEachTime() {
        List<Integer> worked = new ArrayList<>();
        OncePerValue<String, Integer> lengths = new OncePerValue<>(text -> {
            worked.add(text.length());
            return text.length();
        });
        int most = OncePerValue.MOST_CHARACTERS;
        String huge = "x".repeat(most);

        assertThat(List.of("a", "bb", "a", huge, huge, "bb").stream().map(lengths::get))
                .containsExactly(1, 2, 1, most, most, 2);
        assertThat(worked).containsExactly(1, 2, most, most);
    }
}
