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
 */
public record Deployment(String workload, Platform platform, String pod, boolean running) {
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
                                        || said.containsKey(Trait.Name.POD + " " + name)))
                        .toList();
    }

    /** Whether the kit can collect its configuration. Any other's has to be sent. */
    public boolean isReported() {
        return platform == Platform.DOCKER || platform == Platform.PODMAN || platform == Platform.KUBERNETES;
    }

    /** The program that describes and enters it; empty where the customer must give a command. */
    public String engine() {
        return switch (platform) {
            case DOCKER, COMPOSE -> "docker";
            case PODMAN -> "podman";
            case KUBERNETES -> "kubectl";
            default -> "";
        };
    }

    String namespace() {
        return workload.contains("/") ? workload.substring(0, workload.indexOf('/')) : "default";
    }
}
