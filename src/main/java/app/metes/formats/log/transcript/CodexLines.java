package app.metes.formats.log.transcript;

import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Sample;
import app.metes.text.Node;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Codex's rollout files. Calls are items of the Responses API, and its own events tell more exactly how they ended. */
final class CodexLines {
    static final Dialect DIALECT = new Dialect(
            FormatDescriptor.json("codex-rollout", "Codex rollout")
                    .about(
                            "Codex: `~/.codex/sessions/YYYY/MM/DD/rollout-*.jsonl`",
                            "Tool calls. One that only Codex's own events report is shown, but is not counted. A turn"
                                    + " with `danger-full-access` gets a warning.")
                    .by(CodexLines::recognises),
            CodexLines::read,
            List.of("_call", "call_id", "\"cwd\""),
            Set.of());

    private CodexLines() {}

    private static boolean recognises(Sample sample) {
        return sample.has("payload")
                && !Collections.disjoint(
                        sample.values("type"), Set.of("session_meta", "response_item", "turn_context"));
    }

    private static void read(Node line, ToolCalls calls) {
        Node payload = line.get("payload");
        Node time = line.get("timestamp");
        switch (line.get("type").textOr("")) {
            case "response_item" -> ApiMessages.item(payload, time, calls);
            case "event_msg" -> ended(payload, time, calls);
            case "session_meta", "turn_context" -> {
                calls.in(payload.get("cwd").text());
                if (payload.get("sandbox_policy").any("type", "mode").textOr("").equals("danger-full-access")) {
                    calls.warn(line, "In this turn the agent's own sandbox was off (danger-full-access).");
                }
            }
            default -> {}
        }
    }

    private static void ended(Node event, Node time, ToolCalls calls) {
        String id = event.get("call_id").textOr("");
        String type = event.get("type").textOr("");
        boolean mcp = type.equals("mcp_tool_call_end");
        if (!mcp && !type.equals("exec_command_end") && !type.equals("patch_apply_end")) {
            return;
        }
        if (mcp && !calls.knows(id)) {
            Node call = event.get("invocation");
            String name = "mcp__" + call.get("server").textOr("") + "__"
                    + call.get("tool").textOr("");
            calls.innerCall(id, event, time, name, call.get("arguments"));
        } else if (event.has("command") && !calls.knows(id)) {
            calls.innerCall(id, event, time, "exec_command", event.get("command"));
        }
        Node output = event.any("aggregated_output", "stderr");
        if (event.get("status").textOr("").equals("declined")) {
            calls.answer(id, time, CallResult.REFUSED);
        } else if (event.get("success").isFalse()
                || event.get("result").has("Err")
                || event.at("result", "Ok", "isError").isTrue()) {
            calls.answer(id, time, CallResult.failed(output));
        } else {
            calls.answer(id, time, CallResult.ofExit(event.get("exit_code").integer(), output));
        }
    }
}
