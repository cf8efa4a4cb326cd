package app.metes.ui.surface;

import app.metes.model.assessment.InterfaceVerdict;
import java.util.List;

/** A line of the surface table. Selecting a heading selects all that lies under it. */
sealed interface SurfaceRow {
    List<InterfaceVerdict> members();

    /** The same across assessments, so that a selection outlives them. */
    String identity();

    record Heading(String title, List<InterfaceVerdict> members) implements SurfaceRow {
        @Override
        public String identity() {
            return "#" + title;
        }
    }

    record One(InterfaceVerdict verdict) implements SurfaceRow {
        @Override
        public List<InterfaceVerdict> members() {
            return List.of(verdict);
        }

        @Override
        public String identity() {
            return verdict.key().toString();
        }
    }
}
