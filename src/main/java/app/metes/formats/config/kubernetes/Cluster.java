package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.spi.Sample;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The objects that surround pods, to be found by kind and name. */
final class Cluster {
    private record Name(String kind, String name) {}

    private record Scope(String kind, String namespace) {}

    private final List<ClusterObject> all = new ArrayList<>();
    private final Map<String, List<ClusterObject>> byKind = new HashMap<>();
    private final Map<Name, List<ClusterObject>> byName = new HashMap<>();
    private final Map<Scope, List<ClusterObject>> byScope = new HashMap<>();

    private final Set<Name> patched = new HashSet<>();
    private final Map<String, List<ClusterObject>> volumesByClaim = new HashMap<>();
    private final LabelIndex<ClusterObject> services = new LabelIndex<>();
    private final List<ClusterObject> mutations = new ArrayList<>();
    private final List<Origin> cuts = new ArrayList<>();

    void add(ClusterObject object) {
        String kind = object.kind();
        all.add(object);
        file(byKind, kind, object);
        file(byName, new Name(kind, object.name()), object);
        file(byName, new Name(kind, object.namespace() + "/" + object.name()), object);
        file(byScope, new Scope(kind, object.namespace()), object);
        if (kind.equals("PersistentVolume")) {
            file(volumesByClaim, object.node().at("spec", "claimRef", "name").textOr(""), object);
        } else if (kind.equals("Service")) {
            services.add(object.node().at("spec", "selector"), object);
        } else if (changesPods(object)) {
            mutations.add(object);
        }
    }

    void addCut(Origin list) {
        cuts.add(list);
    }

    /** A list that is cut short. What it lost may be a replica, a policy or a binding of any pod. */
    Optional<Origin> cut() {
        return cuts.stream().findFirst();
    }

    void addPatch(ClusterObject patch) {
        patched.add(new Name(patch.kind(), patch.name()));
    }

    /** The kind that Metes gives to a chart's values, which state none. Empty for any other file. */
    static String chartOf(Sample sample) {
        if (sample.has("apiVersion")) {
            return "";
        }
        if (RunnerChart.recognises(sample)) {
            return RunnerChart.KIND;
        }
        return InspectChart.recognises(sample) ? InspectChart.KIND : "";
    }

    List<ClusterObject> all() {
        return all;
    }

    List<ClusterObject> ofKind(String kind) {
        return byKind.getOrDefault(kind, List.of());
    }

    /** For kinds that have no namespace. */
    List<ClusterObject> named(String kind, String name) {
        return byName.getOrDefault(new Name(kind, name), List.of());
    }

    List<ClusterObject> named(String kind, String namespace, String name) {
        return byName.getOrDefault(new Name(kind, namespace + "/" + name), List.of());
    }

    /** A patch often states no namespace, so the name alone decides. */
    boolean isPatched(Pod pod) {
        return pod.instances()
                .map(one -> one.at("metadata", "name").textOr(pod.owner().name()))
                .anyMatch(name -> patched.contains(new Name(pod.owner().kind(), name)));
    }

    /** The volumes that name this claim, in any namespace. */
    List<ClusterObject> volumesClaimedAs(String claim) {
        return volumesByClaim.getOrDefault(claim, List.of());
    }

    /** Only those that publish a port are ever added. */
    List<ClusterObject> servicesOf(Pod pod) {
        return services.candidates(pod.labels()).stream()
                .filter(service ->
                        !service.node().at("spec", "selector").fields().isEmpty())
                .filter(service -> service.reaches(pod.owner())
                                .and(Selectors.hasLabels(service.node().at("spec", "selector"), pod.labels()))
                        != PodLabels.Fit.NO)
                .toList();
    }

    /** A namespace that is not among the files may have any label. */
    PodLabels labelsOfNamespace(String name) {
        List<ClusterObject> found = named("Namespace", name);
        Node labels = found.isEmpty() ? Node.MISSING : found.getFirst().node().at("metadata", "labels");
        return PodLabels.of(labels, _ -> found.size() != 1)
                .with(Map.of("kubernetes.io/metadata.name", name), _ -> false);
    }

    /** A rule of admission that may change pods. */
    Optional<ClusterObject> mutation() {
        return mutations.stream().findFirst();
    }

    private static boolean changesPods(ClusterObject object) {
        if (!PodFinder.isAdmissionRule(object)) {
            return object.kind().equals("PodPreset");
        }
        List<Node> parts = object.node().descendants();
        return (object.kind().startsWith("Mutating")
                        || object.group().startsWith("mutations.")
                        || parts.stream().anyMatch(part -> part.name().matches("mutate|mutating")))
                && parts.stream().anyMatch(part -> part.textOr("").matches("(?i)pods?|deployments?|\\*"));
    }

    List<ClusterObject> in(String kind, String namespace) {
        return byScope.getOrDefault(new Scope(kind, namespace), List.of());
    }

    private static <K> void file(Map<K, List<ClusterObject>> index, K key, ClusterObject object) {
        index.computeIfAbsent(key, _ -> new ArrayList<>()).add(object);
    }
}
