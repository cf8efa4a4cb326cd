package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.model.BadInput;
import app.metes.text.Node;
import app.metes.text.Trees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds pods by their shape, so that they are read in kinds of object that Metes has never met. */
final class PodFinder {
    /** Their controllers start the pod as it is written. */
    static final Set<String> PLAIN_KINDS = KnownKeys.words("""
        Pod Deployment DaemonSet StatefulSet ReplicaSet ReplicationController Job CronJob DeploymentConfig PodTemplate
        Sandbox SandboxTemplate""");

    /** These start pods even where they only refer to them. */
    private static final Set<String> BY_REFERENCE = KnownKeys.words("""
        Workflow CronWorkflow TaskRun PipelineRun HelmRelease HelmChart Application ApplicationSet Rollout VirtualMachine
        VirtualMachineInstance""");

    private static final Set<String> NOT_WORKLOADS = KnownKeys.words(
            "CustomResourceDefinition LimitRange ConfigMap Secret Kustomization ControllerRevision SecurityContextConstraints");
    private static final Pattern ADMISSION =
            Pattern.compile(".*(kyverno\\.io|gatekeeper\\.sh|kubewarden\\.io)|admissionregistration.k8s.io");
    private static final Set<String> POD_SIGNS = KnownKeys.words("hostPID hostIPC hostNetwork serviceAccountName");

    private PodFinder() {}

    static boolean isAdmissionRule(ClusterObject object) {
        return ADMISSION.matcher(object.group()).matches();
    }

    static List<Pod> in(ClusterObject object) {
        Node root = object.node();
        if (object.kind().equals("Pod")) {
            return List.of(Pod.written(object, root.get("spec")));
        }
        if (object.kind().equals(RunnerChart.KIND)) {
            return List.of(Pod.written(object, root.at("template", "spec")));
        }
        if (NOT_WORKLOADS.contains(object.kind())
                || object.kind().equals(InspectChart.KIND)
                || isAdmissionRule(object)
                || object.kind().endsWith("NetworkPolicy")) {
            return List.of();
        }
        boolean plain = PLAIN_KINDS.contains(object.kind());
        List<Node> body = root.children().stream()
                .filter(part -> !part.name().equals("metadata") && !part.name().equals("status"))
                .flatMap(part -> part.descendants().stream())
                .toList();
        List<Pod> pods = new ArrayList<>(body.stream()
                .filter(PodFinder::isPodSpec)
                .map(spec -> Pod.written(object, spec))
                .toList());
        if (!plain && object.group().contains(".") && !object.group().endsWith(".k8s.io")) {
            pods.addAll(loose(object, body));
        }
        if (pods.isEmpty() && (plain || BY_REFERENCE.contains(object.kind()))) {
            Node template = Stream.of(
                            root.at("spec", "jobTemplate", "spec", "template"),
                            root.at("spec", "podTemplate"),
                            root.get("template"))
                    .filter(Node::isPresent)
                    .findFirst()
                    .orElse(root.at("spec", "template"));
            pods.add(Pod.written(object, template.get("spec")));
        }
        return pods;
    }

    private static boolean isPodSpec(Node node) {
        return node.has("containers")
                && node.get("containers").items().stream()
                        .anyMatch(container -> container.has("name") || container.has("image"));
    }

    /** Containers outside a pod's usual lists, such as Argo's sidecars and Tekton's steps, and patches kept as text. */
    private static List<Pod> loose(ClusterObject object, List<Node> body) {
        Map<Node, List<Node>> byHolder = new LinkedHashMap<>();
        List<Pod> pods = new ArrayList<>();
        for (Node node : body) {
            Node holder = node.parent().isArray() ? node.parent().parent() : node.parent();
            if (isContainer(node)
                    && !(isPodSpec(holder) && Pod.LISTS.contains(node.parent().name()))) {
                byHolder.computeIfAbsent(holder, _ -> new ArrayList<>()).add(node);
            } else if (node.name().equals("podSpecPatch") && node.isScalar()) {
                pods.add(Pod.written(object, patch(node, object)));
            }
        }
        byHolder.forEach((holder, containers) -> pods.add(new Pod(object, holder, containers, List.of())));
        if (pods.isEmpty() && body.stream().noneMatch(PodFinder::isPodSpec)) {
            body.stream()
                    .filter(node -> POD_SIGNS.stream().anyMatch(node::has)
                            || node.get("volumes").items().stream().anyMatch(volume -> volume.has("hostPath")))
                    .filter(_ -> BY_REFERENCE.contains(object.kind())
                            || body.stream().anyMatch(node -> node.name().startsWith("host")))
                    .findFirst()
                    .ifPresent(spec -> pods.add(Pod.written(object, spec)));
        }
        return pods;
    }

    private static boolean isContainer(Node node) {
        Node context = node.get("securityContext");
        return node.get("image").isScalar()
                || node.has("volumeMounts")
                || context.has("privileged")
                || context.has("capabilities");
    }

    /** Its lines are counted from where it stands in the file. One that cannot be parsed is an empty patch. */
    private static Node patch(Node text, ClusterObject object) {
        try {
            String name = object.file().document().name();
            String written = text.textOr("");
            List<Node> parsed = written.stripLeading().startsWith("{")
                    ? Trees.json(written, name, text.line())
                    : Trees.yaml("\n".repeat(text.line()) + written, name);
            return parsed.isEmpty() ? text.get("spec") : parsed.getFirst();
        } catch (BadInput _) {
            return text.get("spec");
        }
    }
}
