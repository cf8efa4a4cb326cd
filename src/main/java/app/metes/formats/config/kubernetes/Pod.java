package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.Origin;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A pod, or the template for one, inside the object that owns it. */
record Pod(ClusterObject owner, Node metadata, Node spec) {
    private static final Set<String> WORKLOAD_KINDS = Set.of(
            "Deployment",
            "DaemonSet",
            "StatefulSet",
            "ReplicaSet",
            "ReplicationController",
            "Job",
            "CronJob",
            "DeploymentConfig",
            "PodTemplate",
            "Sandbox",
            "SandboxTemplate");

    /** Finds pods by their shape, so that custom resources that wrap one are read too. */
    static List<Pod> in(ClusterObject object) {
        Node root = object.node();
        if (object.kind().equals("Pod")) {
            return List.of(new Pod(object, root.get("metadata"), root.get("spec")));
        }
        if (object.kind().equals("CustomResourceDefinition") || object.kind().equals("LimitRange")) {
            return List.of();
        }
        List<Pod> pods = Stream.of(root.get("spec"), root.get("template"))
                .flatMap(part -> part.descendants().stream())
                .filter(node -> node.get("containers").items().stream().anyMatch(Pod::isContainer))
                .map(spec -> new Pod(object, spec.parent().get("metadata"), spec))
                .toList();
        if (!pods.isEmpty() || !WORKLOAD_KINDS.contains(object.kind())) {
            return pods;
        }
        Node template = Stream.of(
                        root.at("spec", "jobTemplate", "spec", "template"),
                        root.at("spec", "podTemplate"),
                        root.get("template"))
                .filter(Node::isPresent)
                .findFirst()
                .orElse(root.at("spec", "template"));
        return List.of(new Pod(object, template.get("metadata"), template.get("spec")));
    }

    /** {@code namespace/name}, or the name alone in the default namespace. A live pod takes its controller's name. */
    String workloadName() {
        String name = owner.name();
        for (Node controller : owner.node().at("metadata", "ownerReferences").items()) {
            if (controller.get("controller").isTrue()
                    && !controller.get("kind").textOr("").equals("Node")) {
                name = controller.get("name").textOr(name);
            }
        }
        String hash = "-" + metadata.at("labels", "pod-template-hash").textOr("");
        name = name.endsWith(hash) ? name.substring(0, name.length() - hash.length()) : name;
        return owner.namespace().equals(ClusterObject.DEFAULT) ? name : owner.namespace() + "/" + name;
    }

    List<Node> containers() {
        return Stream.of("containers", "initContainers", "ephemeralContainers")
                .flatMap(list -> spec.get(list).items().stream())
                .toList();
    }

    /** A patch names containers without giving their images, and says nothing of what it leaves alone. */
    boolean isPatch() {
        List<Node> containers = spec.get("containers").items();
        return containers.isEmpty() || containers.stream().anyMatch(container -> !container.has("image"));
    }

    /** Whether it was read from a cluster, whose admission has already added what it adds. */
    boolean isLive() {
        return owner.kind().equals("Pod") && metadata.get("uid").isPresent();
    }

    boolean runsOnWindows() {
        return spec.at("os", "name").textOr("").equals("windows")
                || spec.at("nodeSelector", "kubernetes.io/os").textOr("").equals("windows");
    }

    String serviceAccount() {
        String account =
                spec.get("serviceAccountName").textOr(spec.get("serviceAccount").textOr(""));
        return account.isEmpty() ? ClusterObject.DEFAULT : account;
    }

    Origin at(Node node) {
        return owner.at(node);
    }

    private static boolean isContainer(Node node) {
        return node.has("name") || node.has("image");
    }
}
