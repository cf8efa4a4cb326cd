package app.metes.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Writes objects as kubectl does: with sorted keys, and so with a list's kind below its items. */
public enum ClusterDump {
    JSON("{\n    \"apiVersion\": \"v1\",\n    \"items\": [\n", ",\n", "\n    ],\n    \"kind\": \"List\"\n}\n"),
    YAML("apiVersion: v1\nitems:\n", "", "kind: List\nmetadata:\n  resourceVersion: \"\"\n"),
    DOCUMENTS("", "---\n", "");

    private static final Pattern PLAIN = Pattern.compile("(?!True$)(?:[A-Za-z/.]|--)[\\w./:@={}\"-]*+(?<!:)");

    private final String head;
    private final String between;
    private final String foot;

    ClusterDump(String head, String between, String foot) {
        this.head = head;
        this.between = between;
        this.foot = foot;
    }

    /** @param objects gives each object to the consumer that it is handed */
    public void write(PrintWriter out, Consumer<Consumer<ObjectNode>> objects) {
        out.print(head);
        StringBuilder text = new StringBuilder();
        objects.accept(object -> {
            switch (this) {
                case JSON -> json(object, " ".repeat(8), text.append(" ".repeat(8)));
                case YAML -> yaml(object, "- ", "  ", text);
                case DOCUMENTS -> yaml(object, "", "", text);
            }
            out.append(text);
            text.setLength(0);
            text.append(between);
        });
        out.print(foot);
        out.flush();
    }

    private static void json(JsonNode value, String indent, StringBuilder text) {
        if (value.isEmpty()) {
            text.append(value.isContainerNode() ? value.isArray() ? "[]" : "{}" : scalar(value));
            return;
        }
        String inner = indent + "    ";
        text.append(value.isArray() ? '[' : '{');
        for (Map.Entry<String, JsonNode> field : sorted(value)) {
            json(
                    field.getValue(),
                    inner,
                    text.append('\n')
                            .append(inner)
                            .append(quoted(field.getKey()))
                            .append(": "));
            text.append(',');
        }
        for (int i = 0; value.isArray() && i < value.size(); i++) {
            json(value.get(i), inner, text.append('\n').append(inner));
            text.append(',');
        }
        text.setLength(text.length() - 1);
        text.append('\n').append(indent).append(value.isArray() ? ']' : '}');
    }

    /** @param first what stands before the first field, in place of the indent */
    private static void yaml(JsonNode object, String first, String indent, StringBuilder text) {
        String before = first;
        for (Map.Entry<String, JsonNode> field : sorted(object)) {
            JsonNode value = field.getValue();
            text.append(before).append(field.getKey()).append(':');
            before = indent;
            if (value.asText().endsWith("\n")) {
                text.append(" |\n  ").append(indent).append(value.asText());
            } else if (value.isEmpty()) {
                text.append(' ').append(inYaml(value)).append('\n');
            } else if (value.isObject()) {
                yaml(value, indent + "  ", indent + "  ", text.append('\n'));
            } else {
                text.append('\n');
                for (JsonNode item : value) {
                    if (item.isEmpty()) {
                        text.append(indent).append("- ").append(inYaml(item)).append('\n');
                    } else {
                        yaml(item, indent + "- ", indent + "  ", text);
                    }
                }
            }
        }
    }

    private static String inYaml(JsonNode value) {
        if (value.isContainerNode()) {
            return value.isArray() ? "[]" : "{}";
        }
        return value.isTextual() && PLAIN.matcher(value.asText()).matches() ? value.asText() : scalar(value);
    }

    private static String scalar(JsonNode value) {
        return value.isTextual() ? quoted(value.asText()) : value.asText();
    }

    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }

    private static Iterable<Map.Entry<String, JsonNode>> sorted(JsonNode object) {
        return object.propertyStream().sorted(Map.Entry.comparingByKey()).toList();
    }
}
