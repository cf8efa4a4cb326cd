package app.metes.formats.config.kubernetes;

import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.text.Node;
import java.util.Locale;

/** One Kubernetes object, and the file that holds it. */
record ClusterObject(String kind, Node node, SourceFile file) {
    static final String DEFAULT = "default";

    String name() {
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

    Origin at(Node part) {
        return file.at(part);
    }
}
