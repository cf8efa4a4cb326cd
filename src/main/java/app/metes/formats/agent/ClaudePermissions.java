package app.metes.formats.agent;

import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.text.Node;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Claude Code's permission rules, such as {@code Bash(npm test:*)}. Each tool is one interface, however many rules name it. */
final class ClaudePermissions {
    static final Set<String> SETTINGS = Set.of(
            "allow",
            "ask",
            "deny",
            "defaultMode",
            "additionalDirectories",
            "disableBypassPermissionsMode",
            "disableAutoMode");
    private static final Set<String> WRITERS = Set.of("Edit", "Write");
    private static final Set<String> EVERYTHING = Set.of("", "*", ":*", "**");

    /** @param scope what stands in the brackets, or empty */
    private record Rule(String tool, String scope, Node node) {
        static Rule of(Node node) {
            String text = node.textOr("").strip();
            int open = text.indexOf('(');
            return open > 0 && text.endsWith(")")
                    ? new Rule(text.substring(0, open), text.substring(open + 1, text.length() - 1), node)
                    : new Rule(text, "", node);
        }

        boolean coversAll() {
            return EVERYTHING.contains(scope);
        }
    }

    private ClaudePermissions() {}

    static void read(Node permissions, Grants grants) {
        grants.knowsOnly(permissions, SETTINGS, Kind.TOOL_DENYLIST);
        Set<String> denied = new HashSet<>();
        for (Rule rule : rules(permissions.get("deny"), grants)) {
            if (rule.coversAll() && denied.add(rule.tool())) {
                grants.note(Kind.TOOL.key(rule.tool()), State.CLOSED, rule.node(), "Denied outright.");
            }
        }
        Map<String, List<Rule>> allowed = rules(permissions.get("allow"), grants).stream()
                .filter(rule -> !denied.contains(rule.tool()))
                .collect(Collectors.groupingBy(Rule::tool, LinkedHashMap::new, Collectors.toList()));
        allowed.forEach((tool, rules) -> {
            String extent = rules.stream().anyMatch(Rule::coversAll)
                    ? "for any use"
                    : "by " + rules.size() + (rules.size() == 1 ? " rule" : " rules");
            grants.expose(Kind.TOOL.key(tool), rules.getFirst().node(), "Allowed without asking, " + extent + ".");
            rules.forEach(rule -> readAllowed(rule, grants));
        });
        rules(permissions.get("ask"), grants).stream()
                .filter(rule -> !denied.contains(rule.tool()))
                .forEach(rule ->
                        grants.expose(Kind.TOOL.key(rule.tool()), rule.node(), "Allowed once the user approves."));
        grants.words(permissions.get("additionalDirectories"), Kind.HOST_PATH)
                .forEach(path -> grants.hostPath(path.textOr(""), false, path, "An additional working directory."));
        readMode(permissions.get("defaultMode"), grants);
    }

    private static List<Rule> rules(Node list, Grants grants) {
        return grants.words(list, Kind.TOOL).stream().map(Rule::of).toList();
    }

    private static void readAllowed(Rule rule, Grants grants) {
        String scope = rule.scope();
        if (rule.tool().equals("WebFetch")) {
            grants.destination(
                    rule.coversAll() ? "*" : scope.replaceFirst("^domain:", ""),
                    rule.node(),
                    "The agent may fetch from it without asking.");
        } else if (rule.tool().equals("*") || (rule.tool().equals("Bash") && rule.coversAll())) {
            grants.expose(Kind.TOOL_DENYLIST.key(), rule.node(), "Any command is allowed unless a rule denies it.");
        } else if (rule.tool().equals("Bash") && scope.startsWith("sudo")) {
            grants.expose(Kind.STANDING_PRIVILEGE.key(), rule.node(), "sudo is approved in advance.");
        } else if ((WRITERS.contains(rule.tool()) || rule.tool().equals("Read"))
                && (scope.startsWith("//") || scope.startsWith("~"))) {
            // One slash means the project's root; two mean the filesystem's.
            String path = scope.replaceFirst("^//", "/").replaceFirst("(?<=/)\\*\\*?$", "");
            grants.hostPath(
                    path, !WRITERS.contains(rule.tool()), rule.node(), "Allowed to the tool " + rule.tool() + ".");
        }
    }

    private static void readMode(Node mode, Grants grants) {
        InterfaceKey denylist = Kind.TOOL_DENYLIST.key();
        switch (mode.isPresent() ? mode.toString() : "default") {
            case "bypassPermissions" -> grants.expose(denylist, mode, "Approval is bypassed.");
            case "auto" -> grants.expose(denylist, mode, "A model approves calls in place of the user.");
            case "acceptEdits" -> {
                grants.expose(Kind.STANDING_PRIVILEGE.key(), mode, "File edits are approved in advance.");
                grants.note(denylist, State.CLOSED, mode, "A command that no rule allows needs approval.");
            }
            case "default", "plan", "dontAsk" ->
                grants.note(denylist, State.CLOSED, mode, "A call that no rule allows is put to the user, or refused.");
            default -> grants.notUnderstood(mode, Kind.TOOL_DENYLIST);
        }
    }
}
