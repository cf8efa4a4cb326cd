package app.metes.formats.agent;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Sample;
import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import app.metes.text.Trees;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Codex's rules. They are a Starlark program, of which only calls with plain values are read. */
public final class CodexRules extends AgentFormat {
    private static final Pattern CALL = Pattern.compile("^\\s*+(?:prefix_rule|network_rule|host_executable)\\s*+\\(");
    private static final Pattern TOKEN = Pattern.compile("#.*+|\"\"\"(?s:.*?)(?:\"\"\"|\\z)|'''(?s:.*?)(?:'''|\\z)"
            + "|\"(?:[^\"\\\\\\n]++|\\\\(?s:.))*+\"?|'(?:[^'\\\\\\n]++|\\\\(?s:.))*+'?|\\w++|\\n|[^\\s,]");
    private static final Map<String, List<String>> PARAMETERS = Map.of(
            "prefix_rule", List.of("pattern", "decision", "match", "not_match", "justification"),
            "network_rule", List.of("host", "protocol", "decision", "justification"),
            "host_executable", List.of("name", "paths"));

    public CodexRules() {
        super(
                FormatDescriptor.of("codex-rules", "Codex rules")
                        .about(
                                "Codex's `~/.codex/rules/*.rules`, and a project's",
                                "Each command that runs outside the sandbox, and each allowed host.")
                        .checkedAgainst("Codex 0.177.4")
                        .onlyIf(sample -> sample.syntax() == Sample.Syntax.TEXT && !sample.contains("```"))
                        .byLine(CALL),
                KnownSettings.ANY);
    }

    @Override
    void readEach(Node root, Grants grants) {
        List<Node> items = root.items();
        for (int i = 0; i < items.size(); i++) {
            String function = word(items.get(i));
            List<String> parameters = PARAMETERS.get(function);
            if (parameters != null && root.get(i + 1).isArray()) {
                Node call = items.get(++i);
                grants.reading(call).record();
                readCall(function, arguments(call, parameters), call, grants);
            } else {
                unread(items.get(i), grants);
            }
        }
    }

    private static void readCall(String function, Map<String, Node> arguments, Node call, Grants grants) {
        String decision =
                arguments.containsKey("decision") ? arguments.get("decision").textOr("") : "allow";
        Node subject = arguments.getOrDefault(function.equals("prefix_rule") ? "pattern" : "host", Node.MISSING);
        if (arguments.isEmpty()) {
            unread(call, grants);
        } else if (function.equals("host_executable") || decision.matches("prompt|forbidden|deny")) {
            return;
        } else if (!decision.equals("allow")) {
            unread(call, grants);
        } else if (function.equals("network_rule") && subject.isScalar()) {
            grants.destination(subject.textOr(""), call, "A rule allows it.");
        } else if (function.equals("prefix_rule") && !subject.get(0).texts().isEmpty()) {
            readPrefix(subject, call, grants);
        } else {
            unread(call, grants);
        }
    }

    private static void readPrefix(Node pattern, Node call, Grants grants) {
        // The first few words settle what a command can do. A list of alternatives is left out, which allows more.
        String rest = pattern.items().stream()
                .skip(1)
                .limit(3)
                .takeWhile(Node::isScalar)
                .map(word -> " " + word.textOr(""))
                .collect(Collectors.joining());
        for (String program : pattern.get(0).texts()) {
            String detail = "A rule runs this command outside the sandbox, with no approval.";
            AllowedCommands.leavesSandbox(program, CodexProfile.SHELL, call, detail, grants);
            AllowedCommands.read(program + rest, true, call, grants);
        }
    }

    /** Empty unless every argument is a text or a list of texts. */
    private static Map<String, Node> arguments(Node call, List<String> parameters) {
        Map<String, Node> arguments = new HashMap<>();
        for (int i = 0; i < call.items().size(); i++) {
            boolean named = word(call.get(i + 1)).equals("=");
            String name = named ? word(call.get(i)) : i < parameters.size() ? parameters.get(i) : "";
            i += named ? 2 : 0;
            Node value = call.get(i);
            if (!parameters.contains(name)
                    || !value.isPresent()
                    || value.isObject()
                    || value.descendants().stream().anyMatch(Node::isObject)) {
                return Map.of();
            }
            arguments.put(name, value);
        }
        return arguments;
    }

    private static void unread(Node code, Grants grants) {
        grants.unread(
                code,
                "This is not a plain rule, so it may let any command leave the sandbox.",
                Kind.UNSANDBOXED_TOOL.key(CodexProfile.SHELL),
                Kind.TOOL_DENYLIST.key());
    }

    private static String word(Node token) {
        return token.get("word").textOr("");
    }

    /** Brackets become arrays and texts stay texts, line for line. Any other token becomes an object. */
    @Override
    List<Node> roots(Document document) {
        StringBuilder json = new StringBuilder("[");
        int depth = 0;
        for (Matcher tokens = TOKEN.matcher(document.text()); tokens.find() && depth >= 0; ) {
            String token = tokens.group();
            String bare = token.replaceAll("^['\"]++|'$|[\"\\\\\\p{Cntrl}]", "");
            switch (token.charAt(0)) {
                case '(', '[' -> {
                    depth++;
                    json.append('[');
                }
                case ')', ']' -> {
                    depth--;
                    json.append("],");
                }
                case '"', '\'' -> json.append('"').append(bare).append("\",");
                case '#', '\n' -> {}
                default -> json.append("{\"word\":\"").append(bare).append("\"},");
            }
            json.append(token.replaceAll("[^\\n]", ""));
        }
        if (depth != 0) {
            throw document.fault("its brackets do not match, so it may be cut short. Collect it again.");
        }
        return Trees.json(json.append(']').toString(), document.name());
    }
}
