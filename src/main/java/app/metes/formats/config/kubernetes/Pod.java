package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.Origin;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A pod, or the template for one, inside the object that owns it.
 *
 * @param spec a pod's spec or, in other kinds, the object that holds the containers
 * @param replicas what is kept of the running pods that are like this one
 */
record Pod(ClusterObject owner, Node spec, List<Node> containers, List<Node> replicas) {
    static final List<String> LISTS = List.of("containers", "initContainers", "ephemeralContainers");

    /** A CronJob names each Job for the minute of its run, counted from 1970. */
    private static final Pattern MINUTE_OF_A_RUN = Pattern.compile("-(?:2[5-9]|3\\d)\\d{6}$");

    static Pod written(ClusterObject owner, Node spec) {
        return new Pod(
                owner,
                spec,
                LISTS.stream()
                        .flatMap(list -> spec.get(list).itemsOrSelf().stream())
                        .filter(Node::isObject)
                        .toList(),
                List.of());
    }

    Pod with(List<Node> folded) {
        return new Pod(owner, spec, containers, folded);
    }

    /** Its own object, and each of its replicas. */
    Stream<Node> instances() {
        return Stream.concat(Stream.of(owner.node()), replicas.stream());
    }

    /** The node of each instance, or an empty name where it has none. */
    Set<String> nodes() {
        return Stream.concat(Stream.of(setting("nodeName")), replicas.stream().map(one -> one.at("spec", "nodeName")))
                .map(name -> name.textOr(""))
                .collect(Collectors.toSet());
    }

    /** On the host's network, its address is the node's, and no sign of the pod. */
    Stream<Node> addressesIn(Node instance) {
        Node status = instance.get("status");
        return Stream.concat(
                        Stream.of(status.get("podIP")),
                        status.get("podIPs").items().stream().map(one -> one.get("ip")))
                .filter(address ->
                        !address.textOr("").isEmpty() && !setting("hostNetwork").isTrue());
    }

    /** Whether its owner's controller starts it as it is written. */
    boolean isPlain() {
        return PodFinder.PLAIN_KINDS.contains(owner.kind());
    }

    Node metadata() {
        return isPlain() || spec.name().equals("spec") ? spec.parent().get("metadata") : spec.get("metadata");
    }

    /** In other kinds, a pod's settings may stand at any level above its containers. The nearest comes first. */
    List<Node> settings(String name) {
        return Stream.iterate(spec, level -> level == spec || (!isPlain() && level.line() > 0), Node::parent)
                .flatMap(level -> isPlain() ? Stream.of(level) : Stream.of(level, level.get("podTemplate")))
                .map(level -> level.get(name))
                .filter(Node::isPresent)
                .toList();
    }

    Node setting(String name) {
        return settings(name).stream().findFirst().orElseGet(() -> spec.get(name));
    }

    PodLabels labels() {
        return PodLabels.of(metadata().get("labels"), isLive() ? _ -> false : PodLabels.ADDED_LATER);
    }

    /** {@code namespace/name}, or the name alone in the default namespace. A live pod takes its controller's name. */
    String workloadName() {
        return workloadName(owner.node(), owner.namespace(), owner.name(), metadata());
    }

    static String workloadName(Node object, String namespace, String written, Node metadata) {
        String name = written;
        for (Node controller : object.at("metadata", "ownerReferences").items()) {
            if (controller.get("controller").isTrue()
                    && !controller.get("kind").textOr("").equals("Node")) {
                name = controller.get("name").textOr(name);
                name = controller.get("kind").textOr("").equals("Job")
                        ? MINUTE_OF_A_RUN.matcher(name).replaceFirst("")
                        : name;
            }
        }
        String hash = "-" + metadata.at("labels", "pod-template-hash").textOr("");
        name = name.endsWith(hash) ? name.substring(0, name.length() - hash.length()) : name;
        return namespace.equals(ClusterObject.DEFAULT) ? name : namespace + "/" + name;
    }

    /** A patch names containers without giving their images, and says nothing of what it leaves alone. */
    boolean isPatch() {
        List<Node> main = isPlain() ? spec.get("containers").items() : containers;
        boolean parsedFromText = !isPlain() && spec.pointer().isEmpty() && !spec.has("kind");
        return parsedFromText
                || main.isEmpty()
                || (isPlain()
                        ? main.stream().anyMatch(one -> !one.has("image"))
                        : main.stream().noneMatch(one -> one.has("image")));
    }

    /** Whether it was read from a cluster, whose admission has already added what it adds. */
    boolean isLive() {
        return owner.kind().equals("Pod") && metadata().get("uid").isPresent();
    }

    boolean runsOnWindows() {
        return setting("os").get("name").textOr("").equals("windows")
                || setting("nodeSelector").get("kubernetes.io/os").textOr("").equals("windows");
    }

    String serviceAccount() {
        String account =
                setting("serviceAccountName").textOr(setting("serviceAccount").textOr(""));
        return account.isEmpty() ? ClusterObject.DEFAULT : account;
    }

    Origin at(Node node) {
        return owner.at(node);
    }
}
