package app.metes.judge.argument;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.CaseResult;
import app.metes.judge.surface.InterfaceResult;
import app.metes.judge.surface.InterfaceStates;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.InputVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.SignalVerdict;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.UnassignedResult;
import app.metes.model.assessment.VersionVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Protection;
import app.metes.model.catalogue.Reach;
import app.metes.model.record.Authority;
import app.metes.model.record.Catalogue;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The verdicts of one revision from which its conclusion follows. */
public record Judged(
        AssessedRevision assessed,
        InterfaceStates states,
        List<InputVerdict> inputs,
        List<VersionVerdict> versions,
        List<InterfaceResult> interfaceResults,
        List<CaseResult> caseResults,
        List<EarlierCrossing> unanswered,
        List<FindingVerdict> findings,
        List<SignalVerdict> signals,
        List<LeadVerdict> leads,
        List<UnassignedResult> unassigned,
        List<String> workloadsBefore) {

    /** A crossing that the assessed revision does not answer. */
    public record EarlierCrossing(Key revision, CaseVerdict verdict) {}

    public List<InterfaceVerdict> interfaces() {
        return interfaceResults.stream().map(InterfaceResult::verdict).toList();
    }

    public List<CaseVerdict> cases() {
        return caseResults.stream().map(CaseResult::verdict).toList();
    }

    Snapshot records() {
        return assessed.records();
    }

    /** Those that cover this revision, or did until it was taken out. */
    List<Authority> authorities() {
        return records().all(Authority.class).stream()
                .filter(authority -> authority.everCovered(records(), assessed.key()))
                .toList();
    }

    /** The protections on which news of this interface bears. News of nothing in particular bears on the host. */
    Set<Protection> protectionsOf(@Nullable InterfaceKey key) {
        return key == null
                ? Set.of(Protection.HOST)
                : Catalogue.protectionsOf(key, records().catalogue().surfaceOf(key), reachOf(key));
    }

    Reach reachOf(InterfaceKey key) {
        return Reach.of(
                key, records().catalogue().surfaceOf(key), states.of(key).readOnly());
    }

    static String name(CaseVerdict verdict) {
        return verdict.key() + " (" + verdict.title() + ")";
    }

    static Subject subject(CaseVerdict verdict) {
        return Subject.of(Section.CASES, verdict.key());
    }

    /** What an amendment took out, in a few words. */
    static String removed(Authority.Amendment amendment) {
        return switch (English.or(amendment.removes(), "")) {
            case Authority.Amendment.FROM -> "time at the start";
            case Authority.Amendment.UNTIL -> "time at the end";
            case Authority.Amendment.RETESTS -> "retests";
            default -> English.or(amendment.removes(), "an entry");
        };
    }
}
