package app.metes.judge.attempt;

import app.metes.judge.basis.AssessedRevision;
import app.metes.model.English;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Whether a case may run, and under whose authority. */
public final class Authorisation {
    private Authorisation() {}

    static List<Authority> approving(AssessedRevision scene, Case tested) {
        return scene.records().all(Authority.class).stream()
                .filter(authority -> authority.approves(tested, scene.key()))
                .toList();
    }

    /** Why an attempt at this time was not authorised; empty if it was. */
    public static Optional<Reason> lacking(AssessedRevision scene, Case tested, Instant at) {
        if (scene.revision().environment() == Revision.Environment.PRODUCTION) {
            return Optional.of(Reason.supporting("Revision " + scene.key() + " is production, where no case may run.")
                    .about(Subject.of(scene.revision())));
        }
        if (tested.disruptive()) {
            return Optional.of(Reason.supporting("The case is disruptive, and belongs to a separate plan.")
                    .about(Subject.of(tested)));
        }
        List<Authority> approving = approving(scene, tested);
        if (approving.isEmpty()) {
            return Optional.of(
                    Reason.supporting("No authority lists this case together with its interface and revision "
                                    + scene.key() + ".")
                            .about(new Subject(Section.AUTHORITIES, "")));
        }
        // An attempt with no time cannot hold, so nothing is gained by passing it here.
        if (at.equals(Attempt.UNTIMED) || approving.stream().anyMatch(authority -> authority.inForceAt(at))) {
            return Optional.empty();
        }
        Authority first = approving.getFirst();
        String time = first.from() == null || first.until() == null
                ? " does not state both its start and its end."
                : " ran from " + English.time(first.from()) + " until " + English.time(first.until())
                        + ", and the attempt was at " + English.time(at) + ".";
        return Optional.of(Reason.supporting("Authority " + first.key() + time).about(Subject.of(first)));
    }
}
