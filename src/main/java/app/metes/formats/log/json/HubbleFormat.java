package app.metes.formats.log.json;

import app.metes.formats.log.EventBuilder;
import app.metes.formats.log.LogTally;
import app.metes.formats.log.Resources;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.fact.Action;
import app.metes.model.fact.Denier;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.text.Node;
import app.metes.text.Times;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** Cilium's flows. A reply is turned round, so that the actor is always whoever began the exchange. */
public final class HubbleFormat extends JsonLogFormat {
    private static final String NAMESPACE_LABEL = "k8s:io.kubernetes.pod.namespace=";
    private static final String ACCOUNT_LABEL = "k8s:io.cilium.k8s.policy.serviceaccount=";
    private static final Set<String> BY_POLICY = Set.of("POLICY_DENIED", "POLICY_DENY", "133", "181");
    private static final Set<String> UNAUTHENTICATED = Set.of("AUTH_REQUIRED", "189");
    private static final Set<String> DELIVERED = Set.of("", "TO_ENDPOINT", "TO_NETWORK");

    public HubbleFormat() {
        super(FormatDescriptor.of("hubble", "Hubble log")
                .about("`hubble observe -o json`", "Flows, DNS and HTTP, with their verdicts.")
                .by(sample -> sample.isJson() && sample.has("flow", "verdict"))
                .by(sample -> sample.isJson() && sample.has("verdict") && sample.has("IP", "source"))
                .by(sample -> JsonRecords.inLines(sample, "verdict", "IP", "l4")));
    }

    @Override
    JsonRecords.Sink sink(Times times, LogTally tally) {
        return (record, _) -> {
            Node flow = record.has("flow") ? record.get("flow") : record;
            if (flow.has("verdict")) {
                Instant time = time(record, times, tally, flow.get("time"), record.get("time"));
                tally.recordOf(read(flow, new EventBuilder(record.place()).at(time), tally));
            } else if (record.has("lost_events")) {
                tally.dropped(record.line());
            } else if (!record.has("node_status")) {
                tally.skip(record.line(), FOREIGN);
            }
        };
    }

    private static Event read(Node flow, EventBuilder event, LogTally tally) {
        boolean reply = flow.get("is_reply").isTrue() || flow.get("reply").isTrue();
        String near = reply ? "destination" : "source";
        String far = reply ? "source" : "destination";
        Node actor = flow.get(near);
        String namespace = actor.get("namespace").textOr(label(actor, NAMESPACE_LABEL));
        event.address(flow.at("IP", near).text())
                .pod(namespace, actor.get("pod_name").text());
        event.serviceAccount(namespace, label(actor, ACCOUNT_LABEL));
        Node dns = flow.at("l7", "dns");
        Node http = flow.at("l7", "http");
        if (dns.isObject()) {
            event.action(Action.RESOLVE)
                    .names(Resources.endpoint(dns.get("query").text(), null));
        } else {
            String port =
                    flow.get("l4").any("TCP", "UDP", "SCTP").get(far + "_port").text();
            flow.get(far + "_names").texts().forEach(name -> event.names(Resources.endpoint(name, port)));
            event.action(http.isObject() ? Action.REQUEST : Action.CONNECT)
                    .protocol(flow.get("l4").children().stream()
                            .map(Node::name)
                            .findFirst()
                            .orElse(null))
                    .names(Resources.endpoint(flow.at("IP", far).text(), port))
                    .names(Resources.url(http.get("url").textOr("")));
        }
        return event.judgedBy(flow.has("l7") ? Denier.PROXY : Denier.FIREWALL)
                .effect(effect(flow, reply, tally))
                .build();
    }

    private static String label(Node endpoint, String prefix) {
        return endpoint.get("labels").texts().stream()
                .filter(label -> label.startsWith(prefix))
                .map(label -> label.substring(prefix.length()))
                .findFirst()
                .orElse("");
    }

    private static Effect effect(Node flow, boolean reply, LogTally tally) {
        return switch (flow.get("verdict").textOr("").strip().toUpperCase(Locale.ROOT)) {
            case "DROPPED" -> {
                String reason = flow.get("drop_reason_desc")
                        .textOr(flow.get("drop_reason").textOr(""));
                // A dropped reply, or a later packet of a connection, means that the first got through.
                if (reply
                        || (!flow.has("l7")
                                && flow.at("l4", "TCP", "flags", "ACK").isTrue())) {
                    yield Effect.UNSTATED;
                }
                if (UNAUTHENTICATED.contains(reason)) {
                    yield Effect.UNAUTHENTICATED;
                }
                yield BY_POLICY.contains(reason) || flow.has("l7") ? Effect.DENIED : Effect.FAILED;
            }
            case "AUDIT" -> Effect.NOT_ENFORCED;
            case "ERROR" -> Effect.FAILED;
            case "FORWARDED" -> forwarded(flow, reply);
            case "REDIRECTED", "TRACED", "TRANSLATED" -> Effect.UNSTATED;
            default -> {
                tally.warn(flow.line(), "This flow's verdict is not one that Metes knows, so it shows no result.");
                yield Effect.UNSTATED;
            }
        };
    }

    /** A packet that one hop forwards may still be dropped by the next. */
    private static Effect forwarded(Node flow, boolean reply) {
        Node application = flow.get("l7");
        if (application.isObject()) {
            boolean failed = !application.at("dns", "rcode").textOr("0").equals("0")
                    || Objects.requireNonNullElse(application.at("http", "code").integer(), 0L) >= 400;
            return !reply ? Effect.UNSTATED : failed ? Effect.FAILED : Effect.SUCCEEDED;
        }
        Node flags = flow.at("l4", "TCP", "flags");
        // The proxy shakes hands with the workload before it judges the request.
        if (flags.get("RST").isTrue()
                || flow.get("trace_observation_point").textOr("").equals("TO_PROXY")) {
            return Effect.UNSTATED;
        }
        boolean onItsWay =
                !DELIVERED.contains(flow.get("trace_observation_point").textOr(""))
                        || (flow.get("traffic_direction").textOr("").equals("EGRESS")
                                && !flow.has("trace_observation_point")
                                && flow.at("destination", "pod_name").isPresent());
        return reply || flags.get("ACK").isTrue() ? Effect.SUCCEEDED : onItsWay ? Effect.UNSTATED : Effect.LET_OUT;
    }
}
