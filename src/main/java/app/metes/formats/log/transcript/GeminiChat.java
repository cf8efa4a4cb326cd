package app.metes.formats.log.transcript;

import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Sample;
import app.metes.text.Node;
import java.util.List;
import java.util.Set;

/** Gemini CLI's chats, as one document or as lines. A message is written again each time that it gains a call. */
final class GeminiChat {
    static final Dialect DIALECT = new Dialect(
            FormatDescriptor.json("gemini-chat", "Gemini CLI chat")
                    .about(
                            "Gemini CLI: `~/.gemini/tmp/PROJECT/chats/session-*.json` or `.jsonl`",
                            "Tool calls, also those that were later rewound. `success` beside an exit code other than"
                                    + " 0 is a failure.")
                    .by(GeminiChat::recognises),
            GeminiChat::read,
            List.of("\"toolCalls\""),
            Set.of());

    private GeminiChat() {}

    private static boolean recognises(Sample sample) {
        return (sample.has("sessionId") && sample.has("projectHash"))
                || (sample.values("type").contains("gemini") && sample.has("toolCalls"));
    }

    /** Calls that were later rewound still ran, so they stay. */
    private static void read(Node record, ToolCalls calls) {
        (record.has("$set") ? record.get("$set") : record)
                .get("messages")
                .items()
                .forEach(message -> read(message, calls));
        for (Node call : record.get("toolCalls").items()) {
            String id = call.get("id").textOr("");
            if (!calls.knows(id)) {
                // A call's own time is that of its end.
                Node began = record.has("timestamp") ? record.get("timestamp") : call.get("timestamp");
                calls.call(id, call, began, call.get("name").textOr(""), call.get("args"));
            }
            Node result = call.get("result");
            switch (call.get("status").textOr("")) {
                case "success" -> calls.answer(id, call.get("timestamp"), CallResult.ofWords(result));
                case "error", "cancelled" -> calls.answer(id, call.get("timestamp"), CallResult.failed(result));
                default -> {}
            }
        }
    }
}
