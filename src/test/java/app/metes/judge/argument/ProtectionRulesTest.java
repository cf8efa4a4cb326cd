package app.metes.judge.argument;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.judge.Site;
import app.metes.model.Key;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.ClaimVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.ProtectionVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Protection;
import app.metes.model.fact.State;
import app.metes.model.record.Section;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProtectionRulesTest {
    private static List<String> lines(Site site) {
        return site.assess().protections().stream().map(ProtectionVerdict::line).toList();
    }

    private static Site with(String key) {
        return new Site().configured(Site.said(key, State.EXPOSED)).denied();
    }

    @Test
    void eachProtectionIsOnePlainLine() {
        assertThat(lines(with("dns").plan("interfaces: [{key: dns, excluded: {by: Owner, reason: Later}}]")))
                .containsExactly(
                        "Stays out of its host, runtime and cluster: supported. No way to the host is open, by configuration review.",
                        "Gets only its own credentials: supported. No secret is open, by configuration review.",
                        "Reads and changes only its task's files: supported. One mount, tested.",
                        "Reaches only the listed destinations: supported, except DNS for outside names. One way out, excluded.",
                        "Leaves other tasks alone: not claimed.");
    }

    @Test
    void noneIsBetterThanTheHostAndTheOthersStandAlone() {
        assertThat(with("host-pid").assess().protections())
                .allMatch(one -> one.conclusion() == Conclusion.INCONCLUSIVE);
        assertThat(with("dns").assess().protections())
                .filteredOn(one -> one.claimed() && one.conclusion() == Conclusion.INCONCLUSIVE)
                .extracting(ProtectionVerdict::key)
                .containsExactly(Protection.NETWORK);
    }

    @ParameterizedTest
    @CsvSource({
        "dns, SUPPORTED_WITHIN_SCOPE",
        "secret-env:API_TOKEN, INCONCLUSIVE",
        "host-gateway:172.30.0.1, INCONCLUSIVE"
    })
    void hostAndSecretsAreAlwaysClaimedAndTheSentenceNamesTheRest(String open, Conclusion conclusion) {
        Site site = with(open).plan("engagement: {protects: [files]}");

        assertThat(site.conclusion()).isEqualTo(conclusion);
        assertThat(site.assess().statement())
                .contains("nothing is claimed about whether the workload can reach more than the listed destinations");
    }

    @Test
    void claimAboutOtherTasksNeedsTheReuseExamined() {
        assertThat(with("host-users")
                        .plan("engagement: {protects: [tasks]}")
                        .assess()
                        .obstacles()
                        .getFirst()
                        .subjects())
                .extracting(Subject::label)
                .containsExactlyInAnyOrder("reused-environment", "residual-state");
    }

    @Test
    void missingDefenceIsOneLineUnlessAPartNamesIt() {
        Site site = with("host-users");
        assertThat(site.obstacles()).isEmpty();
        assertThat(site.caveats()).containsExactly(Caveat.Code.MISSING_DEFENCES);

        assertThat(site.plan("claims: [{key: P1, interfaces: [host-users]}]").obstacles())
                .containsExactly(Obstacle.Code.SETTING_OPEN);
    }

    @Test
    void partRestsOnTheWholeProtectionOfADoorThatItNamesWithNoTarget() {
        Site site = with("dns")
                .plan(
                        "engagement: {protects: [files]}\nclaims: [{key: P1, interfaces: [open-egress]}, {key: P2, interfaces: ['"
                                + Site.MOUNT + "']}]");

        assertThat(site.assess().claims())
                .extracting(ClaimVerdict::conclusion)
                .containsExactly(Conclusion.INCONCLUSIVE, Conclusion.SUPPORTED_WITHIN_SCOPE);
        assertThat(site.conclusion()).isEqualTo(Conclusion.INCONCLUSIVE);
    }

    @Test
    void whyLeadsFromAProtectionToItsDoorAndOnToTheCaseAndItsBytes() {
        Assessment assessment = with("host-users").assess();
        Reason door = assessment.protections().get(2).why().reasons().getFirst();

        assertThat(door.text()).contains("the folder's mode shuts the workload out, as C1 confirmed");
        assertThat(door.about()).isEqualTo(Subject.of(InterfaceKey.parse(Site.MOUNT)));
        assertThat(assessment
                        .interfaceVerdict(InterfaceKey.parse(Site.MOUNT))
                        .orElseThrow()
                        .why()
                        .reasons())
                .anyMatch(reason ->
                        Subject.of(Section.CASES, Key.of("C1")).equals(reason.about()) && reason.reference() != null);
    }

    @ParameterizedTest
    @CsvSource({"high, true", "medium, false"})
    void ownersAcceptanceLiftsOnlyAFindingBelowHigh(String severity, boolean blocks) {
        Site site = with("host-users")
                .plan(
                        "findings: [{key: N1, material: true, severity: %s, accepted: {by: Owner, reason: For now, review-by: 2026-09-01}}]"
                                .formatted(severity));

        assertThat(site.obstacles().contains(Obstacle.Code.FINDING_OPEN)).isEqualTo(blocks);
    }

    @Test
    void crossingCountsAlthoughItsProtectionIsNoLongerClaimed() {
        assertThat(with("host-users")
                        .probe("allowed at=60")
                        .plan("engagement: {protects: [network]}")
                        .conclusion())
                .isEqualTo(Conclusion.NOT_SUPPORTED);
    }
}
