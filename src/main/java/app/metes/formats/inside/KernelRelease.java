package app.metes.formats.inside;

import app.metes.formats.spi.Observations;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Place;
import app.metes.model.fact.Version;

/** The kernel that a workload is told it runs on. */
final class KernelRelease {
    private static final String GVISOR_BUILD = "Sun Jan 10 15:06:54 PST 2016";

    private KernelRelease() {}

    /** gVisor gives a made-up release with a fixed build date, which says nothing of any Linux kernel. */
    static void observe(String release, String build, Place place, Observations seen, ReadingBuilder reading) {
        if (release.contains("gvisor") || build.contains(GVISOR_BUILD)) {
            seen.expose(Kind.ISOLATION_LAYER.key("gvisor"), place, "The kernel names itself as gVisor's does.");
        } else if (!release.isEmpty()) {
            reading.add(new Version(build.contains("Darwin") ? "darwin" : "kernel", release, place));
        }
    }
}
