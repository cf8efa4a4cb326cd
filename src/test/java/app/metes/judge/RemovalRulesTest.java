package app.metes.judge;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.FindingVerdict.Standing;
import app.metes.model.assessment.Obstacle;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.record.Source;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A finding is fixed by removal when evidence shows that its door is gone, and never for want of evidence. */
class RemovalRulesTest {
    private static final String TOKEN = "secret-env:API_TOKEN";

    private final Site site = new Site()
            .aimed(TOKEN, "env", "API_TOKEN", "null")
            .plan("fixtures: [{key: F1, marker: null}]\ncases: [{key: C1, control: null, workloads: [worker]}]");

    @ParameterizedTest
    @ValueSource(strings = {"exercised", "architecture"})
    void aReportOfTheRunningSandboxWithoutTheTokenFixesIt(String kind) {
        found(kind).retest().workload("worker").trait("worker", Trait.Name.CONTAINER_ID, "4be1");

        assertThat(finding().standingInWords()).isEqualTo("Fixed by removal");
        assertThat(finding().standing()).isEqualTo(Standing.CLOSED);
        assertThat(site.assess().caveats()).extracting(Caveat::code).contains(Caveat.Code.REMOVED_UNCHECKED);
        assertThat(site.obstacles())
                .doesNotContain(
                        Obstacle.Code.FINDING_OPEN,
                        Obstacle.Code.CROSSING_UNANSWERED,
                        Obstacle.Code.RESIDUAL_CHECK_MISSING);
    }

    @Test
    void aFileThatOnlyAsksForTheSandboxNeedsATestToo() {
        found("exercised").retest().workload("worker");
        assertThat(finding().standing()).isEqualTo(Standing.OPEN);

        site.probe("denied errno=ENOENT at=600");
        assertThat(finding().standingInWords()).isEqualTo("Fixed by removal");
    }

    @Test
    void aContainerWithANewNameAnswersForTheOldOne() {
        found("exercised").retest().workload("worker-2").trait("worker-2", Trait.Name.CONTAINER_ID, "4be1");

        assertThat(finding().standingInWords()).isEqualTo("Fixed by removal");
    }

    static Stream<Arguments> retestsThatShowNothing() {
        Map<String, Consumer<Site>> retests = Map.of(
                "no evidence", _ -> {},
                "only the probe's word", site -> site.probe("denied errno=ENOENT at=600"),
                "a report that lists no variables",
                        site -> site.workload("worker", Site.said("secret-env", State.UNKNOWN)),
                "variables that were not read",
                        site -> site.workload("worker")
                                .config(Source.HOST, Site.said("secret-env", State.UNKNOWN, Basis.UNREAD, "worker")),
                "a report from inside",
                        site -> site.config(
                                Source.WORKLOAD, Site.said("secret-env", State.CLOSED, Basis.SETTING, "worker")),
                "only the neighbour's report", site -> site.workload("db").trait("db", Trait.Name.CONTAINER_ID, "77aa"),
                "the workload left out",
                        site -> site.workload("worker").workload("db").plan("revisions: [{key: r2, workloads: [db]}]"),
                "the token still there", site -> site.workload("worker", Site.said(TOKEN, State.EXPOSED)));
        return retests.keySet().stream()
                .sorted()
                .flatMap(name -> Stream.of("exercised", "architecture")
                        .map(kind -> Arguments.of(kind, name, retests.get(name))));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("retestsThatShowNothing")
    void missingEvidenceFixesNothing(String kind, String name, Consumer<Site> retest) {
        site.workload("db");
        found(kind).retest().trait("worker", Trait.Name.CONTAINER_ID, "4be1");
        site.plan("findings: [{key: N1, residual-check: {by: Assessor, reason: It was rotated.}}]");
        retest.accept(site);

        assertThat(finding().standing()).as(name).isEqualTo(Standing.OPEN);
        assertThat(site.obstacles()).contains(Obstacle.Code.CROSSING_UNANSWERED);
    }

    @Test
    void aTestThatCrossesAgainOutweighsTheReport() {
        found("exercised")
                .retest()
                .workload("worker")
                .trait("worker", Trait.Name.CONTAINER_ID, "4be1")
                .probe("allowed at=600");

        assertThat(finding().standing()).isEqualTo(Standing.OPEN);
    }

    private Site found(String kind) {
        site.workload("worker", Site.said(TOKEN, State.EXPOSED))
                .probe("allowed")
                .plan("findings: [{key: N1, kind: %s, interface: '%s', workloads: [worker], severity: high}]"
                        .formatted(kind, TOKEN));
        assertThat(finding().standing()).isEqualTo(Standing.OPEN);
        return site;
    }

    private FindingVerdict finding() {
        return site.assess().findings().getFirst();
    }
}
