package app.metes.formats.config.compose;

import app.metes.formats.config.sandbox.SourceFile;
import app.metes.text.Node;
import java.util.ArrayList;
import java.util.List;

/**
 * One service as one file writes it.
 *
 * @param replaces whether the file uses {@code !reset} or {@code !override}
 */
record ComposeService(Node node, SourceFile file, boolean replaces) {
    private static final int LONGEST_CHAIN = 16;

    Node root() {
        return node.parent().parent();
    }

    boolean isOverride() {
        return file.document().sample().name().contains("override")
                || lineage().stream().noneMatch(layer -> layer.node.has("image") || layer.node.has("build"));
    }

    /** The services of this file that it extends, the furthest first, and then itself. */
    List<ComposeService> lineage() {
        List<ComposeService> lineage = new ArrayList<>(List.of(this));
        for (Node base = extended();
                base.isObject() && lineage.size() < LONGEST_CHAIN;
                base = lineage.getFirst().extended()) {
            lineage.addFirst(new ComposeService(base, file, replaces));
        }
        return lineage;
    }

    private Node extended() {
        Node reference = node.get("extends");
        return !reference.isPresent() || reference.has("file")
                ? Node.MISSING
                : node.parent().get(reference.textOr(reference.get("service").textOr("")));
    }
}
