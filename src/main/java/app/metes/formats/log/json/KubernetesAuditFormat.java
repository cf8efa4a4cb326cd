package app.metes.formats.log.json;

import app.metes.formats.log.EventBuilder;
import app.metes.formats.log.LogTally;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.fact.Action;
import app.metes.model.fact.Denier;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Resource;
import app.metes.text.Node;
import app.metes.text.Times;
import java.time.Instant;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The API server's audit events, from its log file or in a webhook's EventList. */
public final class KubernetesAuditFormat extends JsonLogFormat {
    /** The server then never asks about the resource that the request names. */
    private static final Pattern REFUSED_IMPERSONATION = Pattern.compile("cannot impersonate resource \"([a-z]++)");

    public KubernetesAuditFormat() {
        super(FormatDescriptor.of("k8s-audit", "Kubernetes audit log")
                .about("The API server's `--audit-log-path`", "Verb and resource, user and status.")
                .by(sample -> sample.isJson() && (sample.has("auditID") || sample.has("items", "auditID")))
                .by(sample -> sample.isJson()
                        && sample.values("kind").stream().anyMatch(kind -> kind.startsWith("Event"))
                        && sample.values("apiVersion").stream()
                                .anyMatch(version -> version.startsWith("audit.k8s.io/")))
                .by(sample -> JsonRecords.inLines(sample, "auditID", "stage")));
    }

    @Override
    JsonRecords.Sink sink(Times times, LogTally tally) {
        return (record, _) -> (record.has("items") ? record.get("items").items() : List.of(record))
                .forEach(entry -> read(entry, times, tally));
    }

    private static void read(Node entry, Times times, LogTally tally) {
        if (!entry.has("verb")) {
            tally.skip(entry.line(), FOREIGN);
            return;
        }
        Instant received = time(
                entry,
                times,
                tally,
                entry.get("requestReceivedTimestamp"),
                entry.get("timestamp"),
                entry.get("stageTimestamp"));
        Instant ended = entry.has("stageTimestamp") ? time(entry, times, tally, entry.get("stageTimestamp")) : received;
        String uri = entry.get("requestURI").textOr("");
        Node object = entry.get("objectRef");
        List<String> sources = entry.get("sourceIPs").texts();
        Effect effect = ApiCalls.effect(
                entry.at("responseStatus", "code").text(),
                entry.at("user", "username").text(),
                entry.at("annotations", "authorization.k8s.io/decision").text());
        Matcher posing = REFUSED_IMPERSONATION.matcher(
                entry.at("responseStatus", "message").textOr(""));
        EventBuilder event = new EventBuilder(entry.place())
                .between(received, ended)
                .action(Action.REQUEST)
                .judgedBy(Denier.API)
                .names(
                        posing.find()
                                ? ApiCalls.resources("impersonate", posing.group(1), null)
                                : ApiCalls.resources(
                                        entry.get("verb").text(),
                                        object.get("resource").text(),
                                        object.get("subresource").text()))
                .names(Resource.Type.URL, posing.hasMatch() ? null : uri.split("\\?", -1)[0])
                .effect(
                        effect == Effect.SUCCEEDED && isDryRun(entry.get("verb").textOr(""), uri)
                                ? Effect.UNSTATED
                                : effect)
                // The earlier addresses come from headers that the client sets.
                .address(sources.isEmpty() ? null : sources.getLast());
        Node user = entry.get("user");
        Node impersonated = entry.get("impersonatedUser");
        Event shown = by(event, impersonated.isObject() ? impersonated : user);
        tally.record(shown.time());
        // A later stage of the same request tells its result.
        if (!entry.get("stage").textOr("").equals("RequestReceived")) {
            tally.event(shown);
            if (impersonated.isObject() && user.get("username").textOr("").startsWith("system:serviceaccount:")) {
                tally.event(by(event, user));
            }
        }
    }

    /** Only a change can be rehearsed. A read, or a stream such as an exec, takes place whatever the client adds to it. */
    private static boolean isDryRun(String verb, String uri) {
        return verb.matches("create|update|patch|delete|deletecollection")
                && uri.matches("[^?]*+(?<!/exec|/attach|/portforward)\\?(?:.*&)?dryRun=All(?:&.*+)?")
                && !uri.contains("/proxy");
    }

    private static Event by(EventBuilder event, Node user) {
        String name = user.get("username").textOr("");
        String[] parts = name.split(":", -1);
        return event.apiUser(name)
                .pod(
                        parts.length == 4 ? parts[2] : null,
                        user.at("extra", "authentication.kubernetes.io/pod-name")
                                .get(0)
                                .text())
                .build();
    }
}
