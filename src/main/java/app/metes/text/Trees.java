package app.metes.text;

import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Parses JSON, YAML and TOML into {@link Node}s. A fault is a {@link BadInput} that gives the line and quotes no value. */
public final class Trees {
    private Trees() {}

    /** Each of the values written one after another. Comments and trailing commas are allowed. */
    public static List<Node> json(String text, String fileName) {
        return json(text, fileName, 1);
    }

    /** The same, for text that begins on this line of its file. */
    public static List<Node> json(String text, String fileName, int firstLine) {
        return json(text, fileName, firstLine, Set.of());
    }

    /** The same, keeping only these fields of each top-level object; all of them where none is named. */
    public static List<Node> json(String text, String fileName, int firstLine, Set<String> wanted) {
        return JsonTree.parse(text, new TreeBudget(fileName), firstLine, wanted);
    }

    /** Each document that is not empty, with aliases and {@code <<} resolved. */
    public static List<Node> yaml(String text, String fileName) {
        return YamlTree.parse(List.of(text).iterator(), new TreeBudget(fileName));
    }

    /** As {@link #json}, holding no more than the listener keeps. */
    public static void json(Iterator<String> pieces, String fileName, TreeListener listener) {
        JsonTree.parse(pieces, new TreeBudget(fileName, listener));
    }

    /** As {@link #yaml}, holding no more than the listener keeps. Each piece ends with a line. */
    public static void yaml(Iterator<String> pieces, String fileName, TreeListener listener) {
        YamlTree.parse(pieces, new TreeBudget(fileName, listener));
    }

    /** JSON where the text begins with a bracket or a JSON comment, and otherwise YAML. */
    public static List<Node> jsonOrYaml(String text, String fileName) {
        String start = text.stripLeading();
        if (Stream.of("{", "[", "//", "/*").noneMatch(start::startsWith)) {
            return yaml(text, fileName);
        }
        return json(text, fileName);
    }

    public static Node toml(String text, String fileName) {
        return TomlTree.parse(text, new TreeBudget(fileName));
    }
}
