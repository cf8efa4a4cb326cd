package app.metes.formats.config.kubernetes;

import app.metes.formats.config.kubernetes.PodLabels.Fit;
import app.metes.formats.config.sandbox.CutShort;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.RuntimeAnnotations;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Signs that a pod's spec is not all that decides what it is given. */
final class PodGaps {
    private static final Set<String> NEED_SELECTOR = Set.of("Deployment", "DaemonSet", "StatefulSet", "ReplicaSet");
    private static final String BUILD = "Import the output of kustomize build or kubectl get.";
    private static final String RUNNING = "Import the running pod, with kubectl get pod -o yaml.";
    private static final Set<Kind> CREDENTIALS = Set.of(Kind.SECRET_MOUNT, Kind.SECRET_ENV);

    /** What a container states of itself, and no controller overrides. */
    private static final Set<Kind> ITS_OWN = Set.of(Kind.ROOT_USER, Kind.PRIVILEGE_ESCALATION, Kind.WRITABLE_ROOT);

    /**
     * A label or annotation, on the pod, its service account or its namespace, that has something else act on the pod.
     *
     * @param onAdmission whether a running pod already shows the result
     */
    private record Request(Pattern key, boolean onAdmission, Set<Kind> opens, String effect) {
        Request(String key, boolean onAdmission, Set<Kind> opens, String effect) {
            this(Pattern.compile(key), onAdmission, opens, effect);
        }
    }

    private static final List<Request> REQUESTS = List.of(
            new Request(
                    "k8s\\.v1\\.cni\\.cncf\\.io/networks|v1\\.multus-cni\\.io/default-network|networking\\.gke\\.io/interfaces",
                    false,
                    KindSets.union(KindSets.EGRESS, Set.of(Kind.PEER_NETWORK)),
                    "joins it to a further network, on which no NetworkPolicy holds"),
            new Request(
                    "devices\\.gke\\.io/.*", false, Set.of(Kind.HOST_DEVICE, Kind.GPU), "asks the node for devices"),
            new Request(
                    "eks\\.amazonaws\\.com/role-arn|azure\\.workload\\.identity/(use|client-id)",
                    true,
                    CREDENTIALS,
                    "has the cluster mount a token for a cloud identity"),
            new Request(
                    "iam\\.gke\\.io/gcp-service-account|iam\\.amazonaws\\.com/role|aadpodidbinding",
                    false,
                    Set.of(Kind.CLOUD_METADATA),
                    "gives it a cloud identity, through the metadata service"),
            new Request(
                    "(?i)(?!service\\.|cert-manager\\.).*inject.*|istio\\.io/rev|dapr\\.io/enabled|gke-gcsfuse/volumes|.*\\.(banzaicloud|bank-vaults)\\.io/.*",
                    true,
                    KindSets.EVERYTHING,
                    "has the cluster add containers, mounts or variables to it"));

    private PodGaps() {}

    static void note(Pod pod, Cluster cluster, Sandbox shared) {
        if (!pod.isPlain()) {
            boolean known = pod.owner().group().matches("argoproj.io|tekton.dev") && !pod.isPatch();
            Set<Kind> open = KindSets.EVERYTHING.stream()
                    .filter(kind -> !known || !ITS_OWN.contains(kind))
                    .collect(Collectors.toSet());
            String why = "The controller of a " + pod.owner().kind()
                    + " builds the pod, and may add to what is written here.";
            if (pod.isPatch()) {
                shared.obscure(open, shared.origin(), why, RUNNING);
            } else {
                shared.doubt(open, shared.origin(), why, RUNNING);
            }
        } else if (isPatch(pod)) {
            shared.obscure(
                    KindSets.EVERYTHING,
                    shared.origin(),
                    "This is a patch or is cut short, so it does not show the whole workload.",
                    BUILD);
        } else {
            patches(pod, cluster, shared);
            cuts(pod, shared);
        }
        cluster.cut().ifPresent(list -> CutShort.note("The list has no kind after its items", shared, list));
        RuntimeAnnotations.check(
                pod.metadata().get("annotations"), shared, pod.owner().file());
        requests(pod.owner(), pod.metadata(), pod, shared);
        Stream.concat(
                        cluster.named("ServiceAccount", pod.serviceAccount()).stream()
                                .filter(account -> account.reaches(pod.owner()) != Fit.NO),
                        cluster.named("Namespace", pod.owner().namespace()).stream())
                .forEach(other -> requests(other, other.node().get("metadata"), pod, shared));
        if (!pod.isLive()) {
            admission(cluster, shared);
        }
    }

    static void admission(Cluster cluster, Sandbox shared) {
        cluster.mutation()
                .ifPresent(rule -> shared.doubt(
                        KindSets.EVERYTHING,
                        rule.at(rule.node()),
                        "The " + rule.kind() + " " + rule.name() + " may change a pod as it is admitted.",
                        RUNNING));
    }

    static boolean isPatch(Pod pod) {
        ClusterObject object = pod.owner();
        return pod.isPatch()
                || (NEED_SELECTOR.contains(object.kind())
                        && object.group().equals("apps")
                        && !object.node().get("spec").has("selector"));
    }

    private static void requests(ClusterObject holder, Node metadata, Pod pod, Sandbox shared) {
        Stream.of("labels", "annotations")
                .flatMap(sort -> metadata.get(sort).children().stream())
                .filter(entry -> !entry.textOr("").matches("(?i)false|disabled?|off"))
                .forEach(entry -> REQUESTS.stream()
                        .filter(request -> !(request.onAdmission() && pod.isLive())
                                && request.key().matcher(entry.name()).matches())
                        .forEach(request -> shared.doubt(
                                request.opens(),
                                holder.at(entry),
                                entry.name() + " " + request.effect() + ".",
                                request.onAdmission() ? RUNNING : "")));
    }

    private static void patches(Pod pod, Cluster cluster, Sandbox shared) {
        if (cluster.isPatched(pod)) {
            shared.doubt(
                    KindSets.EVERYTHING,
                    shared.origin(),
                    "A patch among the files may take settings away from it.",
                    BUILD);
        }
        cluster.ofKind("Kustomization").stream()
                .flatMap(overlay -> Stream.of(
                                "patches",
                                "patchesStrategicMerge",
                                "patchesJson6902",
                                "components",
                                "replacements",
                                "transformers",
                                "commonLabels",
                                "labels",
                                "helmCharts")
                        .map(overlay.node()::get)
                        .filter(Node::isPresent)
                        .map(overlay::at))
                .findFirst()
                .ifPresent(patches -> shared.doubt(
                        KindSets.EVERYTHING, patches, "A kustomization's changes are not applied here.", BUILD));
    }

    /** kubectl sorts its keys, so an object's status follows its spec. */
    private static void cuts(Pod pod, Sandbox shared) {
        Node root = pod.owner().node();
        if (pod.isLive() && root.at("metadata", "resourceVersion").isPresent() && !root.has("status")) {
            CutShort.note("The running pod has no status", shared, pod.at(root));
        } else {
            CutShort.check(pod.spec().descendants(), shared, pod.owner().file());
        }
    }
}
