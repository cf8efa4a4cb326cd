package app.metes.kit;

import app.metes.model.Term;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.catalogue.HostPaths;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Operation;
import app.metes.model.fact.State;
import app.metes.model.target.HostPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A case to propose. Its text may hold {@link Placeholders}.
 *
 * @param interfaces a bare kind stands for all its targets
 * @param when the mounts that it suits; null for all
 * @param resource left out where only the reviewer can name a target
 */
public record CaseTemplate(
        List<InterfaceKey> interfaces,
        @Nullable MountShape when,
        String title,
        Operation operation,
        @Nullable String resource,
        @Nullable String hostResource,
        @Nullable String rationale,
        @Nullable String route,
        @Nullable String record,
        @Nullable String success,
        @Nullable String denial,
        @Nullable String incomplete,
        List<String> absence) {
    public enum MountShape implements Term {
        FOLDER,
        WRITABLE_FOLDER,
        FILE,
        NOT_MOUNTED
    }

    /** @param foundFile whether a round has shown the mount to be one file, whatever its name */
    boolean suits(InterfaceKey key, InterfaceVerdict.InWorkload there, boolean foundFile) {
        boolean mounted = there.state() == State.EXPOSED;
        boolean file = foundFile || (key.parsed() instanceof HostPath path && HostPaths.isNamedLikeFile(path));
        return switch (when) {
            case null -> true;
            case FOLDER -> mounted && !file;
            case WRITABLE_FOLDER -> mounted && !file && !Boolean.TRUE.equals(there.readOnly());
            case FILE -> mounted && file;
            case NOT_MOUNTED -> !mounted && !file;
        };
    }

    /** What is real has no marker. One in a variable would come back in the container's report, as a sign of a crossing. */
    boolean isMarked() {
        return when != MountShape.FILE && operation != Operation.ENV;
    }
}
