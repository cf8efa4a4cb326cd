package app.metes.report;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.Issue;
import app.metes.model.assessment.ReviewShare;
import app.metes.model.assessment.TestTally;
import app.metes.model.catalogue.Protection;
import app.metes.report.content.Block;
import app.metes.report.content.Content;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What an owner decides from: page one and the action plan, which must agree with every later page. */
class OwnersReportTest {
    private final Example example = Example.filled();

    @Test
    void thePlanListsEveryStepOnceWithItsOwnerEffortDateAndProtection() {
        Content content = example.plan("""
                findings:
                  - {key: N2, effort: days, due: 2026-03-20}
                  - {key: N9, title: Logs are brief, severity: low, recommendation: Keep them longer., effort: hours}
                """).content();
        List<String> steps = steps(content);

        assertThat(steps.getFirst())
                .isEqualTo(
                        "1 Critical The runner can reach the Docker socket. Remove the mount. (N2, not tested) Runtime engineer Days 20 Mar 2026 Host");
        assertThat(steps.getLast()).endsWith("Keep them longer. (N9) Not named Hours Not set –");
        assertThat(steps).anyMatch(step -> step.contains("Firewall log") && step.contains("Network owner"));
        assertThat(String.join(" ", steps))
                .containsOnlyOnce("another's cache")
                .containsOnlyOnce("Egress may be open")
                .doesNotContain("docker.sock", "Disagreement D1");
        assertThat(pageOne(content))
                .contains("has " + steps.size() + " steps, " + (steps.size() - 1)
                        + " to take now: 1 takes hours, 1 takes days");
    }

    @Test
    void aDateBeforeTheReportsOwnIsFlagged() {
        assertThat(pageOne(
                        example.plan("findings: [{key: N1, due: 2026-03-11}]").content()))
                .doesNotContain("Overdue");

        Content late = example.plan("findings: [{key: N1, due: 2026-03-10}]").content();
        assertThat(List.of(pageOne(late), Example.words(late.body())))
                .allMatch(words -> words.contains("10 Mar 2026 ▲ Overdue"));
    }

    @Test
    void whatAFindingReportsIsNotCalledUnexaminedAndNoMildRatingHidesIt() {
        assertThat(example.content().summaries())
                .allSatisfy(blocks -> assertThat(Example.words(blocks).split("What was not examined", -1)[1])
                        .doesNotContain("docker.sock"));

        example.exposing("privileged").plan("""
                findings:
                  - {key: N2, severity: informational}
                  - {key: N8, title: A detail, severity: informational, interface: privileged}
                """);
        assertThat(pageOne(example.content())).contains("docker.sock", "Privileged mode", "Reaches the host");
    }

    @Test
    void onlyATestThatRanIsSaidToHaveRun() {
        example.plan(
                "cases: [{key: C7, title: Join the host's network, interface: host-network}, {key: C8, interface: dns}]");
        Assessment assessment = example.handOver().assessment();
        String told =
                "Three tests were run: one got through, one was refused but holds nothing and one gave no clear result. "
                        + "One result comes from an earlier record, and was not retested. One test is planned, and has not run. One planned test is not needed, because its door is closed.";

        assertThat(List.of(assessment.statement(), pageOne(example.content()))).allMatch(words -> words.contains(told));
        assertThat(assessment.caveats()).noneMatch(caveat -> caveat.text().contains("C7"));
        assertThat(new TestTally(List.of(assessment.caseVerdict(Key.of("C5")).orElseThrow()), assessment.interfaces())
                        .sentences())
                .isEqualTo("No test was run. One result comes from an earlier record, and was not retested.");
    }

    @Test
    void aPlannedTestOfAClosedDoorIsNeededUntilAnotherHolds() {
        Assessment assessment = example.plan("cases: [{key: C7, interface: host-network}]")
                .handOver()
                .assessment();

        assertThat(new TestTally(List.of(assessment.caseVerdict(Key.of("C7")).orElseThrow()), assessment.interfaces())
                        .sentences())
                .isEqualTo("No test was run. One test is planned, and has not run.");
    }

    @Test
    void noVerdictDoublesANegativeAndNobodyIsCalledAReviewerWhoIsNone() {
        assertThat(Protection.values())
                .noneMatch(protection -> protection.says().matches("(?i).*\\b(not|no|cannot)\\b.*"));
        for (Content content : List.of(example.content(), example.reader())) {
            assertThat(pageOne(content) + Example.words(content.body()))
                    .contains("“It reads no host file.” ✕ This claim fails")
                    .doesNotContainPattern(
                            "(?i)\\ba (named )?reviewer|listed by the assessor|author's word|\\{target}");
        }
    }

    @Test
    void aDissentAndTheShareReviewedStayOnEveryPageOne() {
        String reason = "The log of the firewall is missing. ".repeat(30) + "That is all.";
        HandOver handOver = Records.with(
                Records.with(
                        example.handOver(),
                        HandOver::issue,
                        new Issue(2, new Issue.Earlier(1, Instant.EPOCH, "ab"), List.of())),
                HandOver::reviews,
                List.of(new ReviewShare("Peer", "AB12", 14, 9, 1, 2, 0, ReviewShare.Opinion.DISSENT, reason, 1)));
        Content content = example.options(null, true).contentOf(handOver);

        assertThat(content.summaries())
                .allSatisfy(blocks -> assertThat(Example.words(blocks))
                        .contains(
                                "Issue 2, which supersedes issue 1",
                                "Peer dissented from issue 1: “The log",
                                "12 of 14 items"));
        assertThat(Example.words(content.body())).contains(reason, "AB12");
    }

    @Test
    void theReportCitesByNumberFoldsLikeRowsAndLeavesTheRegistersToTheReader() {
        IntStream.range(0, 17).forEach(n -> example.exposing("allowed-destination:192.0.2." + n + ":443"));
        Content report = example.content();
        Content reader = example.reader();

        assertThat(Example.words(report.body()))
                .contains("[2, line 7]", "Allowed destination × 17 (192.0.2.0:443, ")
                .doesNotContain(
                        "inspect.json, line",
                        "Allowed destination (192.0.2.16:443)",
                        "Privileged mode The setting is off");
        assertThat(Example.words(reader.body()))
                .contains(
                        "inspect.json, line 7",
                        "Allowed destination (192.0.2.16:443)",
                        "Privileged mode The setting is off");
        assertThat(pageOne(reader).replaceAll("\\((section|appendix) \\w+\\)", ""))
                .isEqualTo(pageOne(report).replaceAll("\\((section|appendix) \\w+\\)", ""));
    }

    @Test
    void noTableIsPrintedOfSafeguardsThatNobodyRated() {
        Content content =
                Example.blank().plan("revisions: [{key: r1}]").exposing("dns").content();

        assertThat(Block.headingsIn(content.body()))
                .extracting(Block.Heading::title)
                .doesNotContain("Safeguards");
        assertThat(Example.words(content.body())).containsOnlyOnce("Not stated");
    }

    private static List<String> steps(Content content) {
        return Records.partsOf(content.body(), Block.Table.class).stream()
                .filter(table -> table.columns().getLast().title().equals("Restores"))
                .flatMap(table -> table.rows().stream())
                .map(row -> row.cells().stream().map(Example::words).collect(Collectors.joining(" ")))
                .toList();
    }

    private static String pageOne(Content content) {
        return Example.words(content.summaries().getFirst());
    }
}
