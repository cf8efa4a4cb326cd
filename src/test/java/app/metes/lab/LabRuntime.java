package app.metes.lab;

import java.nio.file.Path;
import java.util.List;

/** One of the lab's four runtimes, or its cluster. Settings are given as its own flags. */
public interface LabRuntime {
    enum Name {
        DOCKER,
        PODMAN,
        GVISOR,
        BUBBLEWRAP
    }

    /** The flags of a strict sandbox: user 1000, no network, no capabilities, no new privileges and a read-only root. */
    List<String> hardened();

    List<String> mount(Path source, String inside, boolean readOnly);

    List<String> variable(String name, String value);

    LabSandbox start(String name, List<String> flags);
}
