package app.metes.text;

import app.metes.model.BadInput;
import org.jspecify.annotations.Nullable;

/** Makes the nodes of one file, and stops a parse that nests too deeply or grows too large. */
final class TreeBudget {
    static final int DEPTH = 200;
    static final int VALUES = 3_000_000;

    private final String fileName;
    private int values;

    TreeBudget(String fileName) {
        this.fileName = fileName;
    }

    Node node(Node.Shape shape, @Nullable Node parent, String name, int line, int depth) {
        if (depth > DEPTH) {
            throw fault(line, "values are nested more than " + DEPTH + " deep, which is past the limit.");
        }
        if (++values > VALUES) {
            throw fault(line, "the file holds more than 3 million values, which is past the limit. Split it.");
        }
        return new Node(shape, parent, name, line);
    }

    BadInput fault(int line, String problem) {
        return BadInput.at(fileName, Math.max(1, line), problem);
    }
}
