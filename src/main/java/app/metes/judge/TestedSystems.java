package app.metes.judge;

import app.metes.judge.basis.Workloads;
import app.metes.model.English;
import app.metes.model.Records;
import app.metes.model.assessment.TestedSystem;
import app.metes.model.assessment.VersionVerdict;
import app.metes.model.catalogue.Platform;
import app.metes.model.fact.Trait;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what was tested, from the host's evidence alone. What a plan states, or a reader only assumes, is left out. */
record TestedSystems(Workloads workloads, List<VersionVerdict> versions) {

    /** Readers assume these where a file names no runtime, so only a version in the evidence shows that one is there. */
    private static final Set<String> ASSUMED_RUNTIMES = Set.of("runc", "crun", "process");

    List<TestedSystem> list() {
        return workloads.isConfigured()
                ? workloads.subjects().stream().flatMap(this::of).toList()
                : List.of();
    }

    private Stream<TestedSystem> of(String workload) {
        List<String> images = workloads.values(workload, Trait.Name.IMAGE);
        TestedSystem system = new TestedSystem(
                workload.isEmpty() ? null : workload,
                either(hosts(workload).stream()),
                null,
                null,
                runtime(workload),
                workloads.values(workload, Trait.Name.COLLECTED).stream()
                        .map(Instant::parse)
                        .max(Comparator.naturalOrder())
                        .orElse(null));
        return images.isEmpty()
                ? Stream.of(system)
                : images.stream()
                        .map(image -> Records.with(
                                Records.with(system, TestedSystem::image, image),
                                TestedSystem::digest,
                                digest(workload, image)));
    }

    /** The machine on which somebody ran a command says nothing of a pod's node. */
    private List<String> hosts(String workload) {
        return workloads.platformsOf(workload).contains(Platform.KUBERNETES)
                ? workloads.values(workload, Trait.Name.NODE)
                : workloads.values(workload, Trait.Name.HOST);
    }

    private @Nullable String digest(String workload, String image) {
        String running = either(workloads.values(workload, Trait.Name.IMAGE_DIGEST).stream()
                .filter(pair -> pair.startsWith(image + " "))
                .map(pair -> pair.substring(image.length() + 1)));
        return running == null && image.contains("@sha256:") ? image.substring(image.indexOf('@') + 1) : running;
    }

    private @Nullable String runtime(String workload) {
        Stream<String> engines = workloads.platformsOf(workload).stream()
                .flatMap(platform -> switch (platform) {
                    case DOCKER, COMPOSE -> Stream.of("docker", "podman");
                    case PODMAN -> Stream.of("podman");
                    case KUBERNETES -> Stream.of("kubernetes", "containerd", "cri-o", "docker");
                    case MICROVM -> Stream.of("firecracker");
                    case BUBBLEWRAP -> Stream.of("bubblewrap");
                    case OCI, AGENT, OTHER -> Stream.empty();
                })
                .flatMap(engine -> withVersion(engine).stream())
                .map(English::capitalised);
        Stream<String> layers = workloads.values(workload, Trait.Name.RUNTIME_CLASS).stream()
                .flatMap(layer -> withVersion(layer.replace("runsc", "gvisor"))
                        .or(() -> Optional.of(layer).filter(_ -> !ASSUMED_RUNTIMES.contains(layer)))
                        .stream());
        String runtime = Stream.concat(engines, layers).distinct().collect(Collectors.joining(", "));
        return runtime.isEmpty() ? null : runtime;
    }

    private Optional<String> withVersion(String component) {
        return Optional.ofNullable(either(versions.stream()
                        .filter(one -> one.component().equals(component) && one.reference() != null)
                        .map(VersionVerdict::version)))
                .map(version -> component + " " + version);
    }

    private static @Nullable String either(Stream<String> values) {
        String joined = values.distinct().sorted().collect(Collectors.joining(" or "));
        return joined.isEmpty() ? null : joined;
    }
}
