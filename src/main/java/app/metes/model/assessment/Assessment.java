package app.metes.model.assessment;

import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Input;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Everything that follows from the records and evidence of one revision.
 *
 * @param statement the conclusion's sentence, bounded by revision, dates, cases and surface
 * @param obstacles the most important first
 * @param interfaces by surface, then key
 * @param signals those that are observable
 * @param advisoriesDated the date of the built-in list of advisories
 * @param evidence of every revision
 */
public record Assessment(
        Key revision,
        Conclusion conclusion,
        String statement,
        Why why,
        List<Obstacle> obstacles,
        Map<Input, Boolean> inputs,
        List<InputVerdict> inputReasons,
        List<VersionVerdict> versions,
        List<String> workloads,
        List<InterfaceVerdict> interfaces,
        List<CaseVerdict> cases,
        List<UnassignedResult> unassigned,
        List<SignalVerdict> signals,
        List<UnobservableSignal> unobservableSignals,
        List<ControlVerdict> controls,
        List<ToolVerdict> tools,
        List<LeadVerdict> leads,
        LocalDate advisoriesDated,
        List<FindingVerdict> findings,
        List<DisagreementVerdict> disagreements,
        List<EvidenceEntry> evidence,
        @Nullable Retest retest) {
    public Optional<CaseVerdict> caseVerdict(Key key) {
        return cases.stream().filter(verdict -> verdict.key().equals(key)).findFirst();
    }

    public Optional<InterfaceVerdict> interfaceVerdict(InterfaceKey key) {
        return interfaces.stream().filter(verdict -> verdict.key().equals(key)).findFirst();
    }

    public Optional<FindingVerdict> findingVerdict(Key key) {
        return findings.stream().filter(verdict -> verdict.key().equals(key)).findFirst();
    }
}
