package app.metes.ui.surface;

import app.metes.model.assessment.InterfaceVerdict;
import java.util.List;
import java.util.Optional;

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

    /** Many like interfaces on one line. When it is open, they follow it. */
    record Fold(List<InterfaceVerdict> members, boolean open) implements SurfaceRow {
        @Override
        public String identity() {
            return "+" + members.getFirst().key();
        }
    }

    /** The interface whose standing the line shows. */
    default Optional<InterfaceVerdict> shown() {
        return this instanceof Heading
                ? Optional.empty()
                : Optional.of(members().getFirst());
    }
}
