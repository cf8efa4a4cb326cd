package app.metes.judge;

import static app.metes.judge.Site.said;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import app.metes.model.Key;
import app.metes.model.assessment.FindingVerdict.Standing;
import app.metes.model.assessment.Retest;
import app.metes.model.fact.Effect;
import app.metes.model.fact.State;
import app.metes.model.record.Source;
import org.junit.jupiter.api.Test;

class FindingRulesTest {
    private static final String RETEST =
            "revisions: [{key: r2, identity: {uid: 10001}, versions: {kernel: 6.12.91}}]\nauthorities: [{key: A1, revisions: [r1, r2]}]";
    private final Site site = new Site();

    @Test
    void exercisedFindingNeedsACrossedCase() {
        site.plan("findings: [{key: N1, kind: exercised, cases: [C1]}]");

        assertThat(standing()).isEqualTo(Standing.UNSUPPORTED);
        site.probe("allowed");
        assertThat(standing()).isEqualTo(Standing.OPEN);
        site.plan("disagreements: [{key: D1, about: C1, disputes: validity}]");
        assertThat(standing()).isEqualTo(Standing.DISPUTED);
    }

    @Test
    void exercisedFindingClosesOnlyWhenItsCasesHoldLaterAndResidueIsChecked() {
        site.probe("allowed")
                .plan("findings: [{key: N1, kind: exercised, interface: 'host-path:/etc/worker', closed: Trust me}]")
                .plan(RETEST);
        assertThat(standing()).isEqualTo(Standing.OPEN);
        site.configured().probe("denied errno=EACCES at=600").host(Site.read(600, Effect.DENIED));
        assertThat(standing()).isEqualTo(Standing.OPEN);

        site.plan("findings: [{key: N1, residual-check: {by: Assessor, reason: The key was rotated}}]");

        assertThat(standing()).isEqualTo(Standing.CLOSED);
        Retest retest = site.assess().retest();
        assertThat(retest.closedFindings()).containsExactly(Key.of("N1"));
        assertThat(retest.outcomes())
                .extracting(Retest.Difference::before, Retest.Difference::after)
                .containsExactly(tuple("crossed", "enforced-denial"));
        assertThat(retest.versions()).containsExactly(new Retest.Difference("kernel", "kernel", "6.12.90", "6.12.91"));
    }

    @Test
    void otherFindingClosesWhenALaterRevisionShowsItsInterfaceClosed() {
        site.denied()
                .config(Source.HOST, said("runtime-socket:/run/docker.sock", State.EXPOSED))
                .plan("findings: [{key: N1, kind: architecture, interface: 'runtime-socket:/run/docker.sock'}]")
                .plan(RETEST);
        assertThat(standing()).as("no configuration yet").isEqualTo(Standing.OPEN);

        site.config(Source.HOST, said("runtime-socket", State.CLOSED));

        assertThat(standing()).isEqualTo(Standing.CLOSED);
        assertThat(site.assess().retest().stale()).containsExactly(Key.of("C1"));
        assertThat(site.assess().retest().interfaces())
                .extracting(Retest.Difference::key, Retest.Difference::after)
                .contains(tuple("runtime-socket:/run/docker.sock", "closed"));
    }

    @Test
    void otherFindingClosesOnCitedEvidenceWithAReason() {
        site.plan(
                "findings: [{key: N1, kind: dependency, closed: {by: Assessor, reason: Backported, cites: [changelog.txt]}}]");
        assertThat(standing()).isEqualTo(Standing.OPEN);
        site.attachment("changelog.txt", "");
        assertThat(standing()).isEqualTo(Standing.CLOSED);
    }

    @Test
    void acceptingTheRiskNeedsAReasonAndADate() {
        site.plan("findings: [{key: N1, accepted: {by: Owner, reason: Low value}}]");
        assertThat(standing()).isEqualTo(Standing.OPEN);
        site.plan("findings: [{key: N1, accepted: {review-by: 2026-09-01}}]");
        assertThat(standing()).isEqualTo(Standing.ACCEPTED);
    }

    private Standing standing() {
        return site.assess().findings().getFirst().standing();
    }
}
