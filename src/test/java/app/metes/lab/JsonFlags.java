package app.metes.lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Flags for a runtime that takes a document. {@code POINTER=JSON} sets a value or, where the pointer ends with {@code /-}, adds to a list. */
final class JsonFlags {
    private static final ObjectMapper JSON = new ObjectMapper();

    private JsonFlags() {}

    static JsonNode applied(String base, List<String> flags) {
        JsonNode document = parse(base);
        flags.forEach(flag -> set(document, flag.split("=", 2)[0], parse(flag.split("=", 2)[1])));
        return document;
    }

    private static void set(JsonNode document, String pointer, JsonNode value) {
        String parent = pointer.substring(0, pointer.lastIndexOf('/'));
        String key = pointer.substring(parent.length() + 1);
        if (key.equals("-")) {
            document.<ArrayNode>withArray(parent).add(value);
        } else {
            (parent.isEmpty() ? (ObjectNode) document : document.withObject(parent)).set(key, value);
        }
    }

    private static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
