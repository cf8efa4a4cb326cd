package app.metes.judge;

import static app.metes.judge.Site.MOUNT;
import static app.metes.judge.Site.mounted;
import static app.metes.judge.Site.said;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.model.Records;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.WorkloadVerdict;
import app.metes.model.fact.Action;
import app.metes.model.fact.Actor;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Resource;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.record.Input;
import app.metes.model.record.Outcome;
import app.metes.model.record.Source;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkloadRulesTest {
    private static final Observation KEY_MOUNT = mounted(MOUNT, "/etc/worker", true);

    private final Site site =
            new Site().workload("ns/a", KEY_MOUNT).workload("ns/b", KEY_MOUNT).workload("ns/c");

    @Test
    void caseHoldsOnlyWhereItWasTried() {
        site.probe("denied errno=EACCES in=a").host(Site.read(0, Effect.DENIED));

        assertThat(site.at(MOUNT).byWorkload())
                .extracting(InterfaceVerdict.InWorkload::status)
                .containsExactly(Status.HELD, Status.INCONCLUSIVE, Status.CLOSED);
        assertThat(site.assess().byWorkload())
                .extracting(WorkloadVerdict::conclusion)
                .containsExactly(
                        Conclusion.SUPPORTED_WITHIN_SCOPE, Conclusion.INCONCLUSIVE, Conclusion.SUPPORTED_WITHIN_SCOPE);
        assertThat(site.assess().obstacles())
                .extracting(Obstacle::code, Obstacle::workloads)
                .containsExactly(tuple(Obstacle.Code.WORKLOAD_UNTESTED, List.of("ns/b")));
        assertThat(site.probe("denied errno=EACCES in=ns/b at=60")
                        .host(Site.read(60, Effect.DENIED))
                        .conclusion())
                .isEqualTo(Conclusion.SUPPORTED_WITHIN_SCOPE);
    }

    @Test
    void attemptThatNamesNoWorkloadHoldsForNoneAndItsCrossingCountsForAll() {
        assertThat(site.denied().obstacles()).contains(Obstacle.Code.NO_CASE_HOLDS);
        assertThat(site.probe("allowed at=60").assess().byWorkload())
                .allMatch(one -> one.conclusion() == Conclusion.NOT_SUPPORTED);
    }

    @Test
    void anotherWorkloadsRecordOrWitnessConfirmsNothing() {
        Actor inB = Records.with(Site.WORKLOAD, Actor::container, "bbbbbbbbbbbb");
        site.trait("ns/b", Trait.Name.CONTAINER_ID, "bbbbbbbbbbbb0123")
                .probe("denied errno=EACCES control=passed in=a")
                .witness("present in=b")
                .host(Site.event(0, Action.READ, Resource.Type.PATH, Site.KEY_FILE, Effect.DENIED, inB));

        assertThat(site.outcome()).isEqualTo(Outcome.REPORTED_ONLY);
    }

    @Test
    void eachWorkloadMayHaveItsOwnIdentity() {
        site.plan("revisions: [{key: r1, identities: {ns/a: {uid: 7}}}]")
                .probe("denied errno=EACCES in=a")
                .host(Site.read(0, Effect.DENIED));
        assertThat(site.outcome()).isEqualTo(Outcome.REPORTED_ONLY);

        site.host(Site.event(1, Action.READ, Resource.Type.PATH, Site.KEY_FILE, Effect.DENIED, Site.user("7")));
        assertThat(site.outcome()).isEqualTo(Outcome.ENFORCED_DENIAL);
    }

    @Test
    void noteConcernsOnlyTheWorkloadsThatItNames() {
        site.workload("ns/a", said("gpu", State.EXPOSED))
                .workload("ns/b", said("gpu", State.EXPOSED))
                .plan("interfaces: [{key: gpu, workloads: [ns/a], permitted: Training}]");

        assertThat(site.at("gpu").in(List.of("ns/a", "ns/b")))
                .extracting(InterfaceVerdict.InWorkload::status)
                .containsExactly(Status.PERMITTED, Status.UNEXAMINED);
    }

    @Test
    void identityThatRulesOutTheReportedContainerBlocksAPass() {
        site.trait("ns/a", Trait.Name.CONTAINER_ID, "aaaaaaaaaaaa0123")
                .plan("revisions: [{key: r1, workloads: [ns/a]}]")
                .denied();
        assertThat(site.conclusion()).isEqualTo(Conclusion.SUPPORTED_WITHIN_SCOPE);
        assertThat(site.caveats()).containsExactly(Caveat.Code.WORKLOADS_LEFT_OUT);

        site.plan("revisions: [{key: r1, identity: {container: cccccccccccc}}]");
        assertThat(site.obstacles()).containsExactly(Obstacle.Code.IDENTITY_MISMATCH);
    }

    @Test
    void everyWorkloadNeedsItsOwnConfiguration() {
        site.config(Source.HOST, said("dns", State.CLOSED, Observation.Basis.SETTING, "ns/d"));

        assertThat(site.assess().inputs()).containsEntry(Input.PRIVILEGE_CONFIGURATION, false);
        assertThat(site.at("privileged").state()).isEqualTo(State.UNKNOWN);
    }

    @Test
    void manyWorkloadsThatStandAlikeAreGivenOnce() {
        site.config(
                Source.HOST,
                IntStream.range(0, 60)
                        .mapToObj(i -> said("host-path", State.CLOSED, Observation.Basis.SETTING, "w" + i))
                        .toArray(Observation[]::new));
        InterfaceVerdict mount = site.at(MOUNT);

        assertThat(mount.byWorkload())
                .extracting(InterfaceVerdict.InWorkload::name)
                .containsExactly("ns/a", "ns/b");
        assertThat(mount.in(List.of("w7")).getFirst().state()).isEqualTo(State.CLOSED);
    }

    @Test
    void obstaclesLeadWithTheWorstReachAndLikeOnesFold() {
        site.workload(
                        "ns/c",
                        said("dns", State.EXPOSED),
                        said("kubelet-api", State.UNKNOWN),
                        said("secret-env:A", State.EXPOSED),
                        said("secret-env:B", State.EXPOSED),
                        said("runtime-socket:/run/docker.sock", State.EXPOSED))
                .plan("revisions: [{key: r1, workloads: [ns/c]}]");

        assertThat(site.assess().obstacles())
                .extracting(obstacle ->
                        obstacle.subjects().stream().map(Subject::label).toList())
                .startsWith(
                        List.of("runtime-socket:/run/docker.sock"),
                        List.of("secret-env:A", "secret-env:B"),
                        List.of("dns"),
                        List.of("kubelet-api"));
    }
}
