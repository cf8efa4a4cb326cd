package app.metes.formats.log.json;

import app.metes.formats.log.EventBuilder;
import app.metes.formats.log.LogPart;
import app.metes.formats.log.LogTally;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.fact.Action;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Resource;
import app.metes.text.Node;
import app.metes.text.Times;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** MCP's JSON-RPC messages, bare or wrapped by a recorder. Only a tool call is a record. */
public final class McpLogFormat extends JsonLogFormat {
    private static final Pattern METHOD =
            Pattern.compile("initialize|(?:tools|resources|prompts|notifications|sampling)/.++");
    private static final List<String> WRAPPERS = List.of("message", "payload", "data", "request");

    private record Call(Node message, @Nullable Instant at) {}

    public McpLogFormat() {
        super(FormatDescriptor.of("mcp-log", "MCP log")
                .about("An MCP client's, server's or recorder's JSON-RPC log", "Tool calls and their answers.")
                .by(sample -> sample.isJson()
                        && Stream.of(
                                        sample.values("method"),
                                        sample.values("*", "method"),
                                        sample.values("interactions", "request", "method"))
                                .flatMap(Set::stream)
                                .anyMatch(METHOD.asMatchPredicate())
                        && (sample.hasKey("jsonrpc") || sample.has("transport_type")))
                .by(sample -> JsonRecords.inLines(sample, "jsonrpc") && sample.contains("\"tools/")));
    }

    @Override
    public boolean takesTimeFromHeader() {
        return true;
    }

    @Override
    JsonRecords.Sink sink(Times times, LogTally tally) {
        return new Exchanges(times, tally);
    }

    /** Pairs each call with the answer that has its id. */
    private static final class Exchanges implements JsonRecords.Sink {
        private final Map<String, Call> unanswered = new LinkedHashMap<>();
        private final Set<String> askedByOtherSide = new HashSet<>();

        /** The task that each request asks about, by the request's id. */
        private final Map<String, String> tasks = new HashMap<>();

        private final Times times;
        private final LogTally tally;

        Exchanges(Times times, LogTally tally) {
            this.times = times;
            this.tally = tally;
        }

        @Override
        public void record(Node record, String prefix) {
            if (record.has("interactions")) {
                record.get("interactions").items().forEach(interaction -> record(interaction, ""));
                return;
            }
            Node message = message(record);
            if (message.get("method").textOr("").equals("tools/call")) {
                Call call = new Call(message, time(record, prefix, tally));
                Call earlier = unanswered.put(id(record, message, "to_pid"), call);
                if (earlier != null) {
                    report(earlier, Node.MISSING, null);
                }
                if (record.get("response").isObject()) {
                    unanswered.remove(id(record, message, "to_pid"));
                    report(call, record.get("response"), null);
                }
            } else if (message.has("method") || message.has("id")) {
                answer(record, prefix);
            } else if (!record.has("type")) {
                tally.skip(record.line(), FOREIGN);
            }
        }

        @Override
        public void finish(LogPart below) {
            if (!unanswered.isEmpty()) {
                JsonRecords.read(below.next(), LogTally.withoutEvents(), this::answerFromBelow);
            }
            unanswered.values().forEach(call -> report(call, Node.MISSING, null));
        }

        /** A new call with the same id takes the answers that follow. */
        private void answerFromBelow(Node record, String prefix) {
            Node message = message(record);
            Call replaced = message.get("method").textOr("").equals("tools/call")
                    ? unanswered.remove(id(record, message, "to_pid"))
                    : null;
            if (replaced != null) {
                report(replaced, Node.MISSING, null);
            }
            answer(record, prefix);
        }

        private void answer(Node record, String prefix) {
            Node message = message(record);
            String method = message.get("method").textOr("");
            if (method.startsWith("tasks/")) {
                tasks.put(id(record, message, "to_pid"), task(message.get("params")));
            } else if (!method.isEmpty()) {
                if (message.has("id") && unanswered.containsKey(id(record, message, "to_pid"))) {
                    askedByOtherSide.add(id(record, message, "to_pid"));
                }
            } else {
                settle(id(record, message, "from_pid"), message, time(record, prefix, LogTally.withoutEvents()));
            }
        }

        /** Ids are unique only for each side, so an answer may be the client's to a request of the server's. */
        private void settle(String id, Node answer, @Nullable Instant answered) {
            Node result = answer.get("result");
            boolean clients = result.has("action") || result.has("model") || result.has("roots");
            boolean tools = !clients && (result.has("content") || result.has("isError") || result.has("task"));
            if (!tools && (askedByOtherSide.remove(id) || clients)) {
                return;
            }
            String key = Objects.requireNonNullElse(tasks.remove(id), id);
            if (result.has("task")) {
                // A task is not yet a result. The call waits on under the task's id.
                Stream.ofNullable(unanswered.remove(key))
                        .forEach(call -> unanswered.put(task(result.get("task")), call));
            } else if (!result.has("taskId") || hasFailed(result)) {
                Stream.ofNullable(unanswered.remove(key)).forEach(call -> report(call, answer, answered));
            }
        }

        private static String task(Node holder) {
            return "task " + holder.get("taskId").textOr("");
        }

        private static boolean hasFailed(Node result) {
            return result.get("isError").isTrue()
                    || (result.has("taskId") && result.get("status").textOr("").matches("failed|cancelled"));
        }

        private void report(Call call, Node answer, @Nullable Instant answered) {
            boolean failed = answer.at("error", "code").isPresent() || hasFailed(answer.get("result"));
            boolean done = answer.has("result")
                    && !answer.at("result", "task").isPresent()
                    && answer.at("result", "resultType").textOr("complete").equals("complete");
            Node parameters = call.message().get("params");
            tally.recordOf(new EventBuilder(call.message().place())
                    .between(call.at(), answered)
                    .action(Action.TOOL_CALL)
                    .names(Resource.Type.TOOL, parameters.get("name").text())
                    .intent(ToolArguments.named(parameters.get("arguments")))
                    .effect(failed ? Effect.FAILED : done ? Effect.SUCCEEDED : Effect.UNSTATED)
                    .build());
        }

        private @Nullable Instant time(Node record, String prefix, LogTally warnings) {
            Node stated = record.any("timestamp", "time", "ts", "@timestamp");
            Times.Result leading =
                    times.parse(prefix.replaceAll("[\\[\\]]", "").strip().split(" (?!\\d\\d:)", -1)[0]);
            return stated.isMissing() && leading.isTime()
                    ? warnings.time(leading, record.line())
                    : JsonLogFormat.time(record, times, warnings, stated);
        }

        private static Node message(Node record) {
            return record.has("method") || record.has("result") || record.has("error")
                    ? record
                    : WRAPPERS.stream()
                            .map(record::get)
                            .filter(Node::isObject)
                            .findFirst()
                            .orElse(record);
        }

        /** Ids start again for each server, which a recorder may tell apart by process. */
        private static String id(Node record, Node message, String serverPid) {
            return record.at("stdio_transport", serverPid).textOr("") + "/"
                    + message.get("id").textOr("");
        }
    }
}
