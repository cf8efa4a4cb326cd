package app.metes.formats.config.sandbox;

import app.metes.model.PosixPaths;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.State;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** All that some files describe between them: workloads, and what stands beside them on the host. */
public final class Site {
    private final List<Workload> workloads = new ArrayList<>();
    private final List<Sandbox> surroundings = new ArrayList<>();
    private final Map<String, List<VolumeDefinition>> volumes = new HashMap<>();

    private final Map<String, List<List<Variable>>> variableFiles = new HashMap<>();
    private final Map<String, String> runtimes = new HashMap<>();
    private final Map<String, List<Sandbox>> handlers = new HashMap<>();

    private final AgentDoors agent = new AgentDoors();

    private final Set<String> picked;
    private boolean setsAside;

    public Site() {
        this(List.of());
    }

    /** @param picked the workloads to read where there are too many to read them all */
    public Site(Collection<String> picked) {
        this.picked = Set.copyOf(picked);
    }

    public Set<String> picked() {
        return picked;
    }

    /** A workload that the file names, and that was not read. */
    public void setAside(String name, SourceFile file) {
        setsAside = true;
        file.reading().setAside(name);
        file.reading().listsConfiguration();
    }

    /** Whether the files name any workload, read or not. */
    public boolean hasWorkloads() {
        return setsAside || !workloads.isEmpty();
    }

    public AgentDoors agent() {
        return agent;
    }

    /** A workload whose privileges and mounts its file describes. */
    public void add(String name, List<Sandbox> parts) {
        addPartial(name, parts);
        parts.getFirst().origin().file().reading().listsConfiguration();
    }

    public void addPartial(String name, List<Sandbox> parts) {
        workloads.add(new Workload(name, parts));
        parts.getFirst().origin().file().reading().workload(name);
    }

    /** A daemon, a monitor or a seccomp profile, which serves whichever workloads it fits. */
    public void addSurrounding(Sandbox description) {
        surroundings.add(description);
    }

    /** Something that holds or changes workloads was not read, so these kinds are unknown for whatever is assessed. */
    public void doubt(Set<Kind> doubted, Origin where, String why, String cure) {
        where.warn(why + " " + cure);
        doubted.stream()
                .filter(kind -> !KindSets.SURROUNDINGS.contains(kind))
                .sorted()
                .forEach(kind -> {
                    where.file().countItem();
                    where.file()
                            .reading()
                            .add(Observation.of(kind.key(), State.UNKNOWN, Basis.UNREAD, null, where.place(), why));
                });
    }

    public List<Workload> workloads() {
        return Collections.unmodifiableList(workloads);
    }

    public List<Sandbox> surroundings() {
        return Collections.unmodifiableList(surroundings);
    }

    public void define(String volume, VolumeDefinition definition) {
        volumes.computeIfAbsent(volume, _ -> new ArrayList<>()).add(definition);
    }

    /** The variables of an env file, for the workloads that name it. */
    public void defineVariables(SourceFile file, List<Variable> variables) {
        variableFiles
                .computeIfAbsent(fileName(file.document().name()), _ -> new ArrayList<>())
                .add(variables);
    }

    /** Those of each imported file that has this path's last name. */
    public List<List<Variable>> variablesIn(String path) {
        return variableFiles.getOrDefault(fileName(path), List.of());
    }

    /** The program behind the name that Docker's daemon gives a runtime. */
    public void defineRuntime(String name, String program) {
        runtimes.merge(name, program, (one, other) -> one.equals(other) ? one : "");
    }

    /** Empty where the daemons disagree. */
    public String programOf(String runtime) {
        return runtimes.getOrDefault(runtime, runtime);
    }

    /** @param name empty for containerd's default */
    public void defineHandler(String name, Sandbox handler) {
        handlers.computeIfAbsent(name, _ -> new ArrayList<>()).add(handler);
    }

    /** What containerd starts for each handler, once for each file that says so. */
    public Map<String, List<Sandbox>> handlers() {
        return Collections.unmodifiableMap(handlers);
    }

    /** Imported files are matched by name, since they no longer lie in their folders. */
    public static String fileName(String path) {
        return PosixPaths.baseName(path.replace('\\', '/'));
    }

    public List<VolumeDefinition> definitionsOf(String volume) {
        // Podman calls the volume of a Quadlet by its unit's name.
        return volumes.getOrDefault(
                volume, volumes.getOrDefault(volume.replaceFirst("(.+)\\.volume$", "systemd-$1"), List.of()));
    }
}
