package app.metes.formats.config.check;

import app.metes.formats.config.classify.Runtimes;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Network;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Seccomp;
import app.metes.formats.config.sandbox.Setting;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.Variable;
import app.metes.formats.config.sandbox.VolumeDefinition;
import app.metes.formats.config.sandbox.Workload;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Platform;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Fits daemons, monitors and seccomp profiles to the workloads that they serve, and then has all of it checked. */
public final class Joins {
    private final Site site;
    private final List<Sandbox> sandboxes;
    private final Set<Sandbox> used = new HashSet<>();

    private Joins(Site site) {
        this.site = site;
        this.sandboxes = site.workloads().stream()
                .flatMap(workload -> workload.parts().stream())
                .toList();
    }

    public static void report(Site site) {
        site.agent().report();
        Joins joins = new Joins(site);
        Map<Engine, List<Sandbox>> beside =
                site.surroundings().stream().collect(Collectors.groupingBy(Sandbox::engine));
        joins.daemons(beside.getOrDefault(Engine.DAEMON, List.of()));
        joins.profiles(beside.getOrDefault(Engine.PROFILE, List.of()));
        MonitorJoins.apply(site.workloads(), beside.getOrDefault(Engine.MONITOR, List.of()));
        joins.gateways();
        joins.sandboxes.forEach(joins::volumes);
        joins.sandboxes.forEach(joins::variableFiles);
        site.workloads().forEach(Checks::report);
        // A daemon's defaults hold only for containers that leave the option out, so alone they expose nothing.
        beside.getOrDefault(Engine.DAEMON, List.of()).forEach(Sandbox::forgetDefaults);
        site.surroundings().stream()
                .filter(other -> !joins.used.contains(other))
                .forEach(joins::reportAlone);
    }

    /** A report gives the host's address, which the command or the Compose file of the same workload cannot. */
    private void gateways() {
        site.workloads().stream()
                .filter(workload -> workload.name() != null)
                .collect(Collectors.groupingBy(
                        workload -> String.valueOf(workload.name()),
                        Collectors.mapping(
                                workload -> workload.parts().getFirst().targets(Kind.HOST_GATEWAY),
                                Collectors.toList())))
                .values()
                .forEach(described -> {
                    List<Given> known = described.stream()
                            .flatMap(one -> one.items().stream())
                            .toList();
                    described.stream().filter(one -> one.items().isEmpty()).forEach(one -> known.forEach(one::add));
                });
    }

    private void volumes(Sandbox sandbox) {
        for (Mount volume : sandbox.undefinedVolumes().items()) {
            List<VolumeDefinition> definitions = site.definitionsOf(volume.source());
            if (definitions.isEmpty()) {
                sandbox.doubt(
                        KindSets.HOST_MOUNTS,
                        volume.origin(),
                        "The volume " + volume.source() + " is defined elsewhere, and may stand for a host path.",
                        "Import " + (sandbox.engine() == Engine.PODMAN ? "podman" : "docker")
                                + " volume inspect of it too.");
            }
            definitions.forEach(definition -> definition.apply(volume, sandbox));
        }
    }

    /** Files of one name from several folders are all needed, and all are used. */
    private void variableFiles(Sandbox sandbox) {
        sandbox.variableFiles().items().stream()
                .collect(Collectors.groupingBy(
                        file -> Site.fileName(file.name()), LinkedHashMap::new, Collectors.toList()))
                .forEach((name, files) -> {
                    List<List<Variable>> found = site.variablesIn(name);
                    found.forEach(variables -> variables.forEach(sandbox.variables()::add));
                    if (found.size()
                            < files.stream().map(Given::name).distinct().count()) {
                        sandbox.doubt(
                                KindSets.VARIABLES,
                                files.getLast().origin(),
                                "More variables come from " + files.getLast().name()
                                        + ", which is not among the files.",
                                "Import it too.");
                    }
                });
    }

    /** Of daemons that differ, the more exposed one is believed. */
    private void daemons(List<Sandbox> all) {
        Map<Platform, List<Sandbox>> byPlatform = all.stream().collect(Collectors.groupingBy(Sandbox::platform));
        for (Sandbox sandbox : sandboxes) {
            List<Sandbox> daemons = switch (sandbox.engine()) {
                case DOCKER -> byPlatform.getOrDefault(Platform.DOCKER, List.of());
                case PODMAN -> byPlatform.getOrDefault(Platform.PODMAN, List.of());
                default -> List.of();
            };
            if (!daemons.isEmpty()) {
                takeDefaults(sandbox, daemons);
            }
        }
    }

    private void takeDefaults(Sandbox sandbox, List<Sandbox> daemons) {
        for (Flag flag : Flag.values()) {
            refine(sandbox, daemons, other -> other.flag(flag), on -> on);
        }
        refine(sandbox, daemons, Sandbox::runtime, name -> Runtimes.sharesKernel(site.programOf(name)));
        refine(sandbox, daemons, Sandbox::seccomp, filter -> filter instanceof Seccomp.Off);
        Setting<String> runtime = sandbox.runtime();
        runtime.value()
                .filter(name -> !site.programOf(name).equals(name))
                .ifPresent(name -> runtime.state(site.programOf(name), runtime.origin()));
        for (Sandbox daemon : daemons) {
            sandbox.inheritDoubts(daemon);
            if (sandbox.network().is(Network.INTERNAL) && daemon.network().isSet()) {
                sandbox.network()
                        .leaveUnknown(
                                daemon.network().origin(), daemon.network().noteOr(""));
            }
        }
    }

    /** Where the sandbox relies on a default, takes the most exposed of what the others set. */
    static <T> void refine(
            Sandbox sandbox, List<Sandbox> others, Function<Sandbox, Setting<T>> setting, Predicate<T> exposes) {
        others.stream()
                .map(setting)
                .filter(Setting::isSet)
                .min(Comparator.comparingInt(one ->
                        one.value().map(value -> exposes.test(value) ? 0 : 2).orElse(1)))
                .ifPresent(setting.apply(sandbox)::refine);
    }

    private void profiles(List<Sandbox> profiles) {
        Map<String, List<Sandbox>> byName = profiles.stream()
                .collect(Collectors.groupingBy(profile ->
                        Site.fileName(profile.origin().file().document().name())));
        for (Sandbox sandbox : sandboxes) {
            if (sandbox.seccomp().value().orElse(null) instanceof Seccomp.Named named) {
                List<Sandbox> candidates = byName.getOrDefault(Site.fileName(named.path()), List.of());
                if (candidates.size() == 1) {
                    Setting<Seccomp> found = candidates.getFirst().seccomp();
                    found.value().ifPresent(profile -> sandbox.seccomp().state(profile, found.origin()));
                    sandbox.inheritDoubts(candidates.getFirst());
                    used.add(candidates.getFirst());
                }
            }
        }
    }

    /** Beside workloads that do not name it, such a file may expose an interface of theirs, but never close one. */
    private void reportAlone(Sandbox other) {
        if (site.hasWorkloads()) {
            other.onlyExposes();
            if (other.engine() == Engine.PROFILE
                    && sandboxes.stream().allMatch(one -> one.platform() == Platform.PODMAN)) {
                other.startedWith(Platform.PODMAN);
            }
        }
        Checks.report(new Workload(null, List.of(other)));
    }
}
