package app.metes.formats.agent;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Sample;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.text.Node;
import java.util.List;

/** A file of Gemini CLI's policy engine. A rule of a higher tier can overrule any of these, so a denial closes nothing. */
public final class GeminiPolicy extends AgentFormat {
    public GeminiPolicy() {
        super(
                FormatDescriptor.of("gemini-policy", "Gemini CLI policy")
                        .about(
                                "Gemini CLI's `~/.gemini/policies/*.toml`, and an administrator's",
                                "Each tool, command and server that a rule allows. A denial closes nothing.")
                        .checkedAgainst("Gemini CLI 0.56")
                        .onlyIf(sample -> sample.syntax() == Sample.Syntax.TEXT && sample.contains("[[rule]]"))
                        .by(sample -> List.of("toolName", "mcpName", "commandPrefix", "commandRegex").stream()
                                .anyMatch(key -> sample.has("rule", key))),
                KnownSettings.of("rule safety_checker"));
    }

    @Override
    List<Node> roots(Document document) {
        return List.of(document.toml());
    }

    @Override
    void readEach(Node root, Grants grants) {
        for (Node rule : root.get("rule").itemsOrSelf()) {
            grants.reading(rule).record();
            switch (rule.get("decision").textOr("")) {
                case "allow" -> readAllowance(rule, grants);
                case "ask_user" ->
                    tools(rule).forEach(tool -> {
                        grants.expose(Kind.TOOL.key(tool), rule, "Allowed once the user approves.");
                    });
                case "deny" -> {}
                default -> grants.notUnderstood(rule, Kind.TOOL, Kind.TOOL_DENYLIST);
            }
        }
    }

    /** Early releases let a rule leave out the tool. */
    private static List<String> tools(Node rule) {
        boolean ofCommands = rule.has("commandPrefix") || rule.has("commandRegex");
        List<String> named = rule.get("toolName").texts();
        return rule.has("mcpName")
                ? rule.get("mcpName").texts()
                : named.isEmpty() ? List.of(ofCommands ? GeminiSettings.SHELL : "*") : named;
    }

    private static void readAllowance(Node rule, Grants grants) {
        PermissionRules rules = new PermissionRules(grants, true);
        for (String tool : tools(rule)) {
            List<String> prefixes = rule.get("commandPrefix").texts();
            if (tool.equals("*") && !rule.has("mcpName")) {
                grants.unread(rule, "This rule for every tool may overrule what the settings deny.", Kind.TOOL.key());
            }
            if (rule.has("mcpName")) {
                ToolServers.approved(tool, rule, grants);
            } else if (prefixes.isEmpty() && (rule.has("commandRegex") || rule.has("argsPattern"))) {
                grants.expose(Kind.TOOL.key(tool), rule, "Allowed without asking, where its arguments fit a pattern.");
                grants.note(
                        Kind.TOOL_DENYLIST.key(), State.UNKNOWN, rule, "A pattern approves calls, and may fit any.");
            } else {
                rules.allow((prefixes.isEmpty() || !tool.equals(GeminiSettings.SHELL) ? List.of("") : prefixes)
                        .stream()
                                .map(scope -> new PermissionRules.Rule(tool, scope, rule))
                                .toList());
            }
        }
    }
}
