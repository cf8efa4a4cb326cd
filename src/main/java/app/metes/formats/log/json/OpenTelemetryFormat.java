package app.metes.formats.log.json;

import app.metes.formats.log.EventBuilder;
import app.metes.formats.log.LogTally;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.fact.Action;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Resource;
import app.metes.text.Node;
import app.metes.text.Times;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Tool calls among OpenTelemetry spans, by the GenAI, MCP or OpenInference conventions. Other spans are no records. */
public final class OpenTelemetryFormat extends JsonLogFormat {
    private static final List<String> INTENT = List.of(
            "gen_ai.tool.description",
            "tool.description",
            "gen_ai.tool.call.arguments",
            "gcp.vertex.agent.tool_call_args",
            "input.value");

    public OpenTelemetryFormat() {
        super(FormatDescriptor.json("otel", "OpenTelemetry trace")
                .about("The OpenTelemetry collector's file exporter, or a trace from Tempo", "Tool-call spans.")
                .byPath("resourceSpans")
                .byPath("resource_spans")
                .byPath("trace", "resourceSpans")
                .byPath("batches", "resource", "attributes")
                .byPath("context", "span_id"));
    }

    @Override
    JsonRecords.Sink sink(Times times, LogTally tally) {
        return (record, _) -> {
            Node batches = (record.has("trace") ? record.get("trace") : record)
                    .any("resourceSpans", "resource_spans", "batches");
            for (Node batch : batches.items()) {
                Map<String, String> resource = attributes(batch.get("resource"));
                batch.any("scopeSpans", "scope_spans", "instrumentationLibrarySpans").items().stream()
                        .flatMap(scope -> scope.get("spans").items().stream())
                        .forEach(span -> read(span, resource, times, tally));
            }
            if (record.at("context", "span_id").isPresent()) {
                read(record, attributes(record.get("resource")), times, tally);
            } else if (batches.isMissing()) {
                tally.skip(record.line(), FOREIGN);
            }
        };
    }

    private static void read(Node span, Map<String, String> resource, Times times, LogTally tally) {
        Map<String, String> attributes = attributes(span);
        String name = span.get("name").textOr("");
        if (!"execute_tool".equals(attributes.get("gen_ai.operation.name"))
                && !"tools/call".equals(attributes.get("mcp.method.name"))
                && !"TOOL".equals(attributes.get("openinference.span.kind"))
                && !name.startsWith("execute_tool ")) {
            return;
        }
        String tool = attributes.getOrDefault(
                "gen_ai.tool.name",
                attributes.getOrDefault("tool.name", name.replaceFirst("^(?:execute_tool|tools/call) ", "")));
        String status = span.get("status").any("code", "status_code").textOr("");
        Node end = span.any("endTimeUnixNano", "end_time_unix_nano", "end_time");
        Effect effect = Effect.UNSTATED;
        if (status.equals("2")
                || status.endsWith("ERROR")
                || attributes.containsKey("error.type")
                || span.get("events").items().stream()
                        .anyMatch(event -> event.get("name").textOr("").equals("exception"))) {
            effect = Effect.FAILED;
        } else if (status.equals("1")
                || status.endsWith("OK")
                || (end.isPresent() && !end.textOr("").equals("0"))) {
            // The conventions leave the status unset on success.
            effect = Effect.SUCCEEDED;
        }
        tally.recordOf(new EventBuilder(span.place())
                .between(
                        time(span, times, tally, span.any("startTimeUnixNano", "start_time_unix_nano", "start_time")),
                        times.parse(end.textOr("")).instant())
                .action(Action.TOOL_CALL)
                .names(Resource.Type.TOOL, tool)
                .effect(effect)
                .container(resource.get("container.id"))
                .pod(resource.get("k8s.namespace.name"), resource.get("k8s.pod.name"))
                .process(resource.get("service.name"))
                .intent(INTENT.stream()
                        .map(attributes::get)
                        .filter(Objects::nonNull)
                        .collect(Collectors.joining(" ")))
                .build());
    }

    /** OTLP lists them as pairs; an SDK's console exporter writes an object. */
    private static Map<String, String> attributes(Node holder) {
        Map<String, String> attributes = new HashMap<>();
        Node all = holder.get("attributes");
        all.items()
                .forEach(pair -> attributes.put(pair.get("key").textOr(""), ToolArguments.values(pair.get("value"))));
        all.fields().forEach((key, value) -> attributes.put(key, ToolArguments.values(value)));
        return attributes;
    }
}
