package app.metes.formats.config.check;

import app.metes.formats.config.classify.Runtimes;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.formats.config.sandbox.Setting;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.VolumeDefinition;
import app.metes.formats.config.sandbox.Workload;
import app.metes.model.PosixPaths;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Fits daemons, monitors and seccomp profiles to the workloads that they serve, and then has all of it checked. */
public final class Joins {
    private final List<Sandbox> sandboxes;
    private final Set<Sandbox> used = new HashSet<>();

    private Joins(List<Sandbox> sandboxes) {
        this.sandboxes = sandboxes;
    }

    public static void report(Site site) {
        Joins joins = new Joins(site.workloads().stream()
                .flatMap(workload -> workload.parts().stream())
                .toList());
        Map<Engine, List<Sandbox>> beside =
                site.surroundings().stream().collect(Collectors.groupingBy(Sandbox::engine));
        joins.daemons(beside.getOrDefault(Engine.DAEMON, List.of()));
        joins.profiles(beside.getOrDefault(Engine.PROFILE, List.of()));
        joins.monitors(beside.getOrDefault(Engine.MONITOR, List.of()));
        joins.sandboxes.forEach(sandbox -> volumes(sandbox, site));
        site.workloads().forEach(Checks::report);
        // A daemon's defaults hold only for containers that leave the option out, so alone they expose nothing.
        beside.getOrDefault(Engine.DAEMON, List.of()).forEach(Sandbox::forgetDefaults);
        site.surroundings().stream()
                .filter(other -> !joins.used.contains(other))
                .forEach(joins::reportAlone);
    }

    private static void volumes(Sandbox sandbox, Site site) {
        for (Mount volume : sandbox.undefinedVolumes().items()) {
            List<VolumeDefinition> definitions = site.definitionsOf(volume.source());
            if (definitions.isEmpty()) {
                sandbox.doubt(
                        KindSets.HOST_MOUNTS,
                        volume.origin(),
                        "The volume " + volume.source() + " is defined elsewhere, and may stand for a host path.",
                        "Import docker volume inspect of it too.");
            }
            definitions.forEach(definition -> definition.apply(volume, sandbox));
        }
    }

    /** Of daemons that differ, the more exposed one is believed. */
    private void daemons(List<Sandbox> daemons) {
        for (Sandbox sandbox : sandboxes) {
            if (sandbox.engine() == Engine.DOCKER && !daemons.isEmpty()) {
                for (Flag flag : Flag.values()) {
                    refine(sandbox, daemons, other -> other.flag(flag), on -> on);
                }
                refine(sandbox, daemons, Sandbox::runtime, Runtimes::sharesKernel);
                refine(sandbox, daemons, Sandbox::seccomp, filter -> filter instanceof Seccomp.Off);
            }
        }
    }

    private static <T> void refine(
            Sandbox sandbox, List<Sandbox> others, Function<Sandbox, Setting<T>> setting, Predicate<T> exposes) {
        others.stream()
                .map(setting)
                .min(Comparator.comparingInt(one ->
                        one.value().map(value -> exposes.test(value) ? 0 : 2).orElse(1)))
                .ifPresent(setting.apply(sandbox)::refine);
    }

    private void profiles(List<Sandbox> profiles) {
        Map<String, List<Sandbox>> byName = profiles.stream()
                .collect(Collectors.groupingBy(
                        profile -> baseName(profile.origin().file().document().name())));
        for (Sandbox sandbox : sandboxes) {
            if (sandbox.seccomp().value().orElse(null) instanceof Seccomp.Named named) {
                List<Sandbox> candidates = byName.getOrDefault(baseName(named.path()), List.of());
                if (candidates.size() == 1) {
                    Setting<Seccomp> found = candidates.getFirst().seccomp();
                    found.value().ifPresent(profile -> sandbox.seccomp().state(profile, found.origin()));
                    sandbox.inheritDoubts(candidates.getFirst());
                    used.add(candidates.getFirst());
                }
            }
        }
    }

    private void monitors(List<Sandbox> monitors) {
        Map<String, List<Sandbox>> byLayer = monitors.stream().collect(Collectors.groupingBy(Joins::layer));
        for (Sandbox sandbox : sandboxes) {
            List<Sandbox> serving = byLayer.getOrDefault(layer(sandbox), List.of());
            refine(sandbox, serving, other -> other.flag(Flag.UNCONFINED_MONITOR), on -> on);
        }
    }

    /** Beside workloads that do not name it, such a file may expose an interface of theirs, but never close one. */
    private void reportAlone(Sandbox other) {
        if (!sandboxes.isEmpty()) {
            other.onlyExposes();
        }
        Checks.report(new Workload(null, List.of(other)));
    }

    private static String layer(Sandbox sandbox) {
        return sandbox.runtime().value().flatMap(Runtimes::isolationLayer).orElse("");
    }

    private static String baseName(String path) {
        return PosixPaths.baseName(path.replace('\\', '/'));
    }
}
