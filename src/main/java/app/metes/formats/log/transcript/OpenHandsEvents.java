package app.metes.formats.log.transcript;

import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Sample;
import app.metes.text.Node;
import java.util.Set;

/** OpenHands' events, in its older form and its SDK's. An observation repeats its call's metadata, and is no second call. */
final class OpenHandsEvents {
    static final Dialect DIALECT = new Dialect(
            FormatDescriptor.json("openhands-events", "OpenHands event log")
                    .about(
                            "OpenHands: a saved trajectory, its event files, or an evaluation's `output.jsonl`",
                            "Tool calls. Their times have no zone. Exit code -1 shows no result.")
                    .by(OpenHandsEvents::recognises),
            OpenHandsEvents::read);

    private static final Set<String> TOOLS =
            Set.of("run", "run_ipython", "read", "write", "edit", "browse", "browse_interactive", "call_tool_mcp");

    private OpenHandsEvents() {}

    private static boolean recognises(Sample sample) {
        return sample.has("tool_call_metadata")
                || sample.has("history", "tool_call_metadata")
                || (sample.values("source").contains("agent") && sample.has("action") && sample.has("args"))
                || (sample.has("tool_call_id") && sample.has("tool_name") && sample.has("kind"))
                || sample.values("history", "kind").contains("ActionEvent");
    }

    private static void read(Node event, ToolCalls calls) {
        if (event.get("history").isArray()) {
            calls.begin(Node.MISSING);
            event.get("history").items().forEach(inner -> read(inner, calls));
        }
        Node time = event.get("timestamp");
        String action = event.get("action").textOr("");
        String callId = event.get("tool_call_id").textOr("");
        if (event.get("kind").textOr("").equals("ActionEvent")) {
            Node arguments = event.get("action").isObject() ? event.get("action") : event.at("tool_call", "arguments");
            calls.call(callId, event, time, event.get("tool_name").textOr(""), arguments);
        } else if (!callId.isEmpty() || event.has("observation")) {
            calls.answer(event.get("cause").textOr(callId), time, result(event));
        } else if (event.has("tool_call_metadata")
                || (TOOLS.contains(action) && event.get("source").textOr("").equals("agent"))) {
            String name = event.at("tool_call_metadata", "function_name").textOr(action);
            calls.call(event.get("id").textOr(""), event, time, name, event.get("args"));
        }
    }

    private static CallResult result(Node event) {
        Node observation = event.get("observation");
        String kind = observation.textOr(event.get("kind").textOr(""));
        Node details = observation.isObject() ? observation : event.get("extras");
        Node output = (observation.isObject() ? observation : event).any("content", "error");
        if (kind.equals("user_rejected") || kind.equals("UserRejectObservation")) {
            return CallResult.REFUSED;
        }
        Long status = (details.has("exit_code") ? details : details.get("metadata"))
                .get("exit_code")
                .integer();
        boolean failed = kind.equals("error")
                || kind.equals("AgentErrorEvent")
                || details.any("is_error", "error").isTrue()
                || output.textOr("").startsWith("ERROR:");
        return failed ? CallResult.failed(output) : CallResult.ofExit(status, output);
    }
}
