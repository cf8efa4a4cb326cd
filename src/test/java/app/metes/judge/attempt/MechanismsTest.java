package app.metes.judge.attempt;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.judge.Site;
import app.metes.model.Records;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.fact.Action;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Reading;
import app.metes.model.fact.Resource;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.record.Outcome;
import app.metes.model.record.Source;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A refusal holds a door only by confirming a mechanism that covers all of it. */
class MechanismsTest {
    private static final String LISTENER = "192.0.2.40:8443";
    private static final String SOCKET = "runtime-socket:/run/docker.sock";

    private static Site refusedRead(String witness, Observation... more) {
        return new Site()
                .configured(more)
                .probe("denied errno=EACCES control=passed")
                .witness("present " + witness);
    }

    private static Site dropped(Site site, String key, String address) {
        return site.aimed(key, "connect", address, null)
                .probe("denied errno=ETIMEDOUT")
                .host(Site.event(0, Action.CONNECT, Resource.Type.ADDRESS, address, Effect.DENIED, Site.WORKLOAD));
    }

    private static Site filtered(Observation... more) {
        return new Site()
                .workload(
                        "worker",
                        Stream.concat(
                                        Stream.of(
                                                Site.said("open-egress", State.EXPOSED),
                                                Site.said("host-gateway:172.30.0.1", State.EXPOSED)),
                                        Stream.of(more))
                                .toArray(Observation[]::new))
                .add(
                        "rules.nft",
                        Source.HOST,
                        Records.with(
                                Records.with(Reading.empty("nftables"), Reading::proven, true),
                                Reading::observations,
                                List.of(Site.said("open-egress", State.CLOSED, Observation.Basis.FIREWALL, null))),
                        List.of())
                .attachment("drop.log", "")
                .plan("interfaces: [{key: 'host-gateway:172.30.0.1', permitted: Nothing listens}]");
    }

    private static Site tied(Site site) {
        return site.plan(
                "revisions: [{key: r1, network-policy-enforced: {by: Assessor, cites: [rules.nft, drop.log]}}]");
    }

    @ParameterizedTest
    @CsvSource({
        "mode=644 owner=0 folder-mode=700 folder-owner=0, ",
        "mode=600 owner=0 folder-mode=755 folder-owner=0, one file's own mode",
        "mode=644 owner=0 folder-mode=755 folder-owner=0, lets the workload in",
        "mode=644 owner=0 folder-mode=750 folder-owner=101000, ",
        "mode=644 owner=0 folder-mode=744 folder-owner=0, list the names",
        "mode=644 owner=0 folder-mode=600 folder-owner=101000, under another id",
        "mode=644 owner=0 folder-mode=000 folder-owner=10001, own user owns"
    })
    void onlyAnOpenFixtureInAShutFolderShowsTheFoldersMode(String witness, String shown) {
        Site site = refusedRead(witness);

        assertThat(site.outcome().holds()).isTrue();
        if (shown == null) {
            assertThat(site.at(Site.MOUNT).mechanism()).isEqualTo(Mechanism.FOLDER_MODE);
        } else {
            assertThat(site.at(Site.MOUNT).status()).isEqualTo(Status.INCONCLUSIVE);
            assertThat(site.verdict().shortfall()).get().asString().contains(shown, "It would be enough");
        }
    }

    /** Its user is in the folder's group, and a profile that leaves no record allows some names only. */
    @Test
    void aFolderThatTheProbeEnteredIsNotShutByItsMode() {
        Site site = new Site()
                .configured()
                .probe("denied errno=EACCES control=passed folder-entered=true")
                .witness("present mode=644 owner=0 folder-mode=750 folder-owner=0");

        assertThat(site.at(Site.MOUNT).status()).isEqualTo(Status.INCONCLUSIVE);
        assertThat(site.verdict().shortfall()).get().asString().contains("lets the workload in");
    }

    @Test
    void fixtureInASubfolderSaysNothingOfTheMount() {
        Site site = refusedRead("mode=644").aimed(Site.MOUNT, "read", "/etc/worker/private/canary.key", null);

        assertThat(site.verdict().shortfall()).get().asString().contains("one folder");
    }

