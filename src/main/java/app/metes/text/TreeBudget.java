package app.metes.text;

import app.metes.model.BadInput;
import org.jspecify.annotations.Nullable;

/** Makes the nodes of one file, and stops a parse that nests too deeply or grows too large. */
final class TreeBudget {
    private final String fileName;
    private int values;

    TreeBudget(String fileName) {
        this.fileName = fileName;
    }

    Node node(Node.Shape shape, @Nullable Node parent, String name, int line, int depth) {
        spend(line, depth);
        return new Node(shape, parent, name, line);
    }

    void spend(int line, int depth) {
        if (depth > Limits.NESTING) {
            throw fault(line, "values are nested more than " + Limits.NESTING + " deep, which is past the limit.");
        }
        if (++values > Limits.TREE_NODES) {
            throw fault(line, "the file holds more than " + Limits.TREE_NODES + " values, the limit. Split it.");
        }
    }

    BadInput fault(int line, String problem) {
        return BadInput.at(fileName, Math.max(1, line), problem);
    }
}
