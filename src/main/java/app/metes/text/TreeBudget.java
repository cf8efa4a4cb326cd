package app.metes.text;

import app.metes.model.BadInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the nodes of one file, and stops a parse that nests too deeply or grows too large. */
final class TreeBudget {
    private static final int SHARED_TEXTS = 20_000;
    private static final int FEW_VALUES = 500;
    private static final int LONGEST_SHARED = 64;

    private final Map<String, String> texts = new HashMap<>();

    private final String fileName;
    private final @Nullable TreeListener listener;
    private final List<Node> documents = new ArrayList<>();
    private int values;
    private long characters;

    TreeBudget(String fileName) {
        this(fileName, null);
    }

    TreeBudget(String fileName, @Nullable TreeListener listener) {
        this.fileName = fileName;
        this.listener = listener;
    }

    boolean drops(Node object, String field) {
        return listener != null && listener.drops(object, field);
    }

    /** Whether the listener takes this item out of its list. */
    boolean handsOver(Node item, int depth) {
        return depth <= 2 && listener != null && listener.takes(item);
    }

    void document(Node root) {
        if (listener == null) {
            documents.add(root);
        } else {
            listener.document(root);
            refund(0);
        }
    }

    /** Those that no listener took. */
    List<Node> documents() {
        return documents;
    }

    int spent() {
        return values;
    }

    /** What was parsed since {@link #spent} gave this is no longer held. */
    void refund(int spentBefore) {
        values = spentBefore;
        characters = 0;
    }

    void spendText(int length, int line) {
        characters += length;
        if (characters > Limits.DOCUMENT_BYTES) {
            throw fault(line, "one object is larger than " + Limits.describe(Limits.DOCUMENT_BYTES) + ", the limit.");
        }
    }

    Node node(Node.Shape shape, @Nullable Node parent, String name, int line, int depth) {
        spend(line, depth);
        return new Node(shape, parent, shared(name), line);
    }

    void spend(int line, int depth) {
        if (depth > Limits.NESTING) {
            throw fault(line, "values are nested more than " + Limits.NESTING + " deep, which is past the limit.");
        }
        if (++values > Limits.TREE_NODES) {
            throw fault(line, "the file holds more than " + Limits.TREE_NODES + " values, the limit. Split it.");
        }
    }

    /** A large file repeats a few names and values very many times, so one copy of each serves. */
    String shared(String text) {
        if ((listener == null && values < FEW_VALUES) || text.length() > LONGEST_SHARED) {
            return text;
        }
        if (texts.size() == SHARED_TEXTS) {
            // What recurs further down is not what came first.
            texts.clear();
        }
        String earlier = texts.putIfAbsent(text, text);
        return earlier == null ? text : earlier;
    }

    /** A sentence on what a web page or word processor left on or above a faulty line, or empty. */
    static String pastedCharacter(String text, int line) {
        String near = text.lines()
                .limit(Math.max(1, line))
                .skip(Math.max(0, line - 2))
                .collect(Collectors.joining());
        if (near.indexOf('\u00a0') >= 0) {
            return " A no-break space stands on this line or the one above. Type an ordinary space in its place.";
        }
        return near.contains("“") || near.contains("”") ? " Curly quotes are not quotes here. Type straight ones." : "";
    }

    BadInput fault(int line, String problem) {
        return BadInput.at(fileName, Math.max(1, line), problem);
    }
}
