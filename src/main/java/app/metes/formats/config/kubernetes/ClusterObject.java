package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.text.Node;
import java.util.Locale;
import java.util.stream.Stream;

/** One Kubernetes object, and the file that holds it. */
record ClusterObject(String kind, Node node, SourceFile file) {
    static final String DEFAULT = "default";

    String name() {
        if (kind.equals(RunnerChart.KIND) || kind.equals(InspectChart.KIND)) {
            return file.nameOr(node.get("runnerScaleSetName").textOr(""));
        }
        Node metadata = node.get("metadata");
        return metadata.get("name").textOr(metadata.get("generateName").textOr(kind.toLowerCase(Locale.ROOT)));
    }

    String namespace() {
        return node.at("metadata", "namespace").textOr(DEFAULT);
    }

    /** A manifest without one goes to whichever namespace it is applied in. */
    boolean statesNamespace() {
        return node.at("metadata", "namespace").isPresent();
    }

    /** The part of its apiVersion before the slash; empty for the core group. */
    String group() {
        String version = node.get("apiVersion").textOr("");
        return version.substring(0, Math.max(0, version.indexOf('/')));
    }

    /** Whether the two are in one namespace. One that states none may be applied in any. */
    PodLabels.Fit reaches(ClusterObject other) {
        if (namespace().equals(other.namespace())) {
            return PodLabels.Fit.YES;
        }
        boolean placed = Stream.of(this, other)
                .allMatch(
                        one -> one.statesNamespace() && !PodFields.isPlaceholder(one.node.at("metadata", "namespace")));
        return placed ? PodLabels.Fit.NO : PodLabels.Fit.MAYBE;
    }

    Origin at(Node part) {
        return file.at(part);
    }
}
