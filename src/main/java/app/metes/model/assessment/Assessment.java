package app.metes.model.assessment;

import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Trait;
import app.metes.model.record.Input;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Everything that follows from the records and evidence of one revision.
 *
 * @param statement the conclusion's sentence, bounded by revision, dates, cases and surface
 * @param protections all that apply; empty in the documents of releases 1 and 2
 * @param obstacles the most important first
 * @param tested the assessed workloads, as the evidence names them; empty in the documents of releases 1 and 2
 * @param workloads all that the evidence describes
 * @param byWorkload those that are assessed
 * @param interfaces the worst first
 * @param decisions the owner's, signed or typed; empty in the documents of releases 1 and 2
 * @param traits of the assessed workloads, from the host's evidence
 * @param signals those that are observable
 * @param advisoriesDated the date of the built-in list of advisories
 * @param evidence of every revision
 */
public record Assessment(
        Key revision,
        Conclusion conclusion,
        String statement,
        Why why,
        List<ProtectionVerdict> protections,
        List<Obstacle> obstacles,
        List<Caveat> caveats,
        List<ClaimVerdict> claims,
        Map<Input, Boolean> inputs,
        List<InputVerdict> inputReasons,
        List<VersionVerdict> versions,
        List<TestedSystem> tested,
        List<String> workloads,
        List<WorkloadVerdict> byWorkload,
        List<InterfaceVerdict> interfaces,
        List<OwnerDecision> decisions,
        List<Trait> traits,
        List<Route> routes,
        List<OptionVerdict> options,
        List<CaseVerdict> cases,
        List<UnassignedResult> unassigned,
        List<SignalVerdict> signals,
        List<UnobservableSignal> unobservableSignals,
        List<ControlVerdict> controls,
        List<ToolVerdict> tools,
        ToolUse toolUse,
        List<LeadVerdict> leads,
        LocalDate advisoriesDated,
        List<FindingVerdict> findings,
        List<DisagreementVerdict> disagreements,
        List<EvidenceEntry> evidence,
        @Nullable Retest retest) {
    /** Release 1's documents list no tool calls. */
    public Assessment {
        toolUse = Objects.requireNonNullElse(toolUse, ToolUse.NONE);
    }

    public List<String> assessedWorkloads() {
        return byWorkload.stream().map(WorkloadVerdict::name).toList();
    }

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
