package app.metes.judge.surface;

import app.metes.model.catalogue.Aim;
import app.metes.model.catalogue.Operation;
import app.metes.model.catalogue.Reach;
import app.metes.model.catalogue.Surface;
import app.metes.model.record.InterfaceNote;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What people have said of one interface in one workload, so far as it counts on this revision.
 *
 * @param note blank where the plan's note does not concern this workload
 * @param reach what it would give if nobody had limited it
 * @param stated the operations that a reviewer's statement covers, as {@link Operation#asJudged()}
 * @param outgrown why a permit or an exclusion from an earlier revision does not cover the door as it is now
 */
public record Decided(
        InterfaceNote note,
        Reach reach,
        boolean permitted,
        boolean excluded,
        boolean closed,
        boolean limited,
        Set<Operation> stated,
        @Nullable String outgrown) {
    public Reach reachLeft() {
        return limited ? Reach.DATA : reach;
    }

    /** A limited endpoint must also be seen to refuse a request. */
    public boolean needsRefusal() {
        return limited
                && note.key()
                        .builtIn()
                        .filter(kind -> kind.surface() == Surface.MANAGEMENT
                                && kind.aim().operations().contains(Operation.REQUEST))
                        .filter(kind -> kind.aim() != Aim.THAT_RIGHT && kind.aim() != Aim.API)
                        .isPresent();
    }
}
