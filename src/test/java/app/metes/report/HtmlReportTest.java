package app.metes.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Frame;
import app.metes.model.record.Section;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HtmlReportTest {
    @Slow
    @Test
    void aLargeEngagementKeepsAPlaceForEveryTestAndFindingAndHoldsItsPictures() {
        Example example = Example.filled().enlarged(600);
        HandOver told = example.handOver();
        String html = new String(
                HtmlReport.render(told, example.options(Frame.Paper.A4, true), List.of())
                        .bytes(),
                UTF_8);
        new Browsed(html).assertSelfContained();
        assertThat(html).contains("<img src=\"data:image/png;base64,", "<svg ");
        assertThat(new Browsed(html).targets())
                .containsAll(Stream.concat(
                                told.assessment().cases().stream().map(one -> Subject.of(Section.CASES, one.key())),
                                told.assessment().findings().stream()
                                        .map(one -> Subject.of(Section.FINDINGS, one.key())))
                        .map(Browsed::placeOf)
                        .toList());
    }
}
