package app.metes.report;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Slow;
import app.metes.model.Records;
import app.metes.report.content.Block;
import app.metes.report.content.Content;
import java.util.List;
import org.junit.jupiter.api.Test;

class OutlineTest {
    @Test
    void anEngagementReordersLeavesOutAndAddsSections() {
        Content content = Example.filled().plan("""
                engagement:
                  outline:
                    order: [evidence, scope]
                    left-out: [boundary, routes, rationale, terms, signals, environment]
                    added: [{title: Background, text: Why we came., after: scope}, {title: Blank}]
                """).content();

        assertThat(chapters(content))
                .containsExactly(
                        "The assessor's summary",
                        "What was tested",
                        "Contents",
                        "1  Scope and authority",
                        "2  Background",
                        "3  Action plan",
                        "4  Findings",
                        "5  Grounds for the conclusion",
                        "6  What was not examined",
                        "7  Options",
                        "8  Disagreements and missing evidence",
                        "A  Register of evidence",
                        "B  Tests and their evidence",
                        "Signatures");
        assertThat(Example.words(content.summaries().getFirst())).contains("revision r1 only. (section 5)");
    }

    @Test
    void aRegisterIsPrintedOnlyWhenIncludedAndAnEarlierOrderKeepsThePlanBeforeTheFindings() {
        String moved = "engagement: {outline: {order: [findings, scope, rationale, interfaces]%s}}";

        assertThat(chapters(Example.filled().plan(moved.formatted("")).content()))
                .containsSequence("1  Action plan", "2  Findings")
                .noneMatch(title -> title.endsWith("Register of interfaces"));
        assertThat(chapters(Example.filled()
                        .plan(moved.formatted(", included: [interfaces]"))
                        .content()))
                .contains("A  Register of interfaces");
    }

    @Test
    void nothingCanHideTheConclusionOrWhatLiesOutsideIt() {
        Content usual = Example.filled().content();
        Content content = Example.filled()
                .plan("engagement: {outline: {left-out: [conclusion, outside]}}")
                .content();

        assertThat(chapters(content)).isEqualTo(chapters(usual));
        assertThat(Example.words(content.summaries().getFirst()))
                .isEqualTo(Example.words(usual.summaries().getFirst()));
        assertThat(content.warnings())
                .hasSize(2)
                .allSatisfy(warning -> assertThat(warning).contains("cannot be left out"));
    }

    @Test
    void whatAPersonClosedAgainstTheConfigurationIsNamedOnPageOne() {
        Content content = Example.filled().plan("""
                interfaces: [{key: "secret-env:REGISTRY_TOKEN", closed: {by: Assessor, reason: It is a dummy., cites: ["inspect.json:8"]}}]
                """).content();

        assertThat(content.summaries().subList(0, 8))
                .allSatisfy(pageOne -> assertThat(Example.words(pageOne))
                        .containsSubsequence("Judged to be closed", "shows as exposed", "REGISTRY_TOKEN"));
    }

    @Slow
    @Test
    void aLargeEngagementPrintsItsWorstAndSaysWhereTheRestIs() {
        Content content = Example.filled().enlarged(1000).content();

        List<Block.Heading> entries = Block.headingsIn(content.body()).stream()
                .filter(heading -> heading.level() == 3)
                .toList();
        assertThat(entries)
                .hasSizeLessThan(100)
                .extracting(Block.Heading::label)
                .contains("N1", "N2");
        assertThat(Records.partsOf(content.body(), Block.Row.class)).hasSizeLessThan(1400);
        assertThat(Example.words(content.body()))
                .contains(
                        "Not printed here: 926 more tests. The assessment.json attached",
                        "Not printed here: 54 more findings.");
    }

    private static List<String> chapters(Content content) {
        return Block.headingsIn(content.body()).stream()
                .filter(heading -> heading.level() == 1)
                .map(Block.Heading::whole)
                .toList();
    }
}
