package app.metes.formats.config.hosted;

import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import java.util.stream.Stream;

/** A job that its runner starts on the host itself, in no container. */
final class BareJob {
    private BareJob() {}

    /** @param why a sentence that names the setting */
    static void describe(Sandbox sandbox, Origin origin, String why) {
        Stream.concat(Flag.HOST_NAMESPACES.values().stream(), Stream.of(Flag.WRITABLE_ROOT))
                .forEach(flag -> sandbox.flag(flag).state(true, origin));
        sandbox.mounts()
                .add(Mount.of(Mount.Type.HOST_PATH, "/", "/", false, origin).remarking(why));
        sandbox.notShown(KindSets.EVERYTHING, origin, "A job has all that the runner's own user has.");
        sandbox.runtime().state("process", origin, "A job calls the host's kernel directly.");
    }
}
