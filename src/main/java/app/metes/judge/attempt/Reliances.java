package app.metes.judge.attempt;

import app.metes.judge.basis.AssessedRevision;
import app.metes.model.English;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.fact.ProbeResult;
import app.metes.model.record.Case;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Whether a reviewer's reliance on an earlier record settles a case for this revision. */
public record Reliances(AssessedRevision assessed, Case tested) {
    public Optional<Why> settles() {
        Case.Reliance reliance = tested.reliesOn();
        if (reliance == null || !isForThisRevision() || !missing(reliance).isEmpty()) {
            return Optional.empty();
        }
        List<Reason> reasons = List.of(
                Reason.supporting(reliance.by() + " relies on a record dated " + reliance.dated() + ". Its scope: "
                                + English.sentence(English.or(reliance.scope(), "")))
                        .at(assessed.resolve(reliance.evidence()).orElseThrow()),
                Reason.caution("Not retested. Differences from today: "
                        + English.sentence(English.or(reliance.differences(), ""))));
        return Optional.of(new Why(
                "A named person cites an earlier test or operating record for this revision.",
                reasons,
                "An attempt on this revision that crosses, conflicts or holds by itself."));
    }

    List<Reason> shortfall() {
        Case.Reliance reliance = tested.reliesOn();
        if (reliance == null || !isForThisRevision() || missing(reliance).isEmpty()) {
            return List.of();
        }
        return List.of(Reason.caution("Its reliance on an earlier record does not count without "
                        + English.list(missing(reliance)) + ".")
                .about(Subject.of(tested)));
    }

    /** A reliance that names no revision is the first one's, so that it never carries over to a retest. */
    boolean isForThisRevision() {
        Case.Reliance reliance = tested.reliesOn();
        return reliance != null
                && assessed.key()
                        .equals(
                                reliance.revision() != null
                                        ? reliance.revision()
                                        : assessed.records().firstRevision().key());
    }

    private List<String> missing(Case.Reliance reliance) {
        List<String> missing = new ArrayList<>();
        if (assessed.resolve(reliance.evidence()).isEmpty()) {
            missing.add("the imported record");
        }
        if (!English.filled(reliance.by())) {
            missing.add("the name of who relies on it");
        }
        if (reliance.dated() == null) {
            missing.add("the record's date");
        }
        if (tested.operation() == null) {
            missing.add("the test's operation");
        }
        if (reliance.result() != ProbeResult.Result.DENIED) {
            missing.add("its result, which must be a denial");
        }
        if (!English.filled(reliance.scope())) {
            missing.add("its scope");
        }
        if (!English.filled(reliance.differences())) {
            missing.add("its differences from today");
        }
        return missing;
    }
}
