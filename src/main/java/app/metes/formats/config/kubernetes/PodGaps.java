package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.CutShort;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import java.util.Set;
import java.util.stream.Stream;

/** Signs that a pod's spec is not all that decides what it is given. */
final class PodGaps {
    private static final Set<String> NEED_SELECTOR = Set.of("Deployment", "DaemonSet", "StatefulSet", "ReplicaSet");
    private static final String BUILD = "Import the output of kustomize build or kubectl get.";

    private PodGaps() {}

    static void note(Pod pod, Cluster cluster, Sandbox shared) {
        if (!pod.isPatch()) {
            patches(pod, cluster, shared);
            cuts(pod, shared);
        }
        for (Node annotation : pod.metadata().get("annotations").children()) {
            String name = annotation.name();
            if (name.equals("k8s.v1.cni.cncf.io/networks")) {
                shared.doubt(
                        KindSets.union(KindSets.EGRESS, Set.of(Kind.PEER_NETWORK)),
                        pod.at(annotation),
                        "It joins a further network, on which no NetworkPolicy holds.");
            } else if (name.startsWith("cdi.k8s.io/") || name.equals("io.kubernetes.cri-o.Devices")) {
                shared.doubt(
                        Set.of(Kind.HOST_DEVICE, Kind.GPU),
                        pod.at(annotation),
                        "An annotation asks the node's runtime for devices.");
            }
        }
    }

    static boolean isPatch(ClusterObject object) {
        return lacksSelector(object) || Pod.in(object).stream().anyMatch(Pod::isPatch);
    }

    private static boolean lacksSelector(ClusterObject object) {
        return NEED_SELECTOR.contains(object.kind())
                && object.node().get("apiVersion").textOr("").equals("apps/v1")
                && !object.node().get("spec").has("selector");
    }

    private static void patches(Pod pod, Cluster cluster, Sandbox shared) {
        if (lacksSelector(pod.owner())) {
            shared.doubt(
                    Set.of(Kind.values()),
                    shared.origin(),
                    "It has no selector, so it is a patch or is cut short.",
                    BUILD);
        } else if (cluster.isPatched(pod.owner())) {
            shared.doubt(
                    Set.of(Kind.values()),
                    shared.origin(),
                    "A patch among the files may take settings away from it.",
                    BUILD);
        }
        cluster.ofKind("Kustomization").stream()
                .flatMap(overlay -> Stream.of("patches", "patchesStrategicMerge", "patchesJson6902", "components")
                        .map(overlay.node()::get)
                        .filter(Node::isPresent)
                        .map(overlay::at))
                .findFirst()
                .ifPresent(patches -> shared.doubt(
                        Set.of(Kind.values()), patches, "A kustomization's patches are not applied here.", BUILD));
    }

    /** kubectl sorts its keys, so a list's kind follows its items, and an object's status its spec. */
    private static void cuts(Pod pod, Sandbox shared) {
        Node root = pod.owner().node();
        Node items = root.parent();
        if (items.name().equals("items")
                && !items.parent().has("kind")
                && items.items().getLast().line() == root.line()) {
            CutShort.note("The list has no kind after its items", shared, pod.at(root));
        } else if (pod.isLive() && root.at("metadata", "resourceVersion").isPresent() && !root.has("status")) {
            CutShort.note("The running pod has no status", shared, pod.at(root));
        } else {
            CutShort.check(pod.spec().descendants(), shared, pod.owner().file());
        }
    }
}
