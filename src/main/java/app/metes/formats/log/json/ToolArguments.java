package app.metes.formats.log.json;

import app.metes.text.Node;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A tool call's arguments as text of a bounded length. */
final class ToolArguments {
    private static final int LONGEST = 4000;

    private ToolArguments() {}

    static String values(Node value) {
        return joined(value, node -> node.textOr(""));
    }

    /** Such as {@code path: /workspace/a.txt}. */
    static String named(Node arguments) {
        return joined(arguments, node -> node.name() + ": " + node.textOr(""));
    }

    private static String joined(Node root, Function<Node, String> shown) {
        String text = root.isScalar()
                ? root.textOr("")
                : root.descendants().stream()
                        .filter(Node::isScalar)
                        .limit(LONGEST)
                        .map(shown)
                        .collect(Collectors.joining(" "));
        return text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text;
    }
}
