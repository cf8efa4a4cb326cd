package app.metes.formats.config.kubernetes;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.model.Digests;
import app.metes.text.Node;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Tells which running pods are alike. Every field counts, known or not, but for the few that are named here, so a pod that differs in any
 * other way is read by itself.
 */
final class Replicas {
    /** What {@link PodReader} and {@link ContainerReader} read of each replica, and the fields that lead to it. */
    private static final Set<String> OWN = KnownKeys.words("""
        metadata name creationTimestamp spec nodeName status hostIP podIP podIPs ip containerStatuses initContainerStatuses
        ephemeralContainerStatuses containerID imageID""");

    /** The values of these are either a replica's own, or are never read. That they are there still counts. */
    private static final Set<String> ANY_VALUE = KnownKeys.words("""
        /metadata/name /metadata/generateName /metadata/uid /metadata/resourceVersion /metadata/creationTimestamp
        /metadata/generation /metadata/selfLink /spec/nodeName /spec/affinity /status
        /metadata/annotations/cni.projectcalico.org/containerID /metadata/annotations/cni.projectcalico.org/podIP
        /metadata/annotations/cni.projectcalico.org/podIPs /metadata/annotations/k8s.ovn.org/pod-networks
        /metadata/annotations/k8s.v1.cni.cncf.io/network-status""");

    private static final int DEEPEST_PATH = 3;

    /** Admission gives each pod's token volume a name of its own. */
    private static final Pattern TOKEN_VOLUME = Pattern.compile("kube-api-access-[a-z0-9]{5}");

    private final StringBuilder written = new StringBuilder();
    private final String tokenVolume;

    private Replicas(Pod pod) {
        tokenVolume = pod.spec().get("volumes").items().stream()
                .map(volume -> volume.get("name").textOr(""))
                .filter(TOKEN_VOLUME.asMatchPredicate())
                .findFirst()
                .orElse("");
    }

    /** The same for two running pods only where all that is read of them, but for what is {@link #own}, is the same. */
    static String likeness(Pod pod) {
        Replicas replicas = new Replicas(pod);
        replicas.write(pod.owner().node(), "", 0);
        return Digests.hex(replicas.written.toString().getBytes(UTF_8));
    }

    /** All that is kept of a pod that is like an earlier one: its name, node, addresses, containers and images. */
    static Node own(Pod pod) {
        return pod.owner().node().keeping(OWN);
    }

    private void write(Node node, String path, int depth) {
        written.append(node.shape().ordinal());
        String text = node.textOr("");
        if (ANY_VALUE.contains(path)) {
            written.append('*');
        } else if (!tokenVolume.isEmpty() && text.equals(tokenVolume) && namesVolume(node)) {
            written.append('T');
        } else {
            append(text);
            for (Node child : node.children()) {
                append(child.name());
                // A name with a slash could spell another field's path.
                boolean named =
                        depth < DEEPEST_PATH && (depth == 2 || child.name().indexOf('/') < 0);
                write(child, named ? path + "/" + child.name() : "?", depth + 1);
            }
        }
        written.append(';');
    }

    private void append(String text) {
        written.append('"').append(text.length()).append(':').append(text);
    }

    private static boolean namesVolume(Node node) {
        String list = node.parent().parent().name();
        return node.name().equals("name") && (list.equals("volumes") || list.equals("volumeMounts"));
    }
}
