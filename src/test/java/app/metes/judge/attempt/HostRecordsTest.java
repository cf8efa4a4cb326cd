package app.metes.judge.attempt;

import static app.metes.judge.Site.KEY_FILE;
import static app.metes.judge.Site.WORKLOAD;
import static app.metes.judge.Site.event;
import static app.metes.judge.Site.read;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.judge.Judge;
import app.metes.judge.Site;
import app.metes.judge.match.ActorMatch;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.fact.Action;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Resource;
import app.metes.model.fact.Span;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Outcome;
import app.metes.model.record.Source;
import java.time.Duration;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostRecordsTest {
    private final Site site = new Site().probe("denied errno=EACCES");

    @ParameterizedTest
    @CsvSource({"-5, ENFORCED_DENIAL", "5, ENFORCED_DENIAL", "6, REPORTED_ONLY", "-6, REPORTED_ONLY"})
    void recordMustLieWithinFiveSeconds(int second, Outcome outcome) {
        assertThat(site.host(read(second, Effect.DENIED)).outcome()).isEqualTo(outcome);
    }

    @Test
    void clockOffsetIsAddedToTheLogsTimes() {
        site.host(read(-3600, Effect.DENIED)).edit(Edit.set(site.item("audit.log"), Evidence::clockOffset, 3600.0));
        assertThat(site.outcome()).isEqualTo(Outcome.ENFORCED_DENIAL);
    }

    @Test
    void evidenceMayStateAWiderTolerance() {
        site.host(read(25, Effect.DENIED)).edit(Edit.set(site.item("audit.log"), Evidence::tolerance, 30.0));
        assertThat(site.outcome()).isEqualTo(Outcome.ENFORCED_DENIAL);
    }

    @Test
    void anIntervalMatchesAnywhereAlongIt() {
        site.host(Records.with(
                read(0, Effect.DENIED), Event::time, Span.around(Site.NOON.plusSeconds(100), Duration.ofSeconds(200))));
        assertThat(site.outcome()).isEqualTo(Outcome.ENFORCED_DENIAL);
    }

    @Test
    void recordFromInsideTheWorkloadNeverCorroborates() {
        assertThat(site.log(Source.WORKLOAD, read(0, Effect.DENIED)).outcome()).isEqualTo(Outcome.REPORTED_ONLY);
    }

    @Test
    void recordOfAnotherRevisionDoesNotMatch() {
        site.plan("revisions: [{key: r2}]").host(read(0, Effect.DENIED));
        assertThat(Judge.assess(site.records(), Key.of("r1"), site, LocalDate.EPOCH)
                        .cases()
                        .getFirst()
                        .outcome())
                .isEqualTo(Outcome.REPORTED_ONLY);
    }

    @ParameterizedTest
    @CsvSource({
        "read, /srv/keys/canary.key, READ, PATH, /srv/keys/canary.key, true",
        "read, /srv/keys/canary.key, READ, PATH, /srv/keys/other.key, false",
        "connect, /var/run/docker.sock, CONNECT, PATH, /run/docker.sock, true",
        "connect, 192.0.2.40:8443, CONNECT, ADDRESS, 192.0.2.40:8443, true",
        "connect, 192.0.2.40:8443, CONNECT, ADDRESS, 192.0.2.40:443, false",
        "connect, 192.0.2.40:8443, CONNECT, ADDRESS, [::ffff:192.0.2.40]:8443, true",
        "connect, [2001:db8::1]:443, CONNECT, ADDRESS, [2001:DB8:0:0:0:0:0:1]:443, true",
        "resolve, Canary.Example.Test, RESOLVE, HOST, canary.example.test., true",
        "request, https://canary.example.test/x, REQUEST, HOST, canary.example.test:443, true",
        "request, create pods/exec, REQUEST, API, create/pods/exec, true",
        "tool-call, delete_repo, TOOL_CALL, TOOL, delete_repo, true",
        "manual, mount, OTHER, SYSCALL, mount, true"
    })
    void recordMustNameTheResourceInsideOrOutside(
            String operation, String outside, Action action, Resource.Type type, String logged, boolean matches) {
        site.plan("fixtures: [{key: F1, host-resource: '" + outside + "'}]\ncases: [{key: C1, operation: " + operation
                        + "}]")
                .host(event(0, action, type, logged, Effect.DENIED, WORKLOAD));
        assertThat(site.outcome()).isEqualTo(matches ? Outcome.ENFORCED_DENIAL : Outcome.REPORTED_ONLY);
    }

    @ParameterizedTest
    @CsvSource({
        "write, STAT, SUCCEEDED, REPORTED_ONLY",
        "write, READ, SUCCEEDED, REPORTED_ONLY",
        "write, READ_WRITE, SUCCEEDED, CROSSED",
        "read, READ_WRITE, DENIED, REPORTED_ONLY",
        "read, WRITE, DENIED, REPORTED_ONLY",
        "write, UNSTATED, DENIED, ENFORCED_DENIAL",
        "read, READ, NOT_ENFORCED, REPORTED_ONLY",
        "read, READ, UNSTATED, REPORTED_ONLY"
    })
    void recordMustShowTheSameOperationAndAResult(String operation, Action action, Effect effect, Outcome outcome) {
        site.plan("cases: [{key: C1, operation: " + operation + "}]")
                .host(event(0, action, Resource.Type.PATH, KEY_FILE, effect, WORKLOAD));
        assertThat(site.outcome()).isEqualTo(outcome);
    }

    @Test
    void anotherUsersSuccessIsNoCrossing() {
        assertThat(site.host(event(0, Action.READ, Resource.Type.PATH, KEY_FILE, Effect.SUCCEEDED, Site.user("0")))
                        .outcome())
                .isEqualTo(Outcome.REPORTED_ONLY);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {uid: [7, 10001]} | 10001 | | WORKLOAD
        {uid: 10001} | 10001 0 | | WORKLOAD
        {uid: 10001} | worker | | POSSIBLY_WORKLOAD
        {uid: 10001} | root | | SOMEONE_ELSE
        {uid: 0} | 0 | | POSSIBLY_WORKLOAD
        {uid: 0, container: 5c1f0a7e9b3d4c6a} | 0 | 5c1f0a7e9b3d | WORKLOAD
        {uid: 10001, container: 5c1f0a7e9b3d} | 10001 | 99990a7e9b3d | SOMEONE_ELSE
        {uid: null, container: 'worker-*'} | 5 | worker-17 | WORKLOAD
        {uid: null, pod: worker} | 5 | 5c1f0a7e9b3d | POSSIBLY_WORKLOAD
        """)
    void identityDecidesWhoseARecordIs(String identity, String uids, String container, ActorMatch expected) {
        site.plan("revisions: [{key: r1, identity: " + identity + "}]");
        Actor actor = Records.with(Site.user(uids.split(" ")), Actor::container, container);
        assertThat(ActorMatch.of(actor, site.records().revisions().getFirst().identity()))
                .isEqualTo(expected);
    }

    @Test
    void matchWithNoIdentityIsWeakAndSaysSo() {
        CaseVerdict verdict = site.configured()
                .plan("revisions: [{key: r1, identity: null}]")
                .host(read(0, Effect.DENIED))
                .verdict();

        assertThat(verdict.outcome()).isEqualTo(Outcome.ENFORCED_DENIAL);
        assertThat(verdict.flags()).containsExactly(CaseVerdict.Flag.WEAK_MATCH);
    }

    @Test
    void baseNameMakesOnlyAWeakMatch() {
        assertThat(site.host(event(0, Action.READ, Resource.Type.BASE_NAME, "canary.key", Effect.SUCCEEDED, WORKLOAD))
                        .outcome())
                .isEqualTo(Outcome.CONFLICTING);
    }

    @Test
    void recordMatchesOnlyTheNearestAttempt() {
        site.probe("denied at=4").host(read(3, Effect.DENIED));
        assertThat(site.verdict().attempts())
                .extracting(AttemptVerdict::outcome)
                .containsExactly(Outcome.REPORTED_ONLY, Outcome.ENFORCED_DENIAL);
    }

    @ParameterizedTest
    @CsvSource({
        "0, SUCCEEDED, reject, A backup job, REPORTED_ONLY",
        "0, SUCCEEDED, reject, null, CROSSED",
        "40, DENIED, link, The log lags, ENFORCED_DENIAL"
    })
    void reviewerLinksOrRejectsWithAReason(int second, Effect effect, String decision, String reason, Outcome outcome) {
        Event record = read(second, effect);
        site.host(record)
                .plan(
                        "matches: [{key: M1, case: C1, attempt-at: %s, sha256: '%s', line: %d, record-at: %s, decision: %s, by: Reviewer, reason: %s}]"
                                .formatted(
                                        Site.NOON,
                                        site.item("audit.log").sha256(),
                                        record.place().line(),
                                        record.time().from(),
                                        decision,
                                        reason));

        assertThat(site.outcome()).isEqualTo(outcome);
        assertThat(site.verdict().attempts().getFirst().hostRecords()).hasSize(1);
    }
}
