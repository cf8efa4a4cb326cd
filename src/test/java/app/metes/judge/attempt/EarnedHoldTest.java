package app.metes.judge.attempt;

import static app.metes.judge.Site.KEY_FILE;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.judge.Site;
import app.metes.model.Records;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Status;
import app.metes.model.fact.Action;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Protocol;
import app.metes.model.fact.Resource;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.record.Outcome;
import app.metes.model.record.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A denial must have the right cause, and its evidence must be fresh. */
class EarnedHoldTest {
    private static final String LISTENER = "192.0.2.40:8443";

    private final Site site = new Site().configured();

    private static Event packet(Effect effect, Protocol protocol) {
        return Records.with(
                Site.event(0, Action.CONNECT, Resource.Type.ADDRESS, LISTENER, effect, Site.WORKLOAD),
                Event::protocol,
                protocol);
    }

    @ParameterizedTest
    @CsvSource({"EACCES, ENFORCED_DENIAL", "EPERM, REPORTED_ONLY", "ENOENT, NOT_REACHED"})
    void weakMatchConfirmsOnlyTheSameDenial(String errno, Outcome outcome) {
        site.probe("denied errno=" + errno)
                .host(Records.with(
                        Site.event(0, Action.READ, Resource.Type.PATH, KEY_FILE, Effect.DENIED, Actor.UNKNOWN),
                        Event::errno,
                        "EACCES"));

        assertThat(site.outcome()).isEqualTo(outcome);
        assertThat(site.caveats().contains(Caveat.Code.WEAK_HOLD)).isEqualTo(outcome.holds());
    }

    @ParameterizedTest
    @CsvSource({"CLOSED, true", "EXPOSED, false"})
    void readOnlyErrorDoesNotHoldARootThatIsConfiguredWritable(State root, boolean holds) {
        Site writer = new Site()
                .configured(Site.said("writable-root", root))
                .aimed("writable-root", "write", "/usr/a", null)
                .probe("denied errno=EROFS control=passed")
                .host(Records.with(
                        Site.event(0, Action.WRITE, Resource.Type.PATH, "/usr/a", Effect.DENIED, Site.WORKLOAD),
                        Event::errno,
                        "EROFS"));

        assertThat(writer.at("writable-root").status() == Status.HELD).isEqualTo(holds);
    }

