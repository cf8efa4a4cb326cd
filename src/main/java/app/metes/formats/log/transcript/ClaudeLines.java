package app.metes.formats.log.transcript;

import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Sample;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;

/** Claude Code's session files, and what it prints as stream-json. Results stand inside the user's lines. */
final class ClaudeLines {
    static final Dialect DIALECT = new Dialect(
            FormatDescriptor.json("claude-transcript", "Claude Code transcript")
                    .about(
                            "Claude Code: `~/.claude/projects/PROJECT/SESSION.jsonl`, or `--output-format "
                                    + "stream-json`",
                            "Tool calls. A sub-agent has a file of its own, so import the folder. A call with no id "
                                    + "takes the next result with none. The mode `bypassPermissions` gets a warning.")
                    .by(ClaudeLines::recognises),
            ClaudeLines::read,
            List.of("tool_use", "tool_result", "bypassPermissions"),
            Set.of("timestamp", "cwd", "message", "permissionMode", "toolDenialKind"));

    private ClaudeLines() {}

    private static boolean recognises(Sample sample) {
        Set<String> types = sample.values("type");
        return (sample.has("sessionId") || sample.has("session_id"))
                && (sample.has("parentUuid")
                        || (sample.has("message", "role") && (types.contains("assistant") || types.contains("user"))));
    }

    private static void read(Node line, ToolCalls calls) {
        Node time = line.get("timestamp");
        if (line.get("permissionMode").textOr("").equals("bypassPermissions")) {
            calls.warn(
                    line,
                    "The agent ran in the mode bypassPermissions, so nobody was asked to approve its tool calls.");
        }
        if (line.get("toolDenialKind").isPresent()) {
            line.at("message", "content")
                    .items()
                    .forEach(block -> calls.answer(block.get("tool_use_id").textOr(""), time, CallResult.REFUSED));
        }
        ApiMessages.message(line.get("message"), time, calls.in(line.get("cwd").text()));
    }
}
