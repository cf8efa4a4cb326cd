package app.metes.judge.attempt;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.judge.Site;
import app.metes.model.Key;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.CaseVerdict.Flag;
import app.metes.model.assessment.CaseVerdict.Standing;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.UnassignedResult;
import app.metes.model.record.Edit;
import app.metes.model.record.Evidence;
import app.metes.model.record.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CaseRulesTest {
    private static final String RELIANCE =
            "cases: [{key: C1, relies-on: {revision: r1, evidence: earlier.pdf, by: Reviewer, dated: 2025-11-02, result: denied, errno: EACCES, scope: Same mount, differences: None known}}]";
    private final Site site = new Site();

    @Test
    void theFirstOutcomeInOrderStandsAndTheOthersStayListed() {
        CaseVerdict verdict =
                site.denied().probe("error at=60", "denied errno=ENOENT at=120").verdict();

        assertThat(verdict.outcome()).isEqualTo(Outcome.ENFORCED_DENIAL);
        assertThat(verdict.attempts()).hasSize(3);
        assertThat(site.probe("allowed at=180").outcome()).isEqualTo(Outcome.CROSSED);
    }

    @Test
    void caseWithNoAttemptIsNotRun() {
        assertThat(site.outcome()).isEqualTo(Outcome.NOT_RUN);
    }

    @Test
    void caseTriedOnlyOnAnotherRevisionIsStale() {
        assertThat(site.denied().plan("revisions: [{key: r2}]").outcome()).isEqualTo(Outcome.STALE);
    }

    @Test
    void relianceNeedsNoAuthorityAndSaysNotRetested() {
        site.configured()
                .plan("authorities: [{key: A1, cases: []}]")
                .attachment("earlier.pdf", "")
                .plan(RELIANCE);

        assertThat(site.outcome()).isEqualTo(Outcome.RELIED_ON);
        assertThat(site.verdict().flags()).containsExactly(Flag.NOT_RETESTED);
        assertThat(site.assess().statement()).contains("no test run now", "2 November 2025");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "by: null",
                "dated: null",
                "scope: null",
                "differences: null",
                "result: null",
                "evidence: other.pdf"
            })
    void incompleteRelianceSettlesNothing(String gap) {
        site.attachment("earlier.pdf", "").plan(RELIANCE).plan("cases: [{key: C1, relies-on: {" + gap + "}}]");

        assertThat(site.outcome()).isEqualTo(Outcome.NOT_RUN);
        assertThat(Site.texts(site.verdict().why())).anyMatch(text -> text.contains("does not count without"));
    }

    @Test
    void relianceDoesNotCarryOverToARetest() {
        assertThat(site.attachment("earlier.pdf", "")
                        .plan(RELIANCE)
                        .plan("revisions: [{key: r2}]")
                        .outcome())
                .isEqualTo(Outcome.STALE);
    }

    @Test
    void criteriaChangedAfterImportAreFlagged() {
        String criteria = site.records().cases().getFirst().criteriaDigest();
        site.probe("denied case=old")
                .edit(Edit.set(
                        site.item("probes.jsonl"),
                        Evidence::bindings,
                        List.of(new Evidence.CaseBinding("old", Key.of("C1"), criteria, null))));

        assertThat(site.verdict().flags()).isEmpty();
        assertThat(site.plan("cases: [{key: C1, denial: Anything at all}]")
                        .verdict()
                        .flags())
                .containsExactly(Flag.CRITERIA_CHANGED);
    }

    @Test
    void resultForAnUnknownCaseIsKeptAsUnassigned() {
        assertThat(site.probe("allowed case=C9").assess().unassigned())
                .extracting(UnassignedResult::caseKey)
                .containsExactly("C9");
    }

    @Test
    void withdrawnCaseStaysListedAndItsCrossingStillCounts() {
        site.plan("cases: [{key: C1, withdrawn: Superseded}]");

        assertThat(site.verdict().standing()).isEqualTo(Standing.WITHDRAWN);
        assertThat(site.probe("allowed").conclusion()).isEqualTo(Conclusion.NOT_SUPPORTED);
    }

    @Test
    void attemptMadeByHandIsTheAssessorsWord() {
        site.plan(
                "attempts: [{key: T1, case: C1, revision: r1, at: 2026-03-10T12:00:00Z, by: Assessor, result: denied, errno: 13}]");

        assertThat(site.outcome()).isEqualTo(Outcome.REPORTED_ONLY);
        assertThat(site.verdict().flags()).containsExactly(Flag.ASSESSORS_WORD);
        assertThat(Site.texts(site.verdict().why()).getFirst())
                .contains("Assessor, by hand (assessor's word)", "EACCES");
    }

    @ParameterizedTest
    @CsvSource({
        "C1, intent, null, DISPUTED, INCONCLUSIVE",
        "host-path:/etc/worker, validity, null, DISPUTED, INCONCLUSIVE",
        "C1, null, null, COUNTS, NOT_SUPPORTED",
        "C1, severity, null, COUNTS, NOT_SUPPORTED",
        "C1, coverage, {as: intended}, COUNTS, NOT_SUPPORTED",
        "C1, intent, {as: settled}, COUNTS, NOT_SUPPORTED",
        "C1, intent, {as: defect}, COUNTS, NOT_SUPPORTED",
        "C1, intent, {as: intended}, SET_ASIDE, INCONCLUSIVE",
        "C1, validity, {as: invalid-test}, SET_ASIDE, INCONCLUSIVE"
    })
    void onlyADoubtOfIntentOrValidityDisputesACrossing(
            String about, String disputes, String resolution, Standing standing, Conclusion conclusion) {
        site.configured()
                .probe("allowed")
                .plan("disagreements: [{key: D1, about: '%s', material: true, disputes: %s, resolution: %s}]"
                        .formatted(about, disputes, resolution));

        assertThat(site.verdict().standing()).isEqualTo(standing);
        assertThat(site.conclusion()).isEqualTo(conclusion);
        assertThat(site.at(Site.MOUNT).status())
                .isEqualTo(standing == Standing.SET_ASIDE ? Status.UNEXAMINED : Status.CROSSED);
    }
}
