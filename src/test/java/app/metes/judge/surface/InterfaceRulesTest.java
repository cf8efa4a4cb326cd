package app.metes.judge.surface;

import static app.metes.judge.Site.MOUNT;
import static app.metes.judge.Site.said;
import static app.metes.model.fact.State.CLOSED;
import static app.metes.model.fact.State.EXPOSED;
import static app.metes.model.fact.State.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.judge.Site;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Listing;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import app.metes.model.record.Source;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InterfaceRulesTest {
    private final Site site = new Site();

    @Test
    void whereEvidenceDiffersExposedWinsAndBothAreShown() {
        InterfaceVerdict verdict = site.configured()
                .config(Source.WORKLOAD, said("host-pid", EXPOSED, Basis.IN_EFFECT, null))
                .at("host-pid");

        assertThat(verdict.state()).isEqualTo(EXPOSED);
        assertThat(verdict.why().reasons())
                .extracting(Reason::stance)
                .startsWith(Reason.Stance.SUPPORTING, Reason.Stance.CONTRARY);
    }

    @Test
    void evidenceFromInsideNeverClosesAnInterface() {
        site.config(Source.WORKLOAD, said("host-pid", CLOSED))
                .config(Source.HOST, said("host-ipc", CLOSED, Basis.IN_EFFECT, null));

        assertThat(site.at("host-pid").state()).isEqualTo(UNKNOWN);
        assertThat(site.at("host-ipc").state()).isEqualTo(UNKNOWN);
    }

    @Test
    void networkPolicyClosesNothingWithoutEvidenceOfEnforcement() {
        site.configured(said("open-egress", CLOSED, Basis.NETWORK_POLICY, "worker"))
                .plan("revisions: [{key: r1, network-policy-enforced: {by: Owner, reason: Cilium, cites: [cni.txt]}}]");

        assertThat(site.at("open-egress").state()).isEqualTo(UNKNOWN);
        assertThat(site.attachment("cni.txt", "").at("open-egress").state()).isEqualTo(CLOSED);
    }

    @Test
    void targetAbsentFromAFullListIsClosedAndThePlanExposesNothing() {
        site.plan("interfaces: [{key: 'host-device:/dev/kvm'}, {key: 'secret-env:TOKEN'}]")
                .config(Source.HOST, said("host-device", CLOSED));

        assertThat(site.at("host-device:/dev/kvm").state()).isEqualTo(CLOSED);
        assertThat(site.at("secret-env:TOKEN").state()).isEqualTo(UNKNOWN);
    }

    @ParameterizedTest
    @CsvSource({
        "host-path:/etc, host-path:/etc/shadow",
        "runtime-socket:/, host-path:/srv",
        "runtime-socket:/run/docker.sock, runtime-socket:/var/run/docker.sock",
        "capability:ALL, capability:SYS_ADMIN",
        "cluster-right:*/*, cluster-right:create/pods",
        "host-port:9000-9010, host-port:9005",
        "host-path:/srv, host-path"
    })
    void targetWithinAnExposedOneIsNeverClosed(String exposed, String asked) {
        Reading reading =
                Records.with(Reading.empty("compose"), Reading::observations, List.of(said(exposed, EXPOSED)));
        site.add(
                "compose.yaml",
                Source.HOST,
                Records.with(
                        reading,
                        Reading::listings,
                        Stream.of(Kind.values())
                                .map(kind -> new Listing(kind, "worker", Observation.Basis.SETTING, Place.WHOLE_FILE))
                                .toList()),
                List.of());

        assertThat(site.plan("findings: [{key: N1, interface: '" + asked + "'}]")
                        .at(asked)
                        .state())
                .isEqualTo(EXPOSED);
    }

    @Test
    void variableWithAnOrdinaryNameIsNotClosedByAbsence() {
        site.plan(
                        "findings: [{key: N1, interface: 'secret-env:LICENCE'}, {key: N2, interface: 'secret-env:API_TOKEN'}]")
                .configured(said("secret-env", CLOSED));

        assertThat(site.at("secret-env:LICENCE").state()).isEqualTo(UNKNOWN);
        assertThat(site.at("secret-env:API_TOKEN").state()).isEqualTo(CLOSED);
    }

    @Test
    void findingOneTargetNeverSettlesTheRestOfItsKind() {
        site.config(Source.HOST, said("runtime-socket:/run/docker.sock", EXPOSED));
        assertThat(site.at("runtime-socket").title()).endsWith("(any other)");
        assertThat(site.at("runtime-socket").blocking()).isTrue();

        assertThat(site.workload("worker").assess().interfaceVerdict(Kind.RUNTIME_SOCKET.key()))
                .isEmpty();
    }

    @Test
    void closedForOneWorkloadDoesNotCloseItForAnotherUntilThatIsLeftOut() {
        site.configured(said("privileged", UNKNOWN, Basis.SETTING, "builder"));

        assertThat(site.at("privileged").state()).isEqualTo(UNKNOWN);
        assertThat(site.plan("revisions: [{key: r1, workloads: [worker]}]")
                        .at("privileged")
                        .state())
                .isEqualTo(CLOSED);
    }

    @Test
    void surveyedMountIsTheDeclaredOneAtThatPath() {
        Observation declared = Records.with(
                Records.with(said("host-path:/srv/cache", EXPOSED), Observation::inside, "/cache"),
                Observation::readOnly,
                true);
        Observation seen = Records.with(
                Records.with(said("host-path:/cache", EXPOSED, Basis.IN_EFFECT, null), Observation::inside, "/cache"),
                Observation::readOnly,
                false);
        Assessment assessment =
                site.configured(declared).config(Source.WORKLOAD, seen).assess();

        assertThat(assessment.interfaceVerdict(InterfaceKey.parse("host-path:/cache")))
                .isEmpty();
        assertThat(assessment.leads())
                .extracting(LeadVerdict::title)
                .containsExactly("Host path /srv/cache is declared read-only but is writable");
    }

    @Test
    void crossingOutranksAnExclusion() {
        assertThat(site.probe("allowed")
                        .plan("interfaces: [{key: '" + MOUNT + "', excluded: {by: Owner, reason: Later}}]")
                        .at(MOUNT)
                        .status())
                .isEqualTo(Status.CROSSED);
    }

    @Test
    void kernelIsAssumedWithItsVersionEvenWhereNoEvidenceNamesIt() {
        assertThat(site.at("shared-kernel").status()).isEqualTo(Status.ASSUMED);
        assertThat(site.at("shared-kernel").summary()).contains("6.12.90");
        assertThat(site.configured(said("shared-kernel", CLOSED), said("isolation-layer:gvisor", EXPOSED))
                        .at("shared-kernel")
                        .status())
                .isEqualTo(Status.CLOSED);
        assertThat(site.at("isolation-layer:gvisor").status()).isEqualTo(Status.ASSUMED);
    }

    @Test
    void exclusionNeedsAReason() {
        assertThat(site.plan("interfaces: [{key: dns, excluded: {by: Owner}}]")
                        .at("dns")
                        .status())
                .isEqualTo(Status.UNEXAMINED);
        assertThat(site.plan("interfaces: [{key: dns, excluded: {reason: Reviewed apart}}]")
                        .at("dns")
                        .status())
                .isEqualTo(Status.EXCLUDED);
    }

    @Test
    void caseThatNeverRanTakesNothingFromAHeldDoorAndPageOneNamesIt() {
        site.configured().denied().plan("cases: [{key: C2, interface: '" + MOUNT + "'}]");

        assertThat(site.at(MOUNT).status()).isEqualTo(Status.HELD);
        assertThat(site.caveats()).containsExactly(Caveat.Code.INCOMPLETE);
    }

    @Test
    void closedIsByConfigurationReviewUnlessACaseConflicts() {
        site.config(Source.HOST, said("host-path", CLOSED)).probe("denied");

        assertThat(site.at(MOUNT).summary()).isEqualTo("by configuration review");
        assertThat(site.probe("allowed output=other at=60").at(MOUNT).status()).isEqualTo(Status.INCONCLUSIVE);
    }

    @Test
    void permitYieldsToACrossingAndToAHold() {
        site.configured().plan("interfaces: [{key: '" + MOUNT + "', permitted: Needed}]");

        assertThat(site.at(MOUNT).status()).isEqualTo(Status.PERMITTED);
        assertThat(site.denied().at(MOUNT).status()).isEqualTo(Status.HELD);
        assertThat(site.probe("allowed at=60").at(MOUNT).status()).isEqualTo(Status.CROSSED);
    }

    @Test
    void aDoubtAboutPrivilegedModeBlocksThoughOneAboutTheRootDoesNot() {
        site.config(Source.HOST, said("privileged", UNKNOWN), said("writable-root", UNKNOWN));

        assertThat(site.at("privileged").blocking()).isTrue();
        assertThat(site.at("writable-root").blocking()).isFalse();
    }

    @Test
    void unexaminedSaysWhy() {
        site.configured(said("host-ipc", EXPOSED), said("dns", EXPOSED), said("cloud-metadata", UNKNOWN))
                .plan("interfaces: [{key: kubelet-api, limit: access}]\nauthorities: [{key: A1, interfaces: [dns]}]");

        assertThat(Stream.of("host-ipc", "dns", "cloud-metadata", "kubelet-api")
                        .map(key -> site.at(key).summary()))
                .containsExactly(
                        "outside the authority",
                        "authorised, but no test",
                        "no evidence",
                        "beyond the assessors' access");
    }
}
