package app.metes.formats.config.kernel;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.check.Checks;
import app.metes.formats.config.kernel.StateFile.Field;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.config.sandbox.Workload;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the host's kernel says of a running sandbox. It always exposes, and closes only where it is of the right sandbox, whole. */
public final class EffectiveStateFormat extends ConfigurationFormat {
    /** What the kernel settles. Of devices, variables and a filter's rules it shows too little. */
    private static final Set<Kind> SETTLED = Stream.of(
                    KindSets.NETWORK,
                    KindSets.KERNEL,
                    KindSets.CAPABILITIES,
                    KernelMounts.SETTLED,
                    Set.of(Kind.HOST_GATEWAY, Kind.HOST_PORT, Kind.HOST_PID, Kind.HOST_IPC, Kind.HOST_UTS),
                    Set.of(Kind.HOST_CGROUP, Kind.HOST_USERS, Kind.ROOT_USER, Kind.PRIVILEGE_ESCALATION),
                    Set.of(Kind.APPARMOR_UNCONFINED, Kind.SELINUX_UNCONFINED, Kind.PROC_UNMASKED, Kind.WRITABLE_ROOT))
            .flatMap(Set::stream)
            .collect(Collectors.toUnmodifiableSet());

    public EffectiveStateFormat() {
        super(FormatDescriptor.of("effective-state", "Effective state, from the host's kernel")
                .about(
                        "The run kit's `collect.sh`, as root on the host",
                        "What the host's kernel says of the running sandbox.")
                .provenInLab()
                .by(sample -> sample.lines().stream()
                        .limit(5)
                        .anyMatch(line -> line.replace('\u00a0', ' ').strip().startsWith(StateFile.TITLE))));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        Map<String, List<Sandbox>> described = new HashMap<>();
        for (Workload workload : site.workloads()) {
            described
                    .computeIfAbsent(String.valueOf(workload.name()), _ -> new ArrayList<>())
                    .addAll(workload.parts());
        }
        // All the states of one workload are one description, so that none closes what another leaves open.
        files.stream()
                .map(StateFile::new)
                .collect(Collectors.groupingBy(
                        state -> state.text(Field.WORKLOAD), LinkedHashMap::new, Collectors.toList()))
                .forEach((name, states) -> report(name, states, described.getOrDefault(name, List.of())));
    }

    private static void report(String name, List<StateFile> states, List<Sandbox> described) {
        List<Sandbox> parts =
                states.stream().map(state -> read(state, described)).toList();
        Set<String> seen = parts.stream().map(Sandbox::part).collect(Collectors.toSet());
        if (described.stream()
                .anyMatch(part -> part.engine() == Engine.POD_CONTAINER && !seen.contains(containerOf(part)))) {
            Sandbox first = parts.getFirst();
            first.mayExpose(KindSets.EVERYTHING, first.origin(), "Some of the pod's containers were not read.");
        }
        Checks.report(new Workload(name, parts));
    }

    private static Sandbox read(StateFile state, List<Sandbox> described) {
        Origin origin = state.first(Field.WORKLOAD).origin();
        state.file().reading().record();
        state.file().reading().workload(state.text(Field.WORKLOAD));
        for (StateFile.Line taken : state.all(Field.TAKEN)) {
            Instant time = state.file().document().time(taken.text()).instant();
            if (time != null) {
                state.file()
                        .reading()
                        .add(new Trait(
                                state.text(Field.WORKLOAD),
                                Trait.Name.COLLECTED,
                                time.toString(),
                                taken.origin().place()));
            }
        }
        Sandbox sandbox = new Sandbox(Engine.KERNEL, origin);
        sandbox.namePart(state.text(Field.CONTAINER));
        SETTLED.forEach(sandbox::include);
        List<Sandbox> same = described.stream()
                .filter(part -> part.engine() != Engine.POD_CONTAINER
                        || containerOf(part).equals(sandbox.part()))
                .toList();
        KernelProcesses processes = new KernelProcesses(state, sandbox);
        KernelMounts mounts = new KernelMounts(state, sandbox, same);
        if (!state.isUnderLayer()) {
            sandbox.runtime().state("linux", origin, "The host's kernel runs its processes.");
            processes.read(same);
            mounts.readRootAndMasks(processes.mayActAsHostRoot());
        } else {
            // Its users, capabilities and namespaces are gVisor's affair. Only its files and its network pass through
            // the host.
            sandbox.runtime().state("runsc", origin, "gVisor's kernel runs it, as a process of the host.");
            processes.readNetworkNamespace();
        }
        KernelNetwork.read(state, sandbox, same);
        mounts.read();
        sandbox.everySettingIsChecked();
        distrust(state, same).or(mounts::missing).ifPresent(why -> {
            sandbox.mayExpose(KindSets.EVERYTHING, origin, why);
            origin.warn(why + " So this file can expose an interface, but closes none.");
        });
        return sandbox;
    }

    private static Optional<String> distrust(StateFile state, List<Sandbox> described) {
        if (!state.text(Field.COLLECTOR).equals("0 0 0 4294967295")) {
            return Optional.of("It was not collected by the host's root, who alone sees every process.");
        }
        List<String> kinds = state.all(Field.NAMESPACE).stream()
                .map(line -> line.text().split(":", 2)[0])
                .toList();
        if (Set.copyOf(kinds).size() < kinds.size()) {
            return Optional.of("Its processes are in different namespaces, and only one of each was read.");
        }
        List<String> ids = described.stream()
                .flatMap(part -> part.traits().stream())
                .filter(trait -> trait.name() == Trait.Name.CONTAINER_ID)
                .map(trait -> trait.value().replaceFirst(".*/", ""))
                .toList();
        return ids.isEmpty()
                        || state.all(Field.CGROUP).stream()
                                .anyMatch(group -> ids.stream().anyMatch(group.text()::contains))
                ? Optional.empty()
                : Optional.of("It is of another container than the one that this revision's files report.");
    }

    private static String containerOf(Sandbox part) {
        return part.part().substring(part.part().lastIndexOf(' ') + 1);
    }
}