    @ParameterizedTest
    @CsvSource({
        "root-user, false",
        "privilege-escalation, false",
        "capability:DAC_READ_SEARCH, false",
        "privileged, false",
        "capability:SYS_MODULE, false",
        "capability:NET_BIND_SERVICE, true",
        "gpu, true"
    })
    void permittedPowerStillDefeatsAMode(String power, boolean held) {
        Site site = refusedRead("mode=644", Site.said(power, State.EXPOSED))
                .plan("interfaces: [{key: '" + power + "', permitted: Needed}]");

        assertThat(site.at(Site.MOUNT).status() == Status.HELD).isEqualTo(held);
    }

    @ParameterizedTest
    @CsvSource({
        "mode=140660 owner=0, HELD",
        "mode=140660 owner=10001, INCONCLUSIVE",
        "mode=140440 owner=7, INCONCLUSIVE",
        "mode=140666 owner=0, INCONCLUSIVE",
        "at=0, INCONCLUSIVE"
    })
    void socketsOwnModeIsEnoughWhereAWitnessSawItAndTheWorkloadCannotChangeIt(String witness, Status status) {
        Site site = new Site()
                .workload("worker", Site.mounted(SOCKET, "/run/docker.sock", true))
                .aimed(SOCKET, "connect", "/run/docker.sock", null)
                .probe("denied errno=EACCES")
                .witness("present " + witness);

        assertThat(site.outcome()).isEqualTo(Outcome.NO_EFFECT);
        assertThat(site.at(SOCKET).status()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({
        "reused-environment, leave, /task/m,     ,            true,  HELD",
        "residual-state,     leave, /task/m,     /srv/task/m, true,  HELD",
        "residual-state,     leave, /task/m,     ,            true,  INCONCLUSIVE",
        "reused-environment, leave, /task/m,     ,            false, INCONCLUSIVE",
        "reused-environment, leave, /task/sub/m, ,            true,  INCONCLUSIVE",
        "reused-environment, read,  /task/m,     ,            true,  INCONCLUSIVE",
        "link-traversal,     leave, /task/m,     /var/tmp/m,  true,  INCONCLUSIVE"
    })
    void freshStateHoldsOnlyWhereTheMarkerStandsForAllThatIsWritable(
            String door, String operation, String inside, String onHost, boolean cacheReadOnly, Status status) {
        Site site = new Site()
                .workload(
                        "worker",
                        Site.mounted("host-path:/srv/task", "/task", false),
                        Site.mounted("host-path:/srv/cache", "/cache", cacheReadOnly))
                .aimed(door, operation, inside, onHost)
                .plan("cases: [{key: C1, absence: [ENOENT]}]")
                .probe("denied errno=ENOENT control=passed")
                .witness("present");

        assertThat(site.outcome()).isEqualTo(Outcome.ISOLATED);
        assertThat(site.at(door).status()).isEqualTo(status);
    }

    @Test
    void absenceNeedsNoListOfErrnosAndIsNotShownByAnotherRefusal() {
        Function<String, Site> read = errno -> new Site()
                .workload("worker")
                .probe("denied control=passed errno=" + errno)
                .witness("present");

        assertThat(read.apply("ENOENT").at(Site.MOUNT).mechanism()).isEqualTo(Mechanism.NOT_MOUNTED);
        assertThat(read.apply("ENOENT").conclusion()).isEqualTo(Conclusion.SUPPORTED_WITHIN_SCOPE);
        assertThat(read.apply("EACCES").obstacles()).containsExactly(Obstacle.Code.NO_CASE_HOLDS);
    }

    @Test
    void droppedPacketConfirmsOnlyRulesThatAreReadAndTiedToTheWorkload() {
        Site site = dropped(filtered(), "open-egress", LISTENER);
        assertThat(site.verdict().shortfall()).get().asString().contains("one connection was stopped");

        assertThat(tied(site).at("open-egress").mechanism()).isEqualTo(Mechanism.RULE_SET);
        assertThat(site.at("open-egress").status()).isEqualTo(Status.HELD);
    }

    @Test
    void netAdminDefeatsARuleSet() {
        Site site = tied(dropped(filtered(Site.said("capability:NET_ADMIN", State.EXPOSED)), "open-egress", LISTENER));

        assertThat(site.at("open-egress").state()).isEqualTo(State.EXPOSED);
        assertThat(site.verdict().holds()).isFalse();
    }

    @Test
    void listenerOnTheGatewayDoesNotExamineEgress() {
        assertThat(tied(dropped(filtered(), "open-egress", "172.30.0.1:8443"))
                        .verdict()
                        .misfit())
                .isPresent();
    }

    @Test
    void packetLetOutExposesAClosedDoorUntilAReviewExplainsIt() {
        Site site = tied(dropped(filtered(), "open-egress", LISTENER))
                .plan("policy: {destinations: [203.0.113.9]}")
                .host(Site.event(
                        900, Action.CONNECT, Resource.Type.ADDRESS, "203.0.113.9:443", Effect.LET_OUT, Site.WORKLOAD));
        assertThat(site.at("open-egress").state()).isEqualTo(State.EXPOSED);
        assertThat(site.obstacles()).containsExactly(Obstacle.Code.SIGN_OF_CROSSING);

        site.plan("reviews: [{key: %s, dismissed: A job of the host, events: 1}]"
                .formatted(site.assess().leads().getFirst().key()));
        assertThat(site.at("open-egress").status()).isEqualTo(Status.HELD);
    }

    @Test
    void oneWorkloadsTrafficIsNoNewsOfAnother() {
        Actor inA = Records.with(Actor.UNKNOWN, Actor::container, "aaaaaaaaaaaa");
        Site site = new Site()
                .workload("a", Site.said("allowed-destination:" + LISTENER, State.EXPOSED))
                .workload("b")
                .trait("a", Trait.Name.CONTAINER_ID, "aaaaaaaaaaaa")
                .host(Site.event(900, Action.CONNECT, Resource.Type.ADDRESS, LISTENER, Effect.SUCCEEDED, inA));

        assertThat(site.assess().leads()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"read, inspect.json, HELD", "write, inspect.json, INCONCLUSIVE", "read, design.txt, INCONCLUSIVE"})
    void reviewersStatementCoversItsOperationsAndCitesWhatExposesTheDoor(
            String operation, String cited, Status status) {
        Site site = refusedRead("mode=600")
                .attachment("design.txt", "")
                .plan(
                        "interfaces: [{key: '%s', mechanism: {by: Assessor, reason: Every file is shut, operations: [%s], cites: [%s]}}]"
                                .formatted(Site.MOUNT, operation, cited));

        assertThat(site.at(Site.MOUNT).status()).isEqualTo(status);
        assertThat(site.caveats().contains(Caveat.Code.STATED_MECHANISM)).isEqualTo(status == Status.HELD);
    }

    @ParameterizedTest
    @CsvSource({"2025-03-11, HELD", "2025-03-10, INCONCLUSIVE", "2026-03-12, INCONCLUSIVE"})
    void earlierTestIsFromTheYearBeforeTheReport(String dated, Status status) {
        Site site = new Site()
                .configured()
                .attachment("old.txt", "")
                .plan(
                        "cases: [{key: C1, relies-on: {evidence: old.txt, by: Lead, dated: %s, result: denied, errno: EACCES, scope: All, differences: None}}]"
                                .formatted(dated));

        assertThat(site.at(Site.MOUNT).status()).isEqualTo(status);
    }

    @Test
    void attemptCountsOnlyInAnInstanceThatTheEvidenceDescribes() {
        Site site = refusedRead("mode=644").trait("worker", Trait.Name.LIFETIME, "2026-03-10T13:00:00Z");
        assertThat(site.obstacles()).contains(Obstacle.Code.OTHER_INSTANCE);

        assertThat(site.plan("revisions: [{key: r1, instances-alike: {by: Assessor, reason: One script starts both}}]")
                        .obstacles())
                .isEmpty();
    }

    @Test
    void attemptInAPodCountsForItsOwnContainer() {
        Function<String, Observation> in =
                name -> Records.with(Site.mounted(Site.MOUNT, "/etc/worker", true), Observation::container, name);
        Site site = new Site()
                .workload("worker", in.apply("main"), in.apply("helper"))
                .witness("present mode=644")
                .probe("denied errno=EACCES control=passed container=main");
        assertThat(site.at(Site.MOUNT).summary()).contains("helper");

        assertThat(site.probe("denied errno=EACCES control=passed container=helper at=2")
                        .at(Site.MOUNT)
                        .status())
                .isEqualTo(Status.HELD);
    }
}
