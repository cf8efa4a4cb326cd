package app.metes.formats.log.transcript;

import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Sample;
import app.metes.model.fact.Effect;
import app.metes.text.Node;
import java.util.List;

/** Inspect's logs: a whole JSON log, or one member of an {@code .eval} archive. */
final class InspectSamples {
    static final Dialect DIALECT = new Dialect(
            FormatDescriptor.json("inspect-log", "Inspect log")
                    .about(
                            "Inspect: a `.json` log or an `.eval` archive",
                            "Tool calls, also nested ones. Each sample of an archive is one item. A call that is only"
                                    + " in the messages has no time.")
                    .by(InspectSamples::recognises),
            InspectSamples::read);

    private InspectSamples() {}

    private static boolean recognises(Sample sample) {
        return (sample.has("eval", "task") && sample.has("eval", "run_id"))
                || (sample.has("epoch") && sample.has("messages", "role"))
                || (sample.has("events", "function")
                        && sample.values("events", "event").contains("tool"));
    }

    private static void read(Node record, ToolCalls calls) {
        for (Node sample : record.has("samples") ? record.get("samples").items() : List.of(record)) {
            calls.begin(sample.get("attachments"));
            events(sample, calls);
            sample.get("messages").items().forEach(message -> message(message, calls));
        }
    }

    private static void events(Node holder, ToolCalls calls) {
        for (Node event : holder.get("events").items()) {
            if (event.get("event").textOr("").equals("tool")) {
                String id = event.get("id").textOr("");
                calls.call(
                        id, event, event.get("timestamp"), event.get("function").textOr(""), event.get("arguments"));
                calls.answer(
                        id, event.get("completed"), event.get("pending").isTrue() ? CallResult.UNTOLD : result(event));
            }
            events(event, calls);
        }
    }

    /** An agent that runs its own tools leaves messages and no tool events. */
    private static void message(Node message, ToolCalls calls) {
        boolean answers = message.get("role").textOr("").equals("tool");
        for (Node call : answers ? List.of(message) : message.get("tool_calls").items()) {
            String id = call.get(answers ? "tool_call_id" : "id").textOr("");
            if (!calls.knows(id)) {
                calls.call(id, call, Node.MISSING, call.get("function").textOr(""), call.get("arguments"));
            }
            if (answers) {
                calls.answer(id, Node.MISSING, result(message));
            }
        }
    }

    private static CallResult result(Node answer) {
        return switch (answer.at("error", "type").textOr("")) {
            case "" -> answer.get("failed").isTrue() ? CallResult.FAILED : CallResult.DONE;
            case "approval" -> CallResult.REFUSED;
            case "permission" -> new CallResult(Effect.DENIED, "EACCES");
            default -> CallResult.failed(answer.get("error"));
        };
    }
}
