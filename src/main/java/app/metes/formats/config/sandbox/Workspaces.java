package app.metes.formats.config.sandbox;

import app.metes.model.PosixPaths;
import app.metes.model.catalogue.Kind;

/** What follows where a mounted project is known to hold a folder that the host obeys. */
public final class Workspaces {
    private Workspaces() {}

    /** The folder is a way out if the project is writable, and no read-only mount lies over the folder. */
    public static void holds(Sandbox sandbox, Mount project, String folder, String why) {
        String onHost = PosixPaths.normalise(project.source()) + "/" + folder;
        String inside = project.inside() == null ? null : PosixPaths.normalise(project.inside() + "/" + folder);
        boolean covered = sandbox.mounts().items().stream()
                .anyMatch(over -> over.readOnly()
                        && over.inside() != null
                        && PosixPaths.normalise(over.inside()).equals(inside));
        if (project.type() == Mount.Type.HOST_PATH && !project.readOnly() && !covered) {
            sandbox.add(Kind.HOST_COMMAND, onHost, why, project.origin());
        }
    }
}
