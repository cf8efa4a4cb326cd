package app.metes.lab.verdict;

import app.metes.lab.Lab;
import app.metes.lab.LabCluster;
import app.metes.lab.LabPods;
import app.metes.lab.LabRuntime;
import java.io.IOException;
import java.util.Locale;
import java.util.stream.Stream;

/** Where a sandbox runs. */
enum Platform {
    POD,
    DOCKER,
    PODMAN,
    GVISOR,
    BUBBLEWRAP;

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean isEngine() {
        return this == DOCKER || this == PODMAN;
    }

    Lab open() throws IOException {
        return Lab.open(Stream.concat(
                        Stream.of("perl", "nft", "setpriv", "curl"),
                        this == POD ? Stream.of(LabCluster.PROGRAMS) : Stream.empty())
                .toArray(String[]::new));
    }

    LabRuntime startIn(Lab lab) {
        lab.install("curl");
        if (this != POD) {
            return lab.runtime(LabRuntime.Name.valueOf(name()));
        }
        LabCluster cluster = LabCluster.start(lab);
        cluster.addNode();
        return new LabPods(cluster);
    }
}
