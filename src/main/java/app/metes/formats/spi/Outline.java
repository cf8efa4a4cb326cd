package app.metes.formats.spi;

import app.metes.text.Limits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys of a file as a tree, with arrays left out. It is gathered without parsing, so damage does not hide them. */
final class Outline {
    private static final int DEEPEST = 8;
    private static final int MOST_KEYS = 50_000;
    private static final int MOST_VALUES = 64;
    private static final int LONGEST_WORD = 200;
    private static final Pattern YAML_KEY =
            Pattern.compile("( *+(?:- ++){0,4}+)[\"']?([\\w./$@-]++)[\"']?:(?:[ \\t\\u00a0]++[\"']?([^\"'#]*+)|$)");
    private static final Pattern TOML_TABLE = Pattern.compile("\\s*+\\[{1,2}+([\\w.\"'/ -]++)]{1,2}+\\s*+(?:#|$)");
    private static final Pattern TOML_KEY = Pattern.compile("\\s*+([\\w.-]++)\\s*+=\\s*+[\"']?([^\"'#]*+)");

    private final Branch root = new Branch(0);
    private final Branch beyond = new Branch(DEEPEST);
    private final Set<String> names = new HashSet<>();
    private int keys;

    private static final class Branch {
        private final Map<String, Branch> children = new HashMap<>();
        private final Set<String> values = new LinkedHashSet<>();
        private final int depth;

        Branch(int depth) {
            this.depth = depth;
        }

        void note(@Nullable String value) {
            if (value != null && !value.isBlank() && values.size() < MOST_VALUES) {
                values.add(value.strip());
            }
        }
    }

    private record Indented(int indent, Branch branch) {}

    private Outline() {}

    static Outline ofJson(String text, int start) {
        Outline outline = new Outline();
        Deque<Branch> open = new ArrayDeque<>();
        Branch current = outline.root;
        for (int at = start; at < text.length() && open.size() <= Limits.NESTING; at++) {
            char c = text.charAt(at);
            if (c == '{' || c == '[') {
                open.push(current);
            } else if (c == '}' || c == ']') {
                open.poll();
                current = open.isEmpty() ? outline.root : open.getFirst();
            } else if (c == '/' && (text.startsWith("//", at) || text.startsWith("/*", at))) {
                int end = text.indexOf(text.charAt(at + 1) == '/' ? "\n" : "*/", at + 2);
                at = end < 0 ? text.length() : end;
            } else if (c == '"' && !open.isEmpty()) {
                int end = stringEnd(text, at + 1);
                String word = text.substring(at + 1, Math.min(end, at + 1 + LONGEST_WORD));
                if (isKey(text, end + 1)) {
                    current = outline.child(open.getFirst(), word);
                } else {
                    current.note(word);
                }
                at = end;
            }
        }
        return outline;
    }

    /** Block-style YAML, and TOML. */
    static Outline ofLines(String text) {
        Outline outline = new Outline();
        Deque<Indented> open = new ArrayDeque<>();
        Matcher yaml = YAML_KEY.matcher(text);
        Matcher table = TOML_TABLE.matcher(text);
        Matcher setting = TOML_KEY.matcher(text);
        Branch section = outline.root;
        for (int start = 0; start < text.length(); ) {
            int end = text.indexOf('\n', start);
            end = end < 0 ? text.length() : end;
            int seen = Math.min(end, start + 2 * LONGEST_WORD);
            if (yaml.region(start, seen).lookingAt()) {
                int indent = yaml.end(1) - start;
                while (!open.isEmpty() && open.getFirst().indent() >= indent) {
                    open.pop();
                }
                Branch branch = outline.child(
                        open.isEmpty() ? outline.root : open.getFirst().branch(), yaml.group(2));
                branch.note(yaml.group(3));
                open.push(new Indented(indent, branch));
            } else if (table.region(start, seen).lookingAt()) {
                section = outline.descend(outline.root, table.group(1));
            } else if (setting.region(start, seen).lookingAt()) {
                outline.descend(section, setting.group(1)).note(setting.group(2));
            }
            start = end + 1;
        }
        return outline;
    }

    boolean has(String... path) {
        return !find(path).isEmpty();
    }

    boolean hasKey(String name) {
        return names.contains(name);
    }

    Set<String> values(String... path) {
        Set<String> values = new LinkedHashSet<>();
        find(path).forEach(branch -> values.addAll(branch.values));
        return values;
    }

    private List<Branch> find(String... path) {
        List<Branch> found = List.of(root);
        for (String name : path) {
            found = found.stream()
                    .flatMap(branch -> name.equals("*")
                            ? branch.children.values().stream()
                            : Stream.ofNullable(branch.children.get(name)))
                    .toList();
        }
        return found;
    }

    private Branch descend(Branch from, String dotted) {
        Branch branch = from;
        for (String name : dotted.replaceAll("[\"' ]", "").split("\\.", -1)) {
            branch = child(branch, name);
        }
        return branch;
    }

    private Branch child(Branch parent, String name) {
        Branch known = parent.children.get(name);
        if (known != null) {
            return known;
        }
        if (names.size() < MOST_KEYS) {
            names.add(name);
        }
        // The top level keeps room of its own, since the key that names a format may come last.
        if (parent.depth >= DEEPEST || keys >= (parent == root ? 2 * MOST_KEYS : MOST_KEYS)) {
            return beyond;
        }
        keys++;
        Branch branch = new Branch(parent.depth + 1);
        parent.children.put(name, branch);
        return branch;
    }

    /** A string also ends with its line, so that one lost quote spoils no more than that. */
    private static int stringEnd(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) != '"' && text.charAt(at) != '\n') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(at, text.length());
    }

    private static boolean isKey(String text, int from) {
        int at = from;
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at < text.length() && text.charAt(at) == ':';
    }
}
