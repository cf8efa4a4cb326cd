package app.metes.text;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** TOML to nodes. The parser keeps no places, so lines come from a scan for table headers and keys. */
final class TomlTree {
    /** The parser builds its whole tree before any value can be counted. */
    private static final int LONGEST = 1 << 20;

    /** Each dot of a key makes a table, which takes hundreds of bytes. */
    private static final int MOST_TABLES = 100_000;

    private static final TomlMapper MAPPER = new TomlMapper();
    private static final Pattern KEY_PART = Pattern.compile("\\G\\s*+(?:\"([^\"]*+)\"|'([^']*+)'|([\\w-]++))\\s*+\\.?");

    private final TreeBudget budget;
    private final Heading lines = new Heading(1);

    /** Where a key was first written, and the keys under it. */
    private static final class Heading {
        final int line;
        final Map<String, Heading> below = new HashMap<>();

        @Nullable
        Heading lastItem;

        Heading(int line) {
            this.line = line;
        }

        Heading enter(String key, int at) {
            return (lastItem == null ? this : lastItem).below.computeIfAbsent(key, _ -> new Heading(at));
        }
    }

    private TomlTree(TreeBudget budget) {
        this.budget = budget;
    }

    static Node parse(String text, TreeBudget budget) {
        if (text.length() > LONGEST) {
            throw budget.fault(1, "the TOML is longer than " + Limits.describe(LONGEST) + ", the limit for TOML.");
        }
        if (text.chars().filter(c -> c == '.' || c == '{' || c == '[').count() > MOST_TABLES) {
            throw budget.fault(1, "the TOML has more than 100,000 dots and opening brackets, the limit for TOML.");
        }
        var tree = new TomlTree(budget);
        tree.findLines(text);
        try {
            return tree.value(MAPPER.readTree(text), null, "", tree.lines, 0);
        } catch (JsonProcessingException e) {
            String said = String.valueOf(e.getOriginalMessage());
            String cause = said.contains("uplicate") || said.contains("redefined")
                    ? "a key or table is written twice"
                    : "check its quotes, brackets and equals signs";
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            throw budget.fault(line, "the TOML is not valid: " + cause + "." + TreeBudget.pastedCharacter(text, line));
        }
    }

    private void findLines(String text) {
        Heading table = lines;
        int number = 0;
        for (Iterator<String> rest = text.lines().iterator(); rest.hasNext(); ) {
            String line = rest.next().strip();
            number++;
            int brackets = line.startsWith("[[") ? 2 : line.startsWith("[") ? 1 : 0;
            Matcher part = KEY_PART.matcher(line.substring(brackets));
            List<String> keys = new ArrayList<>();
            int end = 0;
            while (keys.size() <= Limits.NESTING && part.find()) {
                keys.add(part.group(part.group(1) != null ? 1 : part.group(2) != null ? 2 : 3));
                end = part.end();
            }
            if (line.startsWith(brackets > 0 ? "]" : "=", brackets + end)) {
                Heading heading = brackets > 0 ? lines : table;
                for (String key : keys) {
                    heading = heading.enter(key, number);
                }
                if (brackets == 2) {
                    heading.lastItem = new Heading(number);
                    heading.below.put(Integer.toString(heading.below.size()), heading.lastItem);
                }
                table = brackets > 0 ? heading : table;
            }
        }
    }

    private Node value(JsonNode value, @Nullable Node parent, String name, Heading heading, int depth) {
        Node.Shape shape =
                value.isObject() ? Node.Shape.OBJECT : value.isArray() ? Node.Shape.ARRAY : Node.Shape.SCALAR;
        Node node = budget.node(shape, parent, name, heading.line, depth);
        BiConsumer<String, JsonNode> add = (key, member) -> {
            Node child =
                    value(member, node, key, heading.below.getOrDefault(key, new Heading(heading.line)), depth + 1);
            node.add(child);
            node.endAt(child.endLine());
        };
        if (node.isObject()) {
            value.properties().forEach(field -> add.accept(field.getKey(), field.getValue()));
        } else if (node.isArray()) {
            IntStream.range(0, value.size()).forEach(index -> add.accept(Integer.toString(index), value.get(index)));
        } else {
            node.setText(value.asText(), value.isTextual());
        }
        return node;
    }
}
