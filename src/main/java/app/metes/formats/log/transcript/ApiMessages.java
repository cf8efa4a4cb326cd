package app.metes.formats.log.transcript;

import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Sample;
import app.metes.text.Node;
import java.util.List;
import java.util.stream.Stream;

/** Anthropic's content blocks, OpenAI's chat messages and the items of its Responses API. Agents' own logs hold these too. */
final class ApiMessages {
    static final Dialect DIALECT = new Dialect(
            FormatDescriptor.json("api-messages", "OpenAI or Anthropic conversation")
                    .about(
                            "Requests or responses of OpenAI's Chat Completions and Responses APIs, or of Anthropic's"
                                    + " Messages API",
                            "Tool calls, mostly with no time. A call that later requests repeat counts once.")
                    .by(ApiMessages::recognises),
            ApiMessages::read);

    private static final List<String> HOLDERS =
            List.of("request", "response", "body", "messages", "input", "output", "choices", "message");

    private ApiMessages() {}

    private static boolean recognises(Sample sample) {
        return Stream.of(
                                sample.values("role"),
                                sample.values("*", "role"),
                                sample.values("*", "messages", "role"),
                                sample.values("choices", "message", "role"))
                        .anyMatch(roles -> roles.contains("assistant")
                                && (sample.hasKey("content") || sample.hasKey("tool_calls")))
                || Stream.of(sample.values("type"), sample.values("input", "type"), sample.values("output", "type"))
                        .anyMatch(types -> sample.hasKey("call_id") && types.contains("function_call"));
    }

    private static void read(Node record, ToolCalls calls) {
        read(record, Node.MISSING, calls);
    }

    private static void read(Node holder, Node outerTime, ToolCalls calls) {
        Node own = holder.any("timestamp", "created", "created_at");
        Node time = own.isScalar() ? own : outerTime;
        if (holder.has("role")) {
            message(holder, time, calls);
        } else if (!item(holder, time, calls)) {
            HOLDERS.stream()
                    .flatMap(name -> holder.get(name).itemsOrSelf().stream())
                    .filter(Node::isObject)
                    .forEach(inner -> read(inner, time, calls));
        }
    }

    static void message(Node message, Node time, ToolCalls calls) {
        for (Node block : message.get("content").items()) {
            String type = block.get("type").textOr("");
            if (type.endsWith("tool_use")) {
                calls.call(
                        block.get("id").textOr(""),
                        block,
                        time,
                        block.get("name").textOr(""),
                        block.get("input"));
            } else if (type.endsWith("tool_result")) {
                boolean failed = block.get("is_error").isTrue()
                        || block.at("content", "error_code").isPresent();
                calls.answer(
                        block.get("tool_use_id").textOr(""),
                        time,
                        failed ? CallResult.failed(block.get("content")) : CallResult.DONE);
            }
        }
        for (Node call : message.get("tool_calls").items()) {
            Node function = call.any("function", "custom");
            calls.call(
                    call.get("id").textOr(""),
                    call,
                    time,
                    function.get("name").textOr(""),
                    function.any("arguments", "input"));
        }
        Node oldForm = message.get("function_call");
        if (oldForm.isObject()) {
            calls.call("", oldForm, time, oldForm.get("name").textOr(""), oldForm.get("arguments"));
        }
        String role = message.get("role").textOr("");
        if (role.equals("tool") || role.equals("function")) {
            calls.answer(message.get("tool_call_id").textOr(""), time, CallResult.ofWords(message.get("content")));
        }
    }

    /** @return whether it is a call or an answer */
    static boolean item(Node item, Node time, ToolCalls calls) {
        String type = item.get("type").textOr("");
        String id = item.get("call_id").textOr(item.get("id").textOr(""));
        if (type.endsWith("_output")) {
            calls.answer(id, time, CallResult.ofWords(item.get("output")));
        } else if (type.endsWith("_call")) {
            String name = item.get("name").textOr(type.substring(0, type.length() - "_call".length()));
            calls.call(id, item, time, name, item.any("arguments", "input", "action", "operation"));
            // What the provider runs itself has no answer. Elsewhere "completed" says only that the call was written
            // out.
            if (!item.has("call_id")) {
                boolean failed = item.get("status").textOr("").equals("failed")
                        || item.get("error").isPresent();
                boolean done = item.get("status").textOr("").equals("completed");
                calls.answer(id, time, failed ? CallResult.FAILED : done ? CallResult.DONE : CallResult.UNTOLD);
            }
        }
        return type.endsWith("_output") || type.endsWith("_call");
    }
}
