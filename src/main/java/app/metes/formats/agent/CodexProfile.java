package app.metes.formats.agent;

import app.metes.model.English;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.text.Node;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Codex's settings as they stand under one profile, or under none. */
final class CodexProfile {
    static final String SHELL = "shell";
    /** Those that may be on. Any may be off. */
    private static final KnownSettings FEATURES = KnownSettings.of("""
        network_proxy web_search web_search_request web_search_cached hooks plugins goals memories skills multi_agent
        unified_exec shell_tool shell_snapshot view_image* fast_mode personality undo prevent_idle_sleep
        enable_request_compression apply_patch_freeform apps browser_use browser_use_external computer_use""");
    /** These are on by default, and act outside the sandbox. */
    private static final List<String> OUTSIDE = List.of("apps", "browser_use", "browser_use_external", "computer_use");

    private static final Map<String, String> SPECIAL_PATHS =
            Map.of(":root", "/", ":workspace_roots", ".", ":tmpdir", "$TMPDIR", ":slash_tmp", "/tmp");
    private static final int LONGEST_ANCESTRY = 10;

    private final Layers root;
    private final Layers settings;
    private final Grants grants;
    private final String under;

    CodexProfile(Layers root, Layers profile, Grants grants) {
        this.root = root;
        this.settings = profile.over(root);
        this.grants = grants;
        this.under = profile.top().isPresent() ? "Profile " + profile.top().name() + ": " : "";
    }

    void read() {

        grants.expose(Kind.TOOL.key(SHELL), Node.MISSING, "The agent runs commands.");
        grants.expose(Kind.SHARED_KERNEL.key(), Node.MISSING, "Commands call the host's own kernel.");
        readApproval(setting("approval_policy"));
        Node mode = setting("sandbox_mode");
        Node permissions = setting("default_permissions");
        // Where both are set, the more open counts.
        if (permissions.isPresent()) {
            readPermissions(permissions, 0);
        }
        if (mode.isPresent() || !permissions.isPresent()) {
            readMode(mode.isPresent() ? mode.toString() : "workspace-write", mode);
        }
        readSearch();
        readOutsideFeatures();
        Stream.of("openai_base_url", "chatgpt_base_url").map(this::setting).forEach(grants::modelAddress);
        settings.at("features").all().stream()
                .flatMap(FEATURES::unknownIn)
                .filter(feature -> !feature.isFalse())
                .forEach(grants::notUnderstood);
    }

    private void readOutsideFeatures() {
        List<String> on = OUTSIDE.stream()
                .filter(name -> !setting("features", name).isFalse())
                .toList();
        if (!on.isEmpty()) {
            grants.note(
                    Kind.OPEN_EGRESS.key(),
                    State.UNKNOWN,
                    setting("features", on.getFirst()),
                    under
                            + "Codex's apps, browser and control of the desktop act outside the sandbox. Under [features], set "
                            + English.list(on) + " to false.");
        }
    }

    /** Where web_search is not set, older switches choose a live search. With none, it is from a cache. */
    private void readSearch() {
        Node search = Stream.of(
                        setting("web_search"),
                        setting("features", "web_search_request"),
                        setting("features", "web_search"),
                        setting("tools", "web_search"))
                .filter(one -> one.isPresent() && !one.isFalse())
                .findFirst()
                .orElse(root.top("web_search"));
        if (!search.textOr("").equals("disabled")) {
            grants.expose(
                    Kind.TOOL.key("web_search"),
                    search,
                    under + "The agent may search the web, outside the sandbox's network rules.");
            if (search.isPresent() && !search.textOr("").equals("cached")) {
                grants.note(
                        Kind.OPEN_EGRESS.key(),
                        State.UNKNOWN,
                        search,
                        under + "A live web search can fetch from any host.");
            }
        }
    }

    private Node setting(String... path) {
        return settings.at(path).all().isEmpty() ? root.top(path) : settings.top(path);
    }

    private void readApproval(Node policy) {
        InterfaceKey leaving = Kind.UNSANDBOXED_TOOL.key(SHELL);
        String value = policy.isObject() ? "on-request" : policy.isPresent() ? policy.toString() : "on-request";
        switch (value) {
            case "never" -> {
                grants.expose(Kind.TOOL_DENYLIST.key(), policy, under + "Approval is never asked for.");
                grants.note(leaving, State.CLOSED, policy, "The agent cannot ask to leave the sandbox.");
            }
            case "on-request", "on-failure", "untrusted" -> {
                grants.expose(leaving, policy, under + "The agent may ask to run a command outside the sandbox.");

                Node reviewer = setting("approvals_reviewer");
                if (!reviewer.textOr("user").equals("user")) {
                    grants.expose(
                            Kind.TOOL_DENYLIST.key(),
                            reviewer,
                            under + "A model approves requests in place of the user.");
                } else if (value.equals("untrusted")) {
                    grants.note(
                            Kind.TOOL_DENYLIST.key(),
                            State.CLOSED,
                            policy,
                            "The user approves each command that is not known to be safe.");
                } else {
                    grants.expose(
                            Kind.TOOL_DENYLIST.key(),
                            policy,
                            under + "Any command that stays in the sandbox runs without approval.");
                }
            }
            default -> grants.notUnderstood(policy, Kind.TOOL_DENYLIST, Kind.UNSANDBOXED_TOOL, Kind.OPEN_EGRESS);
        }
    }

