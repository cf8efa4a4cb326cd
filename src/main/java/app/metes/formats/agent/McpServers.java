package app.metes.formats.agent;

import app.metes.formats.spi.FormatDescriptor;
import app.metes.text.Node;
import java.util.stream.Stream;

/** A list of MCP servers, as Claude, Cursor, VS Code and other clients keep it. */
public final class McpServers extends AgentFormat {
    public McpServers() {
        super(
                FormatDescriptor.json("mcp-servers", "MCP server list")
                        .about(
                                "`.mcp.json`, or any settings with `mcpServers`, `servers` or `mcp.servers`",
                                "Each server as a tool, whether it runs outside a sandbox, its destination, its secrets, "
                                        + "and what its `docker run` command exposes.")
                        .checkedAgainst("VS Code's reference for MCP of 2026-11-04")
                        .by(sample -> sample.hasAny("mcpServers", "mcp.servers", "context_servers"))
                        .byPath("mcp", "servers")
                        .byPath("projects", "*", "mcpServers")
                        .byPath("servers", "*", "command")
                        .by(sample -> sample.has("servers", "*", "url") && !sample.has("openapi"))
                        .by(sample -> sample.name().endsWith("mcp.json")
                                && (sample.has("*", "command") || sample.has("*", "url"))),
                KnownSettings.ANY);
    }

    @Override
    void readEach(Node root, Grants grants) {
        if (isBareList(root)) {
            ToolServers.read(root, false, grants);
        } else {
            readLists(root, grants);
        }
    }

    static void readLists(Node root, Grants grants) {
        Stream.concat(
                        Stream.of(
                                root.get("mcpServers"),
                                root.get("servers"),
                                root.at("mcp", "servers"),
                                root.get("mcp.servers"),
                                root.get("context_servers")),
                        root.get("projects").children().stream().map(project -> project.get("mcpServers")))
                .forEach(servers -> ToolServers.read(servers, false, grants));
    }

    /** A plugin's list has its servers at the top. */
    private static boolean isBareList(Node root) {
        return root.isObject()
                && root.children().stream()
                        .allMatch(server -> server.get("command").isScalar()
                                || server.get("url").isScalar());
    }
}
