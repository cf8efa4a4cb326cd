package app.metes.formats.agent;

import app.metes.formats.agent.PermissionRules.Rule;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.text.Node;
import java.util.List;
import java.util.stream.Stream;

/** OpenCode's settings. It has no sandbox. An allowance counts wherever it stands, in any file and for any of its agents. */
public final class OpenCodeSettings extends AgentFormat {
    private static final String SHELL = "bash";
    private static final List<String> BUILT_IN = List.of(SHELL, "read", "edit", "webfetch");
    private static final KnownSettings AGENTS = KnownSettings.each(KnownSettings.of(
            "permission permissions tools description mode model prompt temperature top_p steps disable hidden color"));
    private static final KnownSettings KNOWN =
            KnownSettings.of("""
                $schema permission permissions tools mcp plugin provider model small_model theme keybinds tui username
                autoupdate instructions default_agent disabled_providers enabled_providers compaction watcher snapshot logLevel""").under("agent", AGENTS).under("agents", AGENTS).under("mode", AGENTS);

    private record Permission(Rule rule, String effect) {
        boolean isFor(String tool) {
            return rule.tool().equals(tool) || rule.tool().contains("*");
        }

        boolean limitsAllOf(String tool) {
            return (rule.tool().equals(tool) || rule.tool().equals("*"))
                    && rule.coversAll()
                    && effect.matches("ask|deny");
        }
    }

    public OpenCodeSettings() {
        super(
                FormatDescriptor.json("opencode-settings", "OpenCode settings")
                        .about(
                                "OpenCode's `opencode.json`",
                                "Permissions of every agent, folders, MCP servers and plugins. It has no sandbox.")
                        .checkedAgainst("the manuals of OpenCode 1 and 2")
                        .by(sample -> sample.namesSchema("opencode.ai/config"))
                        .by(sample -> sample.name().matches("opencode\\.jsonc?"))
                        .byPath("permission", "bash")
                        .byPath("permission", "external_directory")
                        .whenNamed(sample -> sample.hasAny("permission", "permissions", "mcp")),
                KNOWN.and("share"));
    }

    @Override
    void readEach(Node root, Grants grants) {
        grants.reading(root).record();
        grants.reading(root).listsConfiguration();
        ToolServers.read(root.get("mcp").has("servers") ? root.at("mcp", "servers") : root.get("mcp"), true, grants);
        root.get("plugin").items().forEach(plugin -> grants.plugin(plugin.textOr("plugin"), plugin));
        root.get("provider").children().forEach(one -> grants.modelAddress(one.at("options", "baseURL")));
        if (root.get("share").textOr("").equals("auto")) {
            grants.note(Kind.OPEN_EGRESS.key(), State.UNKNOWN, root.get("share"), "Every session is published.");
        }
    }

    @Override
    void readTogether(List<Node> roots, Grants grants) {
        List<Permission> common =
                roots.stream().flatMap(OpenCodeSettings::permissions).toList();
        List<Permission> all = Stream.concat(
                        common.stream(),
                        roots.stream()
                                .flatMap(root ->
                                        Stream.of("agent", "agents", "mode").map(root::get))
                                .flatMap(agents -> agents.children().stream())
                                .flatMap(OpenCodeSettings::permissions))
                .toList();
        Node unset = roots.getFirst().at("permission", "*");
        PermissionRules rules = new PermissionRules(grants, false);
        for (Permission one : all) {
            Rule rule = one.rule();
            if (!one.effect().matches("allow|ask|deny")) {
                grants.notUnderstood(rule.node(), Kind.TOOL_DENYLIST);
            } else if (one.effect().equals("allow") && rule.tool().equals("external_directory")) {
                String path = rule.coversAll() ? "/" : rule.scope().replaceFirst("/?\\*.*", "");
                grants.hostPath(path.isEmpty() ? "/" : path, false, rule.node(), "Tools may use this folder.");
            } else if (one.effect().equals("allow")) {
                rules.allow(List.of(rule));
            }
        }
        Stream.concat(Stream.of("*"), BUILT_IN.stream())
                .filter(tool -> common.stream().noneMatch(one -> one.limitsAllOf(tool)))
                .forEach(tool -> rules.allow(List.of(new Rule(tool, "", unset))));
        common.stream()
                .filter(one -> one.limitsAllOf("*"))
                .forEach(one -> grants.note(
                        Kind.TOOL_DENYLIST.key(),
                        State.CLOSED,
                        one.rule().node(),
                        "A call that no rule allows is put to the user, or refused."));
        if (common.stream().noneMatch(one -> one.limitsAllOf(SHELL))
                || all.stream()
                        .anyMatch(one -> one.isFor(SHELL) && !one.effect().equals("deny"))) {
            grants.noSandbox(SHELL, roots.getFirst().get("sandbox"), "OpenCode has no sandbox.");
        }
    }

    /** As a table, as the older switches under "tools", and as the list of release 2. */
    private static Stream<Permission> permissions(Node owner) {
        Node table = owner.get("permission");
        Stream<Permission> listed = table.isObject()
                ? table.children().stream()
                        .flatMap(tool -> tool.isObject()
                                ? tool.children().stream().map(one -> of(tool.name(), one.name(), one, one.textOr("")))
                                : Stream.of(of(tool.name(), "", tool, tool.textOr(""))))
                : Stream.of(table).filter(Node::isPresent).map(all -> of("*", "", all, all.textOr("")));
        Stream<Permission> switches = owner.get("tools").children().stream()
                .map(tool -> of(tool.name(), "", tool, tool.isFalse() ? "deny" : "allow"));
        Stream<Permission> newer = owner.get("permissions").itemsOrSelf().stream()
                .map(one -> of(
                        one.get("action").textOr("*"),
                        one.get("resource").textOr(""),
                        one,
                        one.get("effect").textOr("")));
        return Stream.of(listed, switches, newer).flatMap(some -> some);
    }

    private static Permission of(String tool, String scope, Node setting, String effect) {
        return new Permission(
                new Rule(tool.equals("shell") ? SHELL : tool, scope.equals("*") ? "" : scope, setting), effect);
    }
}
