package app.metes.formats.agent;

import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cursor's cli-config.json, a project's cli.json, and sandbox.json. Its rules look like Claude Code's, with other tools. */
public final class CursorSettings extends LayeredSettings {
    private static final String SHELL = "Shell";
    private static final Pattern OWN_RULE = Pattern.compile("\"(?:Shell|Mcp)\\(");
    private static final Set<String> TYPES = Set.of("workspace_readwrite", "workspace_readonly", "insecure_none");

    /** The only rules that are documented to cover every use of a tool. */
    private static final Set<String> OUTRIGHT = Set.of("WebFetch(*)", "Mcp(*:*)");

    private static final KnownSettings KNOWN =
            KnownSettings.of("""
                $schema version editor model hasChangedDefaultModel attribution network approvalMode type networkPolicy
                additionalReadwritePaths additionalReadonlyPaths disableTmpWrite enableSharedBuildCache""").under("permissions", "allow deny").under("sandbox", "mode networkAccess");

    private static final FormatDescriptor DESCRIPTOR = FormatDescriptor.json("cursor-cli", "Cursor settings")
            .about(
                    "Cursor's `cli-config.json`, `cli.json` and `sandbox.json`",
                    "Tools, the mode of approval, and the sandbox's paths and hosts.")
            .checkedAgainst("version 1 of Cursor's settings, and its page on run modes of 2026-06-26")
            .byPath("additionalReadwritePaths")
            .byPath("networkPolicy", "default")
            .by(sample -> sample.values("type").stream().anyMatch(TYPES::contains))
            .by(sample -> (sample.has("permissions", "allow") || sample.has("permissions", "deny"))
                    && (OWN_RULE.matcher(sample.text()).find()
                            || sample.has("editor", "vimMode")
                            || sample.has("approvalMode")
                            || sample.name().matches("cli(-config)?\\.json")))
            .whenNamed(sample -> sample.has("permissions"));

    public CursorSettings() {
        super(
                DESCRIPTOR,
                KNOWN,
                "cli-config",
                "",
                "(?=.*sandbox[^/]*$)",
                "(?=.*sandbox[^/]*$).*(" + OF_THE_PROJECT + ")");
    }

    @Override
    void readEach(Node root, Grants grants) {
        grants.reading(root).record();
        grants.describesCommands(root);
        grants.paths(Layers.of(root.get("additionalReadwritePaths")), false);
        grants.paths(Layers.of(root.get("additionalReadonlyPaths")), true);
        grants.words(Layers.of(root.at("networkPolicy", "allow")), Kind.OPEN_EGRESS)
                .forEach(host -> grants.destination(host.textOr(""), host, "On the sandbox's list of allowed hosts."));
    }

    @Override
    void readMerged(Layers settings, Grants grants) {
        Layers permissions = settings.at("permissions");
        Node type = settings.top("type");
        boolean readOnly = type.textOr("").equals("workspace_readonly");
        grants.hostPath(".", readOnly, type, "Commands may " + (readOnly ? "read" : "write in") + " the workspace.");
        if (!settings.top("disableTmpWrite").isTrue()) {
            grants.hostPath("/tmp", false, settings.top("disableTmpWrite"), "Commands may write in the host's /tmp.");
        }
        // A project's list may replace the user's, so only the highest is sure to deny.
        PermissionRules rules = new PermissionRules(grants, true);
        rules.deny(
                Layers.of(permissions.top("deny")),
                rule -> OUTRIGHT.contains(rule.node().textOr("")));
        rules.allow(permissions.at("allow"));
        // A project's file is documented to set only permissions, so its modes can open and never close.
        List<Node> modes = settings.at("approvalMode").all();
        List<Node> sandboxes = settings.at("sandbox", "mode").all();
        modes.forEach(mode -> readApproval(mode, sandboxes, grants));
        if (modes.stream()
                .allMatch(mode -> isNamed(grants.fileOf(mode), "(cli\\.json|(" + OF_THE_PROJECT + ")[^/]*)$"))) {
            grants.note(
                    Kind.TOOL_DENYLIST.key(),
                    State.UNKNOWN,
                    settings.top("approvalMode"),
                    "The mode of approval is set in cli-config.json, and no file here gives it.");
        }
        Stream.concat(sandboxes.stream(), Stream.of(type))
                .filter(setting -> setting.textOr("").matches("disabled|insecure_none"))
                .forEach(off -> grants.noSandbox(SHELL, off, "The sandbox is off."));
        Stream.concat(
                        Stream.of(settings.top("networkPolicy", "default")),
                        settings.at("sandbox", "networkAccess").all().stream())
                .filter(setting -> setting.textOr("").matches("allow|allow_all|enabled"))
                .forEach(open -> grants.expose(
                        Kind.OPEN_EGRESS.key(), open, "The sandbox allows any host that no rule denies."));
        Stream.of(Kind.OPEN_EGRESS, Kind.UNSANDBOXED_TOOL)
                .forEach(kind -> grants.note(
                        kind.key(),
                        State.UNKNOWN,
                        settings.top("sandbox"),
                        "The settings do not show that every command stays in a sandbox."));
    }

    private static void readApproval(Node mode, List<Node> sandboxes, Grants grants) {
        InterfaceKey key = Kind.TOOL_DENYLIST.key();
        switch (mode.textOr("")) {
            case "unrestricted" -> grants.expose(key, mode, "Approval is bypassed.");
            case "auto-review" -> grants.expose(key, mode, "A model approves calls in place of the user.");
            case "allowlist" -> {
                if (!sandboxes.isEmpty()
                        && sandboxes.stream()
                                .allMatch(sandbox -> sandbox.textOr("").equals("disabled"))) {
                    grants.note(key, State.CLOSED, mode, "A call that no rule allows is put to the user.");
                } else {
                    grants.note(
                            key,
                            State.UNKNOWN,
                            mode,
                            "Where the sandbox is on, a command may run in it without approval.");
                }
            }
            default -> grants.notUnderstood(mode, Kind.TOOL_DENYLIST);
        }
    }
}
