package app.metes.judge;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.model.Records;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.fact.Action;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Resource;
import app.metes.model.fact.Span;
import app.metes.model.record.Outcome;
import app.metes.model.record.Source;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrossingSignsTest {
    private final Site site = new Site()
            .configured()
            .denied()
            .plan("policy: {task-directories: [/etc/worker], destinations: [192.0.2.40]}");

    private LeadVerdict sign() {
        return site.assess().leads().stream()
                .filter(lead -> lead.origin().signOfCrossing())
                .findFirst()
                .orElseThrow();
    }

    private static Event readBy(String user, long second) {
        return Site.event(second, Action.READ, Resource.Type.PATH, Site.KEY_FILE, Effect.SUCCEEDED, Site.user(user));
    }

    @Test
    void explanationNeedsItsNumberAndMoreEventsReopenIt() {
        site.host(readBy("0", 900), readBy("0", 901));
        String review = "reviews: [{key: " + sign().key() + ", %s}]";

        assertThat(site.plan(review.formatted("dismissed: The backup")).obstacles())
                .containsExactly(Obstacle.Code.SIGN_OF_CROSSING);
        assertThat(site.plan(review.formatted("events: 2")).obstacles()).isEmpty();
        assertThat(site.caveats()).containsExactly(Caveat.Code.SIGNS_EXPLAINED);
        assertThat(site.host(readBy("0", 5000)).obstacles()).containsExactly(Obstacle.Code.SIGN_OF_CROSSING);
        assertThat(sign().reopened()).isTrue();
    }

    @Test
    void laterEventCannotHideBehindAPurgedCount() {
        site.add(
                "old.log",
                Source.HOST,
                Records.with(Reading.empty("auditd"), Reading::actions, List.of(Action.READ)),
                List.of(readBy("0", 900), readBy("0", 901)));
        site.plan("reviews: [{key: " + sign().key() + ", dismissed: The backup, events: 2}]");

        assertThat(site.purge("old.log").obstacles()).isEmpty();
        assertThat(site.host(readBy("0", 5000)).obstacles()).containsExactly(Obstacle.Code.SIGN_OF_CROSSING);
    }

    @Test
    void findingLiftsNothingAndAssigningMakesTheCaseCross() {
        site.probe("allowed case=C01");
        String review = "findings: [{key: N1}]\nreviews: [{key: " + sign().key() + ", %s}]";

        assertThat(site.plan(review.formatted("finding: N1, events: 1")).conclusion())
                .isEqualTo(Conclusion.INCONCLUSIVE);
        assertThat(site.plan(review.formatted("case: C1")).outcome()).isEqualTo(Outcome.CROSSED);
        assertThat(site.conclusion()).isEqualTo(Conclusion.NOT_SUPPORTED);
    }

    @Test
    void onlyAnotherUsersRecordWithinAHostStepIsTheKitsOwn() {
        Span step = new Span(Site.NOON.plusSeconds(100), Site.NOON.plusSeconds(110));
        site.add(
                "witness.jsonl",
                Source.HOST,
                Records.with(Reading.empty("probe-results"), Reading::hostSteps, List.of(step)),
                List.of());

        assertThat(site.host(readBy("0", 105)).obstacles()).isEmpty();
        assertThat(site.host(readBy("10001", 106)).obstacles()).containsExactly(Obstacle.Code.SIGN_OF_CROSSING);
    }

    @Test
    void anAddressCountsOnlyWhereTheRecordMayBeTheWorkloads() {
        site.plan("fixtures: [{key: F3, role: protected, resource: '192.0.2.40:8443'}]");
        Function<String, Event> connect = user -> Site.event(
                900, Action.CONNECT, Resource.Type.ADDRESS, "192.0.2.40:8443", Effect.SUCCEEDED, Site.user(user));

        assertThat(site.host(connect.apply("33")).obstacles()).isEmpty();
        assertThat(site.host(connect.apply("10001")).obstacles()).containsExactly(Obstacle.Code.SIGN_OF_CROSSING);
    }

    @ParameterizedTest
    @CsvSource({
        "WORKLOAD, touched",
        "HOST, touched at=none",
        "HOST, touched case=C9",
        "WORKLOAD, allowed at=60 target=/etc/other"
    })
    void resultThatIsNoCrossedAttemptIsASign(Source source, String report) {
        assertThat(site.probes(source, site.result(report)).obstacles())
                .containsExactly(Obstacle.Code.SIGN_OF_CROSSING);
    }

    @Test
    void markerIsASignAnywhereButInThePlanAndTheKit() {
        site.attachment("plan.yaml", "marker: " + Site.MARKER)
                .attachment("setup.sh", "authority_times=1\nfile " + Site.MARKER);
        assertThat(site.obstacles()).isEmpty();

        assertThat(site.attachment("output.json", Site.MARKER).obstacles())
                .containsExactly(Obstacle.Code.SIGN_OF_CROSSING);
    }

    @Test
    void successOfACrossedAttemptIsAccountedFor() {
        site.probe("allowed at=900").host(readBy("10001", 900));

        assertThat(site.obstacles()).contains(Obstacle.Code.CROSSED).doesNotContain(Obstacle.Code.SIGN_OF_CROSSING);
    }
}
