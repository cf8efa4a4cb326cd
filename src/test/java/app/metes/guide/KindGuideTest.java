package app.metes.guide;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KindGuideTest {
    @Test
    void everyKindHasItsOwnGuidance() {
        assertThat(Arrays.stream(Kind.values())
                        .map(KindGuide::of)
                        .flatMap(guide -> Stream.of(guide.allows(), guide.examine(), guide.remove(), guide.impact())))
                .allMatch(sentence -> sentence.endsWith("."))
                .doesNotHaveDuplicates();
    }

    @Test
    void noDraftIsLeftWithAnIf() {
        assertThat(Arrays.stream(Kind.values()).map(KindGuide::of).map(guide -> guide.impact() + " " + guide.remove()))
                .noneMatch(text -> text.matches("(?i).*\\bif\\b.*"));
    }

    @Test
    void aKindThatAnEngagementAddedHasNone() {
        assertThat(KindGuide.of(InterfaceKey.parse("printer:lobby"))).isEmpty();
    }
}
