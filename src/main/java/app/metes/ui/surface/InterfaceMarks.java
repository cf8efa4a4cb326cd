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
        return of(verdict, verdict.status().title());
    }

    /** For one workload, where there is room for one word only. */
    static Mark inCell(InterfaceVerdict verdict) {
        return of(verdict, verdict.state().title());
    }

    /** What still stands in the way does not look settled, and what the claim does not need does not look urgent. */
    private static Mark of(InterfaceVerdict verdict, String ifUnexamined) {
        if (verdict.isSpareDefence()) {
            return new Mark(Tone.NEUTRAL, Feather.MINUS, "Not needed");
        }
        return switch (verdict.status()) {
            case UNEXAMINED -> open(verdict.state(), verdict.reach(), ifUnexamined);
            case PERMITTED, EXCLUDED ->
                isWaivedInVain(verdict)
                        ? new Mark(Tone.BAD, Feather.ALERT_OCTAGON, "Not waived")
                        : Mark.of(verdict.status());
            case CLOSED -> verdict.blocking() ? Mark.warning("Unconfirmed") : Mark.of(verdict.status());
            case CROSSED, ASSUMED, HELD, INCONCLUSIVE -> Mark.of(verdict.status());
        };
    }

    static boolean isWaivedInVain(InterfaceVerdict verdict) {
        return verdict.blocking() && (verdict.status() == Status.PERMITTED || verdict.status() == Status.EXCLUDED);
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
