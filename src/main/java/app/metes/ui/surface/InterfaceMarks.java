package app.metes.ui.surface;

import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.Reach;
import app.metes.model.fact.State;
import app.metes.report.map.Matrix;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Tone;
import org.kordamp.ikonli.feather.Feather;

/** Marks that tell an open way to the host from a small unknown. */
public final class InterfaceMarks {
    private InterfaceMarks() {}

    public static Mark of(InterfaceVerdict verdict) {
        return verdict.status() == Status.UNEXAMINED
                ? open(verdict.state(), verdict.reach(), verdict.status().title())
                : Mark.of(verdict.status());
    }

    /** For one workload, where there is room for one word only. */
    static Mark inCell(InterfaceVerdict verdict) {
        return verdict.status() == Status.UNEXAMINED
                ? open(verdict.state(), verdict.reach(), verdict.state().title())
                : Mark.of(verdict.status());
    }

    public static Mark open(State state, Reach reach, String word) {
        if (state != State.EXPOSED) {
            return new Mark(Tone.NEUTRAL, Feather.HELP_CIRCLE, word);
        }
        return Matrix.grave(reach) ? new Mark(Tone.BAD, Feather.ALERT_OCTAGON, word) : Mark.warning(word);
    }

    /** Its title, and whether a mount can be written. */
    public static String title(InterfaceVerdict verdict) {
        if (verdict.readOnly() == null || verdict.state() != State.EXPOSED) {
            return verdict.title();
        }
        return verdict.title() + (verdict.readOnly() ? " (read-only)" : " (writable)");
    }
}
