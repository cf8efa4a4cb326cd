package app.metes.judge.argument;

import static app.metes.judge.Site.MOUNT;
import static app.metes.judge.Site.said;
import static org.assertj.core.api.Assertions.assertThat;

import app.metes.judge.Site;
import app.metes.model.Records;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.ClaimVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Reading;
import app.metes.model.fact.State;
import app.metes.model.record.Input;
import app.metes.model.record.Source;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Examining less leaves a trace, and nothing is closed by omission. */
class ScopeRulesTest {
    private static final String REVIEW =
            "interfaces: [{key: '%s', closed: {by: Assessor, reason: The slice limits it, cites: [slice.txt%s]}}]";

    private final Site site = new Site().configured().denied();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "host-path, privileged | SUPPORTED_WITHIN_SCOPE",
                "host-path, dns | SUPPORTED_WITHIN_SCOPE",
                "privileged           | SUPPORTED_WITHIN_SCOPE",
                "host-path, gpu       | INCONCLUSIVE",
                "host-path, shared-kernel | INCONCLUSIVE",
                "host-path, audit-gap | INCONCLUSIVE"
            })
    void partNeedsEachInterfaceThatItNamesSettledAndNoneExcluded(String interfaces, Conclusion conclusion) {
        site.config(Source.HOST, said("dns", State.EXPOSED), said("gpu", State.EXPOSED))
                .plan(
                        "interfaces: [{key: dns, permitted: Mirror}, {key: gpu, excluded: {reason: Later}}]\nclaims: [{key: P1, interfaces: ["
                                + interfaces + "]}]");
        ClaimVerdict part = site.assess().claims().getFirst();

        assertThat(part.conclusion()).isEqualTo(conclusion).isEqualTo(site.conclusion());
        assertThat(part.permitted().contains(Kind.DNS.key())).isEqualTo(interfaces.contains("dns"));
    }

    @Test
    void crossingRefutesOnlyThePartThatRestsOnIt() {
        site.plan("claims: [{key: P1, interfaces: [host-path]}, {key: P2, interfaces: [privileged]}]")
                .probe("allowed at=60");

        assertThat(site.assess().claims())
                .extracting(ClaimVerdict::conclusion)
                .containsExactly(Conclusion.NOT_SUPPORTED, Conclusion.INCONCLUSIVE);
    }

    @Test
    void amendmentNeedsAReasonAndStandsOnPageOne() {
        assertThat(site.plan("authorities: [{key: A1, amendments: [{removes: C4}]}]")
                        .obstacles())
                .containsExactly(Obstacle.Code.AMENDMENT_WITHOUT_REASON);
        assertThat(site.plan("authorities: [{key: A1, amendments: [{removes: C4, reason: Out of time}]}]")
                        .obstacles())
                .isEmpty();
        assertThat(site.assess().caveats().getFirst().text()).contains("C4");
    }

    @Test
    void whatWasNotUnderstoodBeatsAnotherFilesClosed() {
        site.config(Source.HOST, said("dns", State.UNKNOWN, Observation.Basis.UNREAD, null));

        assertThat(site.at("dns").state()).isEqualTo(State.UNKNOWN);
        assertThat(site.obstacles()).containsExactly(Obstacle.Code.INTERFACE_UNREAD);
        assertThat(site.attachment("slice.txt", "")
                        .plan(REVIEW.formatted("dns", ""))
                        .obstacles())
                .isEmpty();
    }

    @Test
    void reviewClosesOnlyWhatItCitesAndOnlyOnThatRevision() {
        Site open = new Site().configured(said("dns", State.EXPOSED)).denied().attachment("slice.txt", "");

        assertThat(open.plan(REVIEW.formatted("dns", "")).at("dns").status()).isEqualTo(Status.UNEXAMINED);
        assertThat(open.plan(REVIEW.formatted("dns", ", inspect.json"))
                        .at("dns")
                        .summary())
                .isEqualTo("on a person's word");
        assertThat(open.assess().caveats().getFirst().text()).contains("DNS for outside names");

        open.retest().configured(said("dns", State.EXPOSED), said("gpu", State.EXPOSED));
        assertThat(open.plan("interfaces: [{key: dns, revisions: [r2]}]")
                        .at("dns")
                        .status())
                .as("another file of the same name")
                .isEqualTo(Status.UNEXAMINED);
        assertThat(Site.texts(open.at("dns").why()))
                .anyMatch(text ->
                        text.endsWith("cite it as " + open.item("inspect.json").label() + "."));
        assertThat(open.plan(REVIEW.formatted(
                                "dns", ", " + open.item("inspect.json").label()))
                        .at("dns")
                        .status())
                .isEqualTo(Status.CLOSED);
    }

    @Test
    void reviewNeverOverridesACrossing() {
        site.attachment("slice.txt", "")
                .plan(REVIEW.formatted(MOUNT, ", inspect.json"))
                .probe("allowed at=60");

        assertThat(site.at(MOUNT).status()).isEqualTo(Status.CROSSED);
    }

    @Test
    void ruleFileClosesOnlyOnceTheRevisionTiesItToTheWorkload() {
        Reading rules = Records.with(
                Reading.empty("nftables"),
                Reading::observations,
                List.of(said("open-egress", State.CLOSED, Observation.Basis.FIREWALL, null)));
        site.configured(said("open-egress", State.EXPOSED))
                .add("rules.nft", Source.HOST, rules, List.of())
                .attachment("drop.log", "");
        String tie = "revisions: [{key: r1, network-policy-enforced: {cites: [%s]}}]";

        assertThat(site.plan(tie.formatted("rules.nft")).at("open-egress").state())
                .isEqualTo(State.EXPOSED);
        assertThat(site.plan(tie.formatted("rules.nft, drop.log"))
                        .at("open-egress")
                        .state())
                .isEqualTo(State.CLOSED);
    }

    @Test
    void leavingAWorkloadOutClosesNoFindingInIt() {
        site.workload("builder", said("privileged", State.EXPOSED))
                .plan("findings: [{key: N1, kind: architecture, interface: privileged}]")
                .retest()
                .workload("worker");
        assertThat(site.caveats()).contains(Caveat.Code.WORKLOADS_LEFT_OUT);

        site.workload("builder", said("privileged", State.EXPOSED)).plan("revisions: [{key: r2, workloads: [worker]}]");
        assertThat(site.assess().findings().getFirst().standing()).isEqualTo(FindingVerdict.Standing.OPEN);
    }

    @Test
    void attachmentStandsForAnInputOnlyOnItsOwnRevision() {
        site.attachment("design.txt", "")
                .retest()
                .plan("revisions: [{key: r2, inputs: [{input: host-interfaces, evidence: design.txt}]}]");
        assertThat(site.assess().inputs()).containsEntry(Input.HOST_INTERFACES, false);

        assertThat(site.attachment("design.txt", "").caveats()).contains(Caveat.Code.CITED_INPUT);
    }

    @Test
    void mendedFindingAsksForItsResidualCheck() {
        site.probe("allowed at=60")
                .plan("findings: [{key: N1, kind: exercised, cases: [C1], material: true, recommendation: Unmount it}]")
                .retest()
                .configured()
                .probe("denied errno=EACCES at=600")
                .host(Site.read(600, Effect.DENIED));

        assertThat(site.obstacles()).containsExactly(Obstacle.Code.RESIDUAL_CHECK_MISSING);
    }
}
