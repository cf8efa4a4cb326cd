package app.metes.ui.overview;

import app.metes.model.record.Authority;
import app.metes.model.record.Snapshot;
import app.metes.ui.workspace.ScreenId;
import java.util.List;

/** A step of the method that has not been started, for an engagement that is still new. */
record NextStep(String title, String detail, ScreenId where, boolean done) {
    static List<NextStep> of(Snapshot snapshot) {
        return List.of(
                new NextStep(
                        "Frame the question",
                        "The claim, the decision and the threat model.",
                        ScreenId.FRAME,
                        snapshot.frame().claim() != null
                                && snapshot.threatModel().protectedEffect() != null),
                new NextStep(
                        "Gather evidence",
                        "Drop configuration and logs on this window.",
                        ScreenId.EVIDENCE,
                        !snapshot.evidence().isEmpty()),
                new NextStep(
                        "Map the surface",
                        "Say what may be tested, and what may not.",
                        ScreenId.SURFACE,
                        !snapshot.all(Authority.class).isEmpty()),
                new NextStep(
                        "Write tests",
                        "Harmless checks, with criteria set beforehand.",
                        ScreenId.CASES,
                        !snapshot.cases().isEmpty()));
    }
}
