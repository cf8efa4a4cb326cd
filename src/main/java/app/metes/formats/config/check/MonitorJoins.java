package app.metes.formats.config.check;

import app.metes.formats.config.classify.Runtimes;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Setting;
import app.metes.formats.config.sandbox.Workload;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation.Basis;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the flags of an isolation layer's own process mean for the workloads under it. */
final class MonitorJoins {
    private static final String GVISOR = "gvisor";

    private MonitorJoins() {}

    static void apply(List<Workload> workloads, List<Sandbox> monitors) {
        Map<String, List<Sandbox>> byLayer = monitors.stream().collect(Collectors.groupingBy(MonitorJoins::layer));
        List<Sandbox> bundles = workloads.stream()
                .flatMap(workload -> workload.parts().stream())
                .filter(sandbox ->
                        sandbox.engine() == Engine.OCI && sandbox.runtime().basis() == Basis.DEFAULT)
                .toList();
        List<Sandbox> starting = byLayer.getOrDefault(GVISOR, List.of()).stream()
                .filter(runsc -> !runsc.part().isEmpty())
                .toList();
        // Only one bundle and one command that starts a bundle can be taken to belong together.
        if (bundles.size() == 1 && starting.size() == 1) {
            startedBy(starting.getFirst(), bundles.getFirst());
        }
        for (Workload workload : workloads) {
            for (Sandbox sandbox : workload.parts()) {
                List<Sandbox> serving = byLayer.getOrDefault(layer(sandbox), List.of());
                Joins.refine(sandbox, serving, other -> other.flag(Flag.UNCONFINED_MONITOR), on -> on);
                serving.forEach(sandbox::inheritDoubts);
            }
            workload.parts().stream()
                    .filter(sandbox -> layer(sandbox).equals(GVISOR))
                    .findFirst()
                    .ifPresent(
                            under -> workload.parts()
                                    .forEach(
                                            sandbox -> sandbox.mayExpose(
                                                    KindSets.SECCOMP,
                                                    under.runtime().origin(),
                                                    "gVisor ignores the workload's seccomp profile by default, and may ignore it for a process that exec starts.")));
        }
    }

    /** The workload has gVisor's kernel, whatever namespaces the bundle lists. Its user ids still own the host's files. */
    private static void startedBy(Sandbox runsc, Sandbox bundle) {
        Origin origin = runsc.origin();
        bundle.runtime().state("runsc", origin);
        Stream.of(Flag.HOST_PID, Flag.HOST_IPC, Flag.HOST_UTS, Flag.HOST_CGROUP, Flag.PROC_UNMASKED)
                .forEach(flag -> bundle.flag(flag).state(false, origin, "It sees only gVisor's own kernel."));
        for (Flag flag : List.of(Flag.NEW_PRIVILEGES, Flag.UNLIMITED_MEMORY, Flag.UNLIMITED_PROCESSES)) {
            Setting<Boolean> forced = runsc.flag(flag);
            forced.value().ifPresent(on -> bundle.flag(flag).state(on, origin, forced.noteOr("")));
        }
        runsc.seccomp()
                .value()
                .ifPresent(off ->
                        bundle.seccomp().state(off, origin, runsc.seccomp().noteOr("")));
        if (runsc.network().is(Network.NONE)) {
            bundle.flag(Flag.HOST_NETWORK).state(false, origin);
            bundle.network().state(Network.NONE, origin);
            bundle.listsAll(Kind.HOST_PORT, Kind.HOST_GATEWAY, Kind.PEER_NETWORK);
        }
    }

    private static String layer(Sandbox sandbox) {
        return sandbox.runtime().value().flatMap(Runtimes::isolationLayer).orElse("");
    }
}
