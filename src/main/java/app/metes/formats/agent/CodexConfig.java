package app.metes.formats.agent;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Sample;
import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Codex's config.toml. Every profile counts, since one flag selects it. */
public final class CodexConfig extends LayeredSettings {
    private static final List<String> OWN_SETTINGS = List.of(
            "approval_policy",
            "sandbox_mode",
            "sandbox_workspace_write",
            "sandbox_permissions",
            "default_permissions",
            "mcp_servers",
            "model_reasoning_effort",
            "model_providers",
            "shell_environment_policy");
    private static final String OF_THE_SYSTEM = "etc/codex/config|system";
    private static final int MOST_PROFILES = 100;
    private static final Pattern TOML_LINE = Pattern.compile("^\\s*+(?:\\[[\\w\"]|[\\w.]++\\s*+=)");

    static final KnownSettings NETWORK = KnownSettings.of("""
        enabled domains unix_sockets allow_local_binding dangerously_allow_all_unix_sockets mode proxy_url socks_url
        enable_socks5 allow_upstream_proxy""");

    private static final KnownSettings OF_A_PROFILE = KnownSettings.of("""
                approval_policy approvals_reviewer auto_review sandbox_mode default_permissions web_search features model
                model_* review_model oss_provider plan_mode_reasoning_effort service_tier personality openai_base_url
                chatgpt_base_url *instructions include_environment_context compact_prompt analytics tui""")
            .under("tools", "web_search view_image")
            .under("sandbox_workspace_write", "writable_roots network_access exclude_tmpdir_env_var exclude_slash_tmp");
    private static final KnownSettings KNOWN = OF_A_PROFILE
            .and("""
                profile projects mcp_servers mcp_oauth_* plugins marketplaces hooks notify shell_environment_policy
                allow_login_shell forced_* cli_auth_credentials_store project_doc_* project_root_markers tool_output_token_limit
                background_terminal_max_timeout history log_dir sqlite_home file_opener *_agent_reasoning memories skills
                notice feedback check_for_update_on_startup disable_paste_burst suppress_unstable_features_warning""")
            .under("agents", "max_threads max_depth job_max_runtime_seconds")
            .under("profiles", KnownSettings.each(OF_A_PROFILE))
            .under(
                    "permissions",
                    KnownSettings.each(KnownSettings.of("description extends workspace_roots filesystem")
                            .under("network", NETWORK)));

    private static final FormatDescriptor DESCRIPTOR = FormatDescriptor.of("codex-config", "Codex configuration")
            .about(
                    "Codex's `config.toml` and `managed_config.toml`",
                    "Approval, sandbox mode, writable roots and network rules under every profile; permission"
                            + " sets, MCP servers, plugins and hooks.")
            .checkedAgainst("Codex 0.177.4")
            .onlyIf(sample -> sample.syntax() == Sample.Syntax.TEXT)
            .onlyIf(sample -> sample.lines().stream()
                    .filter(line -> !line.startsWith("#"))
                    .limit(3)
                    .anyMatch(TOML_LINE.asPredicate()))
            .byAnyKey(OWN_SETTINGS)
            .by(sample -> OWN_SETTINGS.stream().anyMatch(name -> sample.has("profiles", "*", name)))
            .by(sample -> sample.has("projects") && sample.hasKey("trust_level"))
            .whenNamed(sample -> sample.has("model"));

    public CodexConfig() {
        super(DESCRIPTOR, KNOWN, OF_THE_SYSTEM, OF_THE_USER, "", OF_THE_PROJECT, "managed");
    }

    /** Codex skips an untrusted project's file, and a profile's unless a flag selects it. Beside a user's, any may be either. */
    @Override
    boolean mayBeSkipped(String file, List<String> all) {
        return !isNamed(file, "managed")
                && (isNamed(file, OF_THE_PROJECT + "|[^/]\\.config\\.toml$")
                        || (!isNamed(file, OF_THE_SYSTEM + "|" + OF_THE_USER)
                                && all.stream().anyMatch(other -> isNamed(other, OF_THE_USER))));
    }

    @Override
    List<Node> roots(Document document) {
        Node root = document.toml();
        if (root.get("profiles").children().size() > MOST_PROFILES) {
            throw document.fault("it has more than " + MOST_PROFILES + " profiles, which is past the limit.");
        }
        return List.of(root);
    }

    @Override
    void readMerged(Layers settings, Grants grants) {
        Node name = settings.top("profile");
        Layers chosen = settings.at("profiles", name.textOr(""));
        if (name.isPresent() && chosen.all().isEmpty()) {
            grants.notUnderstood(name, Kind.TOOL_DENYLIST, Kind.OPEN_EGRESS, Kind.UNSANDBOXED_TOOL);
        }
        new CodexProfile(settings, chosen, grants).read();
        settings.at("profiles")
                .fields()
                .forEach(profile -> new CodexProfile(settings, settings.at("profiles", profile.name()), grants).read());
    }

    @Override
    void readEach(Node root, Grants grants) {
        Node profiles = root.get("profiles");
        grants.describesCommands(root);
        grants.reading(root)
                .records(profiles.children().size()
                        + (profiles.has(root.get("profile").textOr("")) ? 0 : 1));
        ToolServers.read(root.get("mcp_servers"), true, grants);
        root.get("model_providers").children().forEach(provider -> {
            grants.modelAddress(provider.get("base_url"));
            grants.hostCommand("auth " + provider.name(), provider.at("auth", "command"));
        });
        grants.environment(root.at("shell_environment_policy", "set"));
        grants.hostCommand("notify", root.get("notify"));
        grants.hooks(root.get("hooks"), Set.of("PreToolUse", "PermissionRequest"));
        root.get("plugins").children().stream()
                .filter(plugin -> !plugin.get("enabled").isFalse())
                .forEach(plugin -> grants.plugin(plugin.name(), plugin));
    }
}
