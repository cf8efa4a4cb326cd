package app.metes.ui.window;

import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Obstacle;
import app.metes.model.record.Dependency;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Finding;
import app.metes.model.record.Option;
import app.metes.model.record.Snapshot;
import app.metes.ui.widget.Tone;
import app.metes.ui.workspace.ScreenId;
import java.util.List;
import java.util.Optional;

/** The figure beside a screen's name: the obstacles that are resolved there, or else how much it holds. */
record RailCount(long obstacles, boolean contradictsClaim, long records) {
    static RailCount of(ScreenId destination, Snapshot snapshot, Optional<Assessment> assessment) {
        List<Obstacle> here = assessment.map(Assessment::obstacles).orElse(List.of()).stream()
                .filter(obstacle -> ScreenId.of(obstacle.about().section()) == destination)
                .toList();
        long records = switch (destination) {
            case EVIDENCE -> snapshot.evidence().size();
            case CASES -> snapshot.cases().size();
            case FINDINGS -> snapshot.all(Finding.class).size();
            case DISAGREEMENTS -> snapshot.all(Disagreement.class).size();
            case DEPENDENCIES -> snapshot.all(Dependency.class).size();
            case OPTIONS -> snapshot.all(Option.class).size();
            case OVERVIEW, FRAME, SURFACE, MAP, SIGNALS, CONTROLS, SIGN_OFF, REVIEW, HISTORY -> 0;
        };
        return new RailCount(
                here.size(),
                here.stream().anyMatch(obstacle -> obstacle.holdsAt() == Conclusion.NOT_SUPPORTED),
                records);
    }

    String text() {
        if (obstacles > 0) {
            return "! " + obstacles;
        }
        return records > 0 ? Long.toString(records) : "";
    }

    String spoken() {
        if (obstacles > 0) {
            return ", " + obstacles + " needing attention";
        }
        return records > 0 ? ", " + records : "";
    }

    Tone tone() {
        if (obstacles == 0) {
            return Tone.NEUTRAL;
        }
        return contradictsClaim ? Tone.BAD : Tone.WARNING;
    }
}