    private void readMode(String mode, Node at) {
        switch (mode) {
            case "danger-full-access", ":danger-full-access" ->
                grants.noSandbox(SHELL, at, under + "Full access is on.");
            case "read-only", ":read-only" -> {
                grants.hostPath("/", true, at, under + "Commands may read all that the user can.");
                readNetwork(at.get("network"), Layers.of(Node.MISSING));
            }
            case "workspace-write", ":workspace" -> {
                readMode("read-only", at);
                grants.hostPath(".", false, at, under + "Commands may write in the workspace.");
                // The built-in permissions take nothing from the older table.
                readWorkspace(
                        mode.startsWith(":") ? _ -> Node.MISSING : name -> setting("sandbox_workspace_write", name));
            }
            default -> grants.notUnderstood(at, Kind.OPEN_EGRESS, Kind.HOST_PATH, Kind.UNSANDBOXED_TOOL);
        }
    }

    private void readWorkspace(Function<String, Node> table) {
        grants.words(Layers.of(table.apply("writable_roots")), Kind.HOST_PATH)
                .forEach(path -> grants.hostPath(path.textOr(""), false, path, under + "A writable root."));
        readTemporary("/tmp", table.apply("exclude_slash_tmp"));
        readTemporary("$TMPDIR", table.apply("exclude_tmpdir_env_var"));
        readNetwork(table.apply("network_access"), Layers.of(Node.MISSING));
    }

    private void readTemporary(String folder, Node excluded) {
        if (!excluded.isTrue()) {
            grants.hostPath(folder, false, excluded, under + "Commands may write in the host's " + folder + ".");
        }
    }

    /** A named set of permissions. What it denies is not subtracted from what the set that it extends allows. */
    private void readPermissions(Node name, int depth) {
        Layers permissions = root.at("permissions", name.textOr(""));
        if (!permissions.top().isObject() || depth > LONGEST_ANCESTRY) {
            readMode(name.toString(), name);
            return;
        }
        if (permissions.top("extends").isPresent()) {
            readPermissions(permissions.top("extends"), depth + 1);
        }

        permissions.at("workspace_roots").fields().stream()
                .filter(Node::isTrue)
                .forEach(path -> grants.hostPath(path.name(), false, path, under + "A workspace root."));
        for (Node rule : permissions.at("filesystem").fields()) {
            List<String> access =
                    rule.descendants().stream().map(part -> part.textOr("")).toList();
            if ((access.contains("write") || access.contains("read"))
                    && !rule.name().equals(":minimal")) {
                String path = SPECIAL_PATHS.getOrDefault(rule.name(), rule.name());
                grants.hostPath(
                        path, !access.contains("write"), rule, under + "Granted by the permissions " + name + ".");
            }
        }
        readNetwork(permissions.top("network", "enabled"), permissions.at("network"));
    }

    /** Domain rules bind only while the network proxy is on. */
    private void readNetwork(Node access, Layers rules) {
        Node proxy = setting("features", "network_proxy");
        if (!grants.isOn(access, Kind.OPEN_EGRESS)) {
            Stream.of(Kind.OPEN_EGRESS, Kind.DNS)
                    .forEach(kind ->
                            grants.note(kind.key(), State.CLOSED, access, "Commands in the sandbox have no network."));
        } else if (!proxy.isTrue()
                && !(proxy.isObject()
                        && setting("features", "network_proxy", "enabled").isTrue())) {
            grants.expose(Kind.OPEN_EGRESS.key(), access, under + "Commands have the network, and no proxy limits it.");
            grants.expose(Kind.DNS.key(), access, under + "Commands have the network, and can look up any name.");
            grants.hostSockets(access, under + "Network access is on.");
        } else {
            grants.note(
                    Kind.OPEN_EGRESS.key(), State.CLOSED, proxy, "The network proxy allows only the listed domains.");
            grants.note(Kind.DNS.key(), State.UNKNOWN, proxy, "The network proxy may look up a name for a command.");
            settings.at("features", "network_proxy").over(rules).all().stream()
                    .filter(Node::isObject)
                    .forEach(this::readProxyRules);
        }
    }

    private void readProxyRules(Node rules) {
        CodexConfig.NETWORK.unknownIn(rules).forEach(grants::notUnderstood);
        // Two stars stand for a domain and all the names under it.
        allowed(rules.get("domains"))
                .forEach(domain -> Stream.of("*.", "")
                        .map(start -> domain.name().replaceFirst("^\\*\\*\\.", start))
                        .distinct()
                        .forEach(name -> grants.destination(name, domain, under + "The network proxy allows it.")));
        allowed(rules.get("unix_sockets")).forEach(socket -> grants.socket(socket.name(), socket));
        if (rules.get("dangerously_allow_all_unix_sockets").isTrue()) {
            grants.everySocket(rules.get("dangerously_allow_all_unix_sockets"));
        }
        grants.localPorts(rules.get("allow_local_binding"));
    }

    private static Stream<Node> allowed(Node rules) {
        return rules.fields().values().stream().filter(rule -> !rule.textOr("").matches("deny|none"));
    }
}
