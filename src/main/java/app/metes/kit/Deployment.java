package app.metes.kit;

import app.metes.model.Term;
import app.metes.model.catalogue.Platform;
import app.metes.model.fact.Trait;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An assessed workload, and what it is started with.
 *
 * @param workload empty where no configuration names one
 * @param pod the running pod's name, or empty
 * @param running whether a report of the running container or pod describes it
 * @param agent the program that starts an agent's sandbox, where the kit knows it; or empty
 */
public record Deployment(String workload, Platform platform, String pod, boolean running, String agent) {
    private static final Map<String, String> AGENTS =
            Map.of("sandbox-runtime", "srt", "codex-config", "codex", "codex-rules", "codex");

    /** Never empty. */
    public static List<Deployment> of(List<String> workloads, List<Trait> traits) {
        Map<String, String> said = new HashMap<>();
        traits.forEach(trait -> said.putIfAbsent(
                trait.name() + " " + Optional.ofNullable(trait.workload()).orElse(""), trait.value()));
        return (workloads.isEmpty() ? List.of("") : workloads)
                .stream()
                        .map(name -> new Deployment(
                                name,
                                Term.parse(Platform.class, said.getOrDefault(Trait.Name.PLATFORM + " " + name, ""))
                                        .orElse(Platform.OTHER),
                                said.getOrDefault(Trait.Name.POD + " " + name, "")
                                        .replaceFirst(".*/", ""),
                                said.containsKey(Trait.Name.CONTAINER_ID + " " + name)
                                        || said.containsKey(Trait.Name.POD + " " + name),
                                name.isEmpty() ? agentOf(traits) : ""))
                        .toList();
    }

    /** Where the files are those of several agents, no one sandbox stands for them all. */
    private static String agentOf(List<Trait> traits) {
        List<String> programs = traits.stream()
                .filter(trait -> trait.name() == Trait.Name.AGENT_FORMAT
                        && !trait.value().equals("mcp-servers"))
                .map(trait -> AGENTS.getOrDefault(trait.value(), ""))
                .distinct()
                .toList();
        return programs.size() == 1 ? programs.getFirst() : "";
    }

    /** Whether the kit can collect its configuration. Any other's has to be sent. */
    public boolean isReported() {
        return platform == Platform.DOCKER
                || platform == Platform.PODMAN
                || platform == Platform.KUBERNETES
                || !agent.isEmpty();
    }

    /** The program that describes and enters it; empty where the customer must give a command. */
    public String engine() {
        return switch (platform) {
            case DOCKER, COMPOSE -> "docker";
            case PODMAN -> "podman";
            case KUBERNETES -> "kubectl";
            case AGENT -> agent;
            default -> "";
        };
    }

    String namespace() {
        return workload.contains("/") ? workload.substring(0, workload.indexOf('/')) : "default";
    }
}
