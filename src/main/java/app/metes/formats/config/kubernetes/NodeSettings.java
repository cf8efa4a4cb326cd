package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.text.Node;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a node sets for its pods. A kubelet counts for running pods only, and only where they are all on one node. */
record NodeSettings(List<ClusterObject> kubelets, boolean single, Map<String, List<Sandbox>> handlers) {
    static final String KIND = "KubeletConfiguration";

    static NodeSettings of(Cluster cluster, boolean single, Site site) {
        return new NodeSettings(single ? cluster.ofKind(KIND) : List.of(), single, site.handlers());
    }

    /** Where every kubelet among the files agrees. */
    Optional<Origin> all(Pod pod, String setting, Predicate<Node> holds) {
        return pod.isLive()
                        && kubelets.stream()
                                .allMatch(kubelet -> holds.test(kubelet.node().get(setting)))
                ? kubelets.stream()
                        .findFirst()
                        .map(kubelet -> kubelet.at(kubelet.node().get(setting)))
                : Optional.empty();
    }

    void kubeletAccess(Pod pod, Sandbox shared) {
        for (ClusterObject kubelet : pod.isLive() ? kubelets : List.<ClusterObject>of()) {
            Stream.of(kubelet.node().get("readOnlyPort"), kubelet.node().at("authentication", "anonymous", "enabled"))
                    .filter(setting -> setting.isTrue() || isPositive(setting))
                    .findFirst()
                    .ifPresent(setting -> shared.flag(Flag.KUBELET)
                            .state(
                                    true,
                                    kubelet.at(setting),
                                    "The node's kubelet accepts requests that carry no credentials."));
        }
    }

    static boolean isPositive(Node number) {
        return Objects.requireNonNullElse(number.integer(), 0L) > 0;
    }
}
