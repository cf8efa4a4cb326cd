package app.metes.formats.config.kubernetes;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Sample;
import app.metes.model.fact.Place;
import app.metes.model.fact.Trait;
import app.metes.model.fact.Version;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Kubernetes objects as YAML or JSON: one, several documents, or a list. */
public final class KubernetesFormat extends ConfigurationFormat {
    public static final String NAME = "kubernetes";

    private static final Pattern FLOW_STYLE = Pattern.compile("^\\{\\s*+(apiVersion|kind): ");
    private static final Set<String> WITHOUT_METADATA = Set.of("Pod", "List", "Deployment", "Kustomization");

    public KubernetesFormat() {
        super(FormatDescriptor.of(NAME, "Kubernetes objects")
                .about(
                        "`kubectl get … -o yaml` or `-o json`, manifests, or `kubectl get --raw "
                                + "/api/v1/nodes/NODE/proxy/configz`",
                        "Each workload's interfaces and traits, and the nodes' versions. Also Cilium's and "
                                + "Calico's policies, Argo's and Tekton's objects, and two charts' values.")
                .checkedAgainst("Kubernetes 1.34, Cilium 1.20.0-pre.4, Calico 3.30.0 and Inspect's chart 0.14")
                .onlyIf(sample ->
                        sample.values("apiVersion").stream().noneMatch(version -> version.startsWith("audit.k8s.io")))
                .by(sample -> sample.has("apiVersion")
                        && (sample.hasAny("metadata", "items", "spec")
                                || sample.values("kind").stream().anyMatch(WITHOUT_METADATA::contains)))
                .by(sample -> sample.has("kind") && sample.has("metadata") && sample.hasKey("containers"))
                .byPath("kubeletconfig")
                .by(KubernetesFormat::readsValues)
                .by(sample -> sample.values("kind").contains(NodeSettings.KIND))
                .byLine(FLOW_STYLE));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        ClusterFiles read = new ClusterFiles(files, site);
        Cluster cluster = read.cluster();
        Census census = read.census();
        Rights rights = new Rights(cluster);
        NetworkPolicies policies = new NetworkPolicies(cluster, census.residents());
        NodeSettings node = NodeSettings.of(cluster, census.isOnOneNode(), site);
        cluster.ofKind(InspectChart.KIND)
                .forEach(values -> new InspectChart(values, cluster, node).describe(policies, site));
        Map<SourceFile, Map<String, List<Sandbox>>> workloads = new LinkedHashMap<>();
        for (Pod pod : census.pods()) {
            workloads
                    .computeIfAbsent(pod.owner().file(), _ -> new LinkedHashMap<>())
                    .computeIfAbsent(pod.workloadName(), _ -> new ArrayList<>())
                    .addAll(new PodReader(pod, cluster).read(rights, policies, node));
        }
        workloads.values().forEach(named -> named.forEach(site::add));
        census.setAside().forEach(one -> site.setAside(one.workload(), one.file()));
        // A logged connection may lead to a neighbour that is not assessed.
        census.otherAddresses()
                .forEach(address -> address.owner()
                        .file()
                        .reading()
                        .add(new Trait(
                                address.owner().workload(),
                                Trait.Name.ADDRESS,
                                address.value(),
                                Place.atLine(address.line()))));
        if (!site.hasWorkloads()) {
            policies.reportAlone(site);
        }
        cluster.ofKind("Node").forEach(KubernetesFormat::versions);
    }

    /** Whether these are the values of a Helm chart that Metes knows. */
    public static boolean readsValues(Sample sample) {
        return !Cluster.chartOf(sample).isEmpty();
    }

    /** The name by which a running pod is assessed: its controller's, which outlasts a restart. */
    public static String workloadOf(Node pod) {
        Node metadata = pod.get("metadata");
        return Pod.workloadName(
                pod,
                metadata.get("namespace").textOr(ClusterObject.DEFAULT),
                metadata.get("name").textOr(""),
                metadata);
    }

    private static void versions(ClusterObject node) {
        Node info = node.node().at("status", "nodeInfo");
        boolean windows = info.get("operatingSystem").textOr("").equals("windows");
        version(node, "kubernetes", info.get("kubeletVersion").textOr(""), info.get("kubeletVersion"));
        version(node, windows ? "windows" : "kernel", info.get("kernelVersion").textOr(""), info.get("kernelVersion"));
        Node runtime = info.get("containerRuntimeVersion");
        String[] parts = runtime.textOr("").split("://", 2);
        if (parts.length == 2) {
            // The kubelet drops the zero from Docker's year-and-month releases.
            String release =
                    parts[0].equals("docker") ? parts[1].replaceFirst("^(1[789])\\.(\\d)\\.", "$1.0$2.") : parts[1];
            version(node, parts[0], release, runtime);
        }
    }

    private static void version(ClusterObject node, String component, String version, Node field) {
        if (!version.isEmpty()) {
            node.file().reading().add(new Version(component, version.replaceFirst("^v", ""), field.place()));
        }
    }
}
