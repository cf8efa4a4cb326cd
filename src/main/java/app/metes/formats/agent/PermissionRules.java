package app.metes.formats.agent;

import app.metes.model.English;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.text.Node;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Rules such as {@code Bash(npm test:*)}, which several agents share. Each tool is one interface, however many rules name it. */
final class PermissionRules {
    private static final Set<String> SHELLS =
            Set.of("Bash", "PowerShell", "Shell", "Exec", "run_shell_command", "ShellTool", "bash");
    private static final Set<String> FETCHERS = Set.of("WebFetch", "web_fetch", "WebFetchTool", "webfetch");
    private static final Set<String> WRITERS = Set.of("Edit", "Write");
    private static final Set<String> EVERYTHING = Set.of("", "*", ":*", "**", "*:*", "domain:*");

    /** @param scope what stands in the brackets, or empty */
    record Rule(String tool, String scope, Node node) {
        static Rule of(Node node) {
            String text = node.textOr("").strip();
            int open = text.indexOf('(');
            return open > 0 && text.endsWith(")")
                    ? new Rule(text.substring(0, open), text.substring(open + 1, text.length() - 1), node)
                    : new Rule(text, "", node);
        }

        /** A pattern of paths, even {@code **}, starts at the working directory. */
        boolean coversAll() {
            return isOfPaths() ? scope.isEmpty() : EVERYTHING.contains(scope);
        }

        boolean isOfPaths() {
            return WRITERS.contains(tool) || tool.equals("Read");
        }
    }

    private final Grants grants;
    private final boolean prefixes;
    private final Set<String> denied = new HashSet<>();

    /** @param prefixes whether a rule covers every command that starts with it, and every absolute path starts with one slash */
    PermissionRules(Grants grants, boolean prefixes) {
        this.grants = grants;
        this.prefixes = prefixes;
    }

    boolean denies(String tool) {
        return denied.contains(tool);
    }

    void deny(Layers lists) {
        deny(lists, Rule::coversAll);
    }

    /** @param outright whether a rule denies every use of its tool */
    void deny(Layers lists, Predicate<Rule> outright) {
        for (Rule rule : rules(lists)) {
            if (outright.test(rule) && denied.add(rule.tool())) {
                grants.note(Kind.TOOL.key(rule.tool()), State.CLOSED, rule.node(), "Denied outright.");
            }
        }
    }

    void allow(Layers lists) {
        allow(rules(lists));
    }

    void allow(List<Rule> allowed) {
        allowed.stream()
                .collect(Collectors.groupingBy(Rule::tool, LinkedHashMap::new, Collectors.toList()))
                .forEach((tool, rules) -> {
                    String extent = rules.stream().anyMatch(Rule::coversAll)
                            ? "for any use"
                            : "by " + English.count(rules.size(), "rule");
                    if (!tool.equals("*")) {
                        grants.expose(
                                Kind.TOOL.key(tool),
                                rules.getFirst().node(),
                                "Allowed without asking, " + extent + ".");
                    }
                    rules.forEach(this::allowed);
                });
    }

    void ask(Layers lists) {
        rules(lists)
                .forEach(rule ->
                        grants.expose(Kind.TOOL.key(rule.tool()), rule.node(), "Allowed once the user approves."));
    }

    private List<Rule> rules(Layers lists) {
        return grants.words(lists, Kind.TOOL, Kind.TOOL_DENYLIST).stream()
                .map(Rule::of)
                .filter(rule -> !denies(rule.tool()))
                .toList();
    }

    private void allowed(Rule rule) {
        String scope = rule.scope();
        if (FETCHERS.contains(rule.tool())) {
            // Gemini CLI ignores what stands in the brackets.
            boolean anywhere = rule.coversAll() || rule.tool().matches("web_fetch|WebFetchTool");
            grants.destination(
                    anywhere ? "*" : scope.replaceFirst("^domain:", ""),
                    rule.node(),
                    "The agent may fetch from it without asking.");
        } else if (rule.tool().matches("(?:mcp_++)?\\*") || (rule.tool().equals("Mcp") && rule.coversAll())) {
            grants.expose(Kind.TOOL_DENYLIST.key(), rule.node(), "Any call is allowed unless a rule denies it.");
        } else if (SHELLS.contains(rule.tool())) {
            AllowedCommands.read(rule.coversAll() ? "*" : scope, prefixes, rule.node(), grants);
        } else if (rule.tool().startsWith("mcp__")) {
            ToolServers.named(rule.tool().split("__", -1)[1], rule.node(), grants);
        } else if (rule.tool().contains("*")) {
            grants.note(
                    Kind.TOOL_DENYLIST.key(), State.UNKNOWN, rule.node(), "A pattern approves tools, and may fit any.");
        } else if (rule.isOfPaths() && rule.coversAll()) {
            grants.hostPath(
                    "/",
                    !WRITERS.contains(rule.tool()),
                    rule.node(),
                    "The tool " + rule.tool() + " is allowed for any path, and the sandbox does not hold it.");
        } else if (rule.isOfPaths() && (scope.startsWith(prefixes ? "/" : "//") || scope.startsWith("~"))) {
            String path = scope.replaceFirst("^//", "/").replaceFirst("(?<=/)\\*\\*?$", "");
            grants.hostPath(
                    path, !WRITERS.contains(rule.tool()), rule.node(), "Allowed to the tool " + rule.tool() + ".");
        }
    }
}
