package app.metes.formats.agent;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.formats.spi.Sample;
import app.metes.text.Node;
import java.util.stream.Stream;

/** A list of MCP servers, as Claude, Cursor, VS Code and other clients keep it. */
public final class McpServers implements Format {
    @Override
    public String name() {
        return "mcp-servers";
    }

    @Override
    public String title() {
        return "MCP server list";
    }

    @Override
    public boolean recognises(Sample sample) {
        return sample.syntax() == Sample.Syntax.JSON
                && (sample.has("mcpServers")
                        || sample.has("mcp", "servers")
                        || sample.has("mcp.servers")
                        || sample.has("context_servers")
                        || (sample.name().endsWith("mcp.json")
                                && (sample.has("*", "command") || sample.has("*", "url")))
                        || sample.has("projects", "*", "mcpServers")
                        || sample.has("servers", "*", "command")
                        || (sample.has("servers", "*", "url") && !sample.has("openapi")));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        Grants.read(document, document.json(), reading, (root, grants) -> {
            if (isBareList(root)) {
                ToolServers.read(root, grants);
            } else {
                readLists(root, grants);
            }
        });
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
                .forEach(servers -> ToolServers.read(servers, grants));
    }

    /** A plugin's list has its servers at the top. */
    private static boolean isBareList(Node root) {
        return root.isObject()
                && root.children().stream()
                        .allMatch(server -> server.get("command").isScalar()
                                || server.get("url").isScalar());
    }
}
