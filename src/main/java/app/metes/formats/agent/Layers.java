package app.metes.formats.agent;

import app.metes.text.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One setting as several files give it, the file with the highest precedence first. */
record Layers(List<Node> nodes) {
    static Layers of(Node only) {
        return new Layers(List.of(only));
    }

    Layers at(String... path) {
        return new Layers(nodes.stream().map(node -> node.at(path)).toList());
    }

    /** This setting, and after it the one that it overrides. */
    Layers over(Layers lower) {
        return new Layers(Stream.concat(nodes.stream(), lower.nodes.stream()).toList());
    }

    /** The value that wins. It is missing where no file gives one. */
    Node top(String... path) {
        return at(path).all().stream()
                .findFirst()
                .orElseGet(() -> nodes.getFirst().at(path));
    }

    /** Every file's value, for lists that add up. */
    List<Node> all() {
        return nodes.stream().filter(Node::isPresent).toList();
    }

    List<String> texts() {
        return nodes.stream().flatMap(node -> node.texts().stream()).toList();
    }

    /** The value that wins for each field of a table. */
    List<Node> fields() {
        Map<String, Node> fields = new LinkedHashMap<>();
        nodes.forEach(node -> node.fields().forEach(fields::putIfAbsent));
        return List.copyOf(fields.values());
    }
}
