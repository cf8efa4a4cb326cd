package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.model.Remedy;
import app.metes.text.Limits;
import app.metes.text.Node;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The one pass over Kubernetes files. Pods go to the census, what surrounds them goes to the cluster, and the rest is dropped. */
final class ClusterFiles {
    private static final int MOST_VALUES = 2_000_000;
    private static final String LIMIT =
            "policies, roles, Secrets and other objects around the pods hold more than 2,000,000 values or "
                    + Limits.describe(Limits.DOCUMENT_BYTES) + " of text, which is the limit.";

    private static final Set<String> NEVER_READ = KnownKeys.words("""
        Event Endpoints EndpointSlice Lease ControllerRevision CustomResourceDefinition HorizontalPodAutoscaler
        PodDisruptionBudget""");

    /** How much some objects take to hold. */
    private static final class Weight {
        private long values;
        private long characters;

        void add(List<Node> parts) {
            values += parts.size();
            parts.forEach(
                    part -> characters += part.textOr("").length() + part.name().length());
        }

        boolean isPastLimit() {
            return values > MOST_VALUES || characters > Limits.DOCUMENT_BYTES;
        }
    }

    private final Cluster cluster = new Cluster();
    private final ClusterSecrets secrets = new ClusterSecrets();
    private final Census census;
    private final Weight together = new Weight();
    private int objects;

    ClusterFiles(List<SourceFile> files, Site site) {
        census = new Census(site.picked());
        for (SourceFile file : files) {
            Weight own = new Weight();
            objects = 0;
            ObjectStream.read(file, object -> add(object, own)).ifPresent(cluster::addCut);
            if (!census.hasPodsIn(file)) {
                file.reading().records(objects);
            }
        }
        secrets.addThoseIn(cluster);
        if (together.isPastLimit()) {
            census.keepNone();
            site.doubt(
                    KindSets.EVERYTHING,
                    files.getLast().atLine(0),
                    "In this revision's files together, the " + LIMIT,
                    "No pod is read until you remove some files.");
        }
    }

    Cluster cluster() {
        return cluster;
    }

    Census census() {
        return census;
    }

    private void add(ClusterObject object, Weight own) {
        objects += object.kind().equals(InspectChart.KIND) ? 0 : 1;
        List<Pod> pods = PodFinder.in(object);
        pods.forEach(secrets::add);
        if (isDead(object)) {
            return;
        }
        pods.forEach(census::add);
        if (pods.stream().anyMatch(PodGaps::isPatch)) {
            cluster.addPatch(object);
        }
        if (surroundsPods(object)) {
            List<Node> parts = object.node().descendants();
            own.add(parts);
            together.add(parts);
            if (own.isPastLimit()) {
                throw object.file()
                        .document()
                        .fault(
                                object.node().line(),
                                "by this line, the " + LIMIT + " Collect fewer kinds or namespaces.")
                        .with(Remedy.KEEP_UNREAD);
            }
            secrets.add(object);
            if (!together.isPastLimit()) {
                cluster.add(object);
            }
        }
    }

    /** A controller keeps its old templates, with no pods, for a rollback. One that is still stopping its pods is not dead. */
    private static boolean isDead(ClusterObject object) {
        Node root = object.node();
        return (object.kind().equals("ReplicaSet") || object.kind().equals("ReplicationController"))
                && isZero(root.at("spec", "replicas"))
                && isZero(root.at("status", "replicas"))
                && !NodeSettings.isPositive(root.at("status", "terminatingReplicas"))
                && root.at("metadata", "ownerReferences").items().stream()
                        .anyMatch(owner -> owner.get("controller").isTrue());
    }

    private static boolean isZero(Node number) {
        return Objects.equals(number.integer(), 0L);
    }

    private static boolean surroundsPods(ClusterObject object) {
        return object.kind().equals("Service")
                ? PodReader.publishes(object)
                : !PodFinder.PLAIN_KINDS.contains(object.kind()) && !NEVER_READ.contains(object.kind());
    }
}