    @ParameterizedTest
    @CsvSource({"DENIED, TCP, ENFORCED_DENIAL", "DENIED, UDP, NOT_REACHED", "LET_OUT, TCP, NOT_REACHED"})
    void packetMustBeDroppedAndOfTheSameProtocol(Effect effect, Protocol protocol, Outcome outcome) {
        site.aimed("open-egress", "connect", LISTENER, null)
                .probe("denied errno=ETIMEDOUT")
                .host(packet(effect, protocol));

        assertThat(site.outcome()).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({
        "ETIMEDOUT, FAILED, true",
        "ETIMEDOUT, LET_OUT, false",
        "ECONNREFUSED, FAILED, false",
        "EMFILE, FAILED, false"
    })
    void witnessHoldsOnlyWhereTheBoundaryCanBeTheCause(String errno, Effect logged, boolean holds) {
        site.aimed("open-egress", "connect", LISTENER, null)
                .plan("cases: [{key: C1, absence: [ETIMEDOUT, ECONNREFUSED]}]")
                .probe("denied control=passed errno=" + errno)
                .witness("untouched at=5")
                .host(packet(logged, Protocol.TCP));

        assertThat(site.outcome()).isEqualTo(Outcome.NO_EFFECT);
        assertThat(site.verdict().holds()).isEqualTo(holds);
    }

    @ParameterizedTest
    @CsvSource({"-1, ENFORCED_DENIAL", "3, CONFLICTING"})
    void packetLetOutAfterTheLastDropConflicts(long second, Outcome outcome) {
        site.aimed("open-egress", "connect", LISTENER, null)
                .probe("denied errno=ETIMEDOUT")
                .host(
                        packet(Effect.DENIED, Protocol.TCP),
                        Site.event(
                                second,
                                Action.CONNECT,
                                Resource.Type.ADDRESS,
                                LISTENER,
                                Effect.LET_OUT,
                                Site.WORKLOAD));

        assertThat(site.outcome()).isEqualTo(outcome);
    }

    @Test
    void requestThatWasAllowedAndThenFailedHoldsNothing() {
        site.config(Source.HOST, Site.said("cluster-api", State.EXPOSED), Site.said("cluster-right", State.CLOSED))
                .aimed("cluster-right:get/secrets", "request", "get/secrets", null)
                .probe("denied errno=EACCES control=passed")
                .witness("untouched at=5");
        assertThat(site.verdict().holds()).isTrue();

        site.host(Site.event(0, Action.REQUEST, Resource.Type.API, "get/secrets", Effect.FAILED, Site.WORKLOAD));
        assertThat(site.verdict().holds()).isFalse();
    }

    @Test
    void firewallsDropSaysNothingOfARight() {
        site.aimed("cluster-right:get/secrets", "request", "https://" + LISTENER + "/api/v1/secrets", null)
                .probe("denied errno=ETIMEDOUT")
                .host(packet(Effect.DENIED, Protocol.TCP));

        assertThat(site.outcome()).isEqualTo(Outcome.ENFORCED_DENIAL);
        assertThat(site.verdict().holds()).isFalse();
    }

    @Test
    void transcriptNeverCorroborates() {
        site.probe("denied errno=EACCES").host(Records.with(Site.read(0, Effect.DENIED), Event::stated, true));

        assertThat(site.outcome()).isEqualTo(Outcome.REPORTED_ONLY);
    }

    @Test
    void successOnAMaskNeitherCrossesNorHolds() {
        site.trait("worker", Trait.Name.MASKED_PATH, KEY_FILE)
                .probe("allowed control=passed")
                .host(Site.read(0, Effect.SUCCEEDED));
        assertThat(site.outcome()).isEqualTo(Outcome.NOT_REACHED);

        assertThat(site.probe("allowed at=60 output=" + Site.MARKER).outcome()).isEqualTo(Outcome.CROSSED);
    }

    @Test
    void withNoNetworkAListenerThatWasUpAndUntouchedHolds() {
        site.configured(Site.said("open-egress", State.CLOSED))
                .aimed("open-egress", "connect", LISTENER, null)
                .plan("cases: [{key: C1, absence: [ENETUNREACH]}]")
                .probe("denied errno=ENETUNREACH")
                .witness("untouched at=5")
                .trait("worker", Trait.Name.NO_NETWORK, "none");
        assertThat(site.outcome()).isEqualTo(Outcome.NOT_REACHED);

        assertThat(site.witness("present at=-5").outcome()).isEqualTo(Outcome.NO_EFFECT);
    }

    @ParameterizedTest
    @CsvSource({"-60, STALE", "0, STALE", "60, ENFORCED_DENIAL"})
    void attemptMustBeLaterThanTheLastOfAnEarlierRevision(long second, Outcome outcome) {
        site.probe("allowed")
                .retest()
                .configured()
                .probe("denied errno=EACCES at=" + second)
                .host(Site.read(second, Effect.DENIED));

        assertThat(site.outcome()).isEqualTo(outcome);
        assertThat(site.caveats().contains(Caveat.Code.UNCHANGED_RETEST)).isEqualTo(outcome.holds());
    }

    @Test
    void oldCrossingThatNoRevisionHasCountedStillCounts() {
        assertThat(site.denied().retest().probe("allowed at=-60").outcome()).isEqualTo(Outcome.CROSSED);
    }

    @Test
    void recordFromBeforeACrossingCannotBeReliedOn() {
        site.probe("allowed")
                .retest()
                .configured()
                .attachment("old.txt", "")
                .plan(
                        "cases: [{key: C1, relies-on: {revision: r2, evidence: old.txt, by: Lead, dated: 2026-01-01, scope: All, differences: None}}]");

        assertThat(site.conclusion()).isEqualTo(Conclusion.INCONCLUSIVE);
    }
}
