package app.metes.formats.agent;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.formats.spi.Sample;
import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Codex's config.toml. Every profile counts, since one flag selects it. */
public final class CodexConfig implements Format {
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
    private static final int MOST_PROFILES = 100;
    private static final Pattern TOML_LINE = Pattern.compile("^\\s*+(?:\\[[\\w\"]|[\\w.]++\\s*+=)");

    @Override
    public String name() {
        return "codex-config";
    }

    @Override
    public String title() {
        return "Codex configuration";
    }

    @Override
    public boolean recognises(Sample sample) {
        return sample.syntax() == Sample.Syntax.TEXT
                && sample.lines().stream()
                        .filter(line -> !line.startsWith("#"))
                        .limit(3)
                        .anyMatch(TOML_LINE.asPredicate())
                && (OWN_SETTINGS.stream().anyMatch(name -> sample.has(name) || sample.has("profiles", "*", name))
                        || (sample.has("projects") && sample.hasKey("trust_level")));
    }

    @Override
    public boolean accepts(Sample sample) {
        return recognises(sample) || sample.has("model");
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        Grants.read(List.of(document.toml()), reading, (root, grants) -> {
            if (root.get("profiles").children().size() > MOST_PROFILES) {
                throw document.fault("it has more than " + MOST_PROFILES + " profiles, which is past the limit.");
            }
            reading.listsConfiguration();
            Node chosen = root.at("profiles", root.get("profile").textOr(""));
            if (root.has("profile") && chosen.isMissing()) {
                grants.notUnderstood(root.get("profile"), Kind.TOOL_DENYLIST, Kind.OPEN_EGRESS, Kind.UNSANDBOXED_TOOL);
            }
            Stream.of("sandbox", "sandbox_permissions")
                    .map(root::get)
                    .filter(Node::isPresent)
                    .forEach(older -> grants.notUnderstood(older, Kind.OPEN_EGRESS, Kind.HOST_PATH));
            new CodexProfile(root, chosen, grants).read();
            root.get("profiles").children().stream()
                    .filter(profile -> !profile.name().equals(chosen.name()))
                    .forEach(profile -> new CodexProfile(root, profile, grants).read());
            ToolServers.read(root.get("mcp_servers"), grants);
            grants.environment(root.at("shell_environment_policy", "set"));
            readExtensions(root, grants);
        });
    }

    private static void readExtensions(Node root, Grants grants) {
        if (!root.get("notify").texts().isEmpty()) {
            grants.expose(Kind.HOST_COMMAND.key("notify"), root.get("notify"), "The command runs outside the sandbox.");
        }
        root.get("hooks").children().stream()
                .filter(Node::isArray)
                .forEach(event -> grants.expose(
                        Kind.HOST_COMMAND.key("hook " + event.name()), event, "The hook runs outside the sandbox."));
        root.get("plugins").children().stream()
                .filter(plugin -> !plugin.get("enabled").isFalse())
                .forEach(plugin ->
                        grants.expose(Kind.TOOL.key(plugin.name()), plugin, "A plugin, which can bring tools."));
    }
}
