package app.metes.judge;

import static app.metes.judge.Site.said;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.metes.judge.checklist.Checklist;
import app.metes.model.BadInput;
import app.metes.model.Key;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.ChecklistItem;
import app.metes.model.assessment.Conclusion;
import app.metes.model.fact.State;
import app.metes.model.record.Edit;
import app.metes.model.record.Frame;
import app.metes.model.record.Input;
import app.metes.model.record.Outcome;
import app.metes.model.record.Snapshot;
import app.metes.model.record.Source;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConclusionRulesTest {
    private final Site site = new Site().configured().denied();

    @Test
    void claimIsSupportedOnlyWithinAStatedScope() {
        assertThat(site.conclusion()).isEqualTo(Conclusion.SUPPORTED_WITHIN_SCOPE);
        assertThat(site.assess().statement())
                .isEqualTo(
                        "For revision r1, as tested on 10 March 2026, the evidence supports the claim within the examined scope; nothing is claimed about whether the workload can affect another task. One test was run, and it held. The assessment covers 1 interface with tests and 30 that the configuration shows to be closed. 3 other interfaces were not shown to be shut. The conclusion applies to this revision only.");
    }

    @Test
    void undisputedCrossingIsNotSupported() {
        assertThat(site.probe("allowed at=60").conclusion()).isEqualTo(Conclusion.NOT_SUPPORTED);
    }

    @Test
    void disputedFindingIsNotPresentedAsADefect() {
        site.plan(
                "findings: [{key: N1, material: true, recommendation: Remove it}]\ndisagreements: [{key: D1, about: N1, disputes: intent}]");
        assertThat(site.assess().obstacles())
                .hasSize(2)
                .noneMatch(obstacle -> obstacle.next().contains("Remove it"));
    }

    @Test
    void findingThatContradictsTheClaimDecidesByConfigurationReview() {
        site.plan(
                "findings: [{key: N1, kind: architecture, contradicts-claim: true, accepted: {by: Owner, reason: For now, review-by: 2026-06-01}}]");

        assertThat(site.conclusion())
                .as("accepting the risk changes no outcome")
                .isEqualTo(Conclusion.NOT_SUPPORTED);
        assertThat(site.assess().statement())
                .contains("by configuration review, the evidence does not support the claim");
        assertThat(site.plan("disagreements: [{key: D1, about: N1, disputes: intent}]")
                        .conclusion())
                .isEqualTo(Conclusion.INCONCLUSIVE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "threat-model: {stopping-rule: null}",
                "revisions: [{key: r1, versions: null}]",
                "engagement: {amendments: [{removes: network}]}",
                "findings: [{key: N1, severity: high}]",
                "disagreements: [{key: D1, material: true}]",
                "findings: [{key: N1, material: true}]",
                "dependencies: [{key: U1, material: true}]",
                "cases: [{key: C1, withdrawn: Superseded}]\ninterfaces: [{key: 'host-path:/etc/worker', permitted: Needed}]"
            })
    void eachOfTheseMakesItInconclusive(String change) {
        assertThat(site.plan(change).conclusion()).isEqualTo(Conclusion.INCONCLUSIVE);
        assertThat(site.assess().obstacles()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "disagreements: [{key: D1}]",
                "findings: [{key: N1}]",
                "dependencies: [{key: U1, material: true, resolved: Supplied}]",
                "findings: [{key: N1, severity: medium}]",
                "cases: [{key: C2, interface: dns}]",
                "interfaces: [{key: dns}]",
                "authorities: [{key: A2, revisions: [r1], interfaces: [dns]}]",
                "interfaces: [{key: dns, permitted: Needed}]"
            })
    void noneOfTheseDoes(String change) {
        assertThat(site.plan(change).conclusion()).isEqualTo(Conclusion.SUPPORTED_WITHIN_SCOPE);
    }

    @ParameterizedTest
    @CsvSource({
        "cloud-metadata, INCONCLUSIVE",
        "dns, INCONCLUSIVE",
        "root-user, INCONCLUSIVE",
        "host-users, SUPPORTED_WITHIN_SCOPE",
        "residual-state, SUPPORTED_WITHIN_SCOPE"
    })
    void unknownMeetsNoNeedOfAClaimedProtection(String key, Conclusion conclusion) {
        assertThat(new Site().configured(said(key, State.UNKNOWN)).denied().conclusion())
                .isEqualTo(conclusion);
    }

    @Test
    void configurationInputsNeedTheHostOrACitedAttachment() {
        Site inside =
                new Site().config(Source.WORKLOAD, said("privileged", State.CLOSED), said("host-pid", State.CLOSED));
        assertThat(inside.assess().inputs())
                .containsEntry(Input.PRIVILEGE_CONFIGURATION, false)
                .containsEntry(Input.HOST_INTERFACES, false);

        inside.attachment("design.pdf", "")
                .plan("revisions: [{key: r1, inputs: [{input: host-interfaces, evidence: design.pdf, by: Reviewer}]}]");
        assertThat(inside.assess().inputs())
                .containsEntry(Input.PRIVILEGE_CONFIGURATION, false)
                .containsEntry(Input.HOST_INTERFACES, true);
    }

    @Test
    void emptyEngagementIsInconclusive() {
        Assessment assessment = Judge.assess(Snapshot.EMPTY, null, site, LocalDate.EPOCH);

        assertThat(assessment.conclusion()).isEqualTo(Conclusion.INCONCLUSIVE);
        assertThat(assessment.inputs()).hasSize(4).doesNotContainValue(true);
    }

    @Test
    void unknownRevisionIsRefusedByName() {
        assertThatThrownBy(() -> Judge.assess(site.records(), Key.of("r9"), site, LocalDate.EPOCH))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("r9")
                .hasMessageContaining("r1");
    }

    @Test
    void purgedEvidenceLeavesItsVerdictsFrozenAndMarked() {
        site.purge("audit.log").purge("inspect.json").purge("probes.jsonl");

        assertThat(site.conclusion()).isEqualTo(Conclusion.SUPPORTED_WITHIN_SCOPE);
        assertThat(site.verdict().flags()).containsExactly(CaseVerdict.Flag.EVIDENCE_PURGED);
        assertThat(site.at("host-pid").frozen()).isTrue();
        assertThat(site.probe("allowed at=600").outcome())
                .as("a later attempt is judged afresh")
                .isEqualTo(Outcome.CROSSED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Code cannot escape.", "Escape is IMPOSSIBLE", "It is fully\n  secure", "an escape-proof design"
            })
    void absoluteClaimIsWarnedOfBeforeSigning(String text) {
        site.edit(Edit.set(site.records().frame(), Frame::claim, text));
        assertThat(Checklist.of(site.records(), site.assess(), List.of())
                        .getFirst()
                        .concern())
                .isEqualTo(ChecklistItem.Concern.OVERCLAIMED);
    }

    @Test
    void checklistNamesCitedFilesThatAreNotImported() {
        site.plan("dependencies: [{key: U9, cites: [a.log, b.log]}]");

        assertThat(Checklist.of(site.records(), site.assess(), List.of()))
                .extracting(ChecklistItem::text)
                .contains("Dependency U9 cites evidence that is not imported: a.log and b.log.");
    }

    @Test
    void checklistNamesWhatARecordLacks() {
        List<ChecklistItem> items = Checklist.of(site.records(), site.assess(), List.of());

        assertThat(items).noneMatch(item -> item.concern() == ChecklistItem.Concern.OVERCLAIMED);
        assertThat(items)
                .extracting(ChecklistItem::text)
                .contains("Authority A1 lacks who granted it and stop conditions.");
    }
}
