package app.metes.formats.log.lines;

import app.metes.formats.log.EventBuilder;
import app.metes.formats.log.LogFormat;
import app.metes.formats.log.LogParser;
import app.metes.formats.log.LogTally;
import app.metes.formats.log.Resources;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.spi.Sample;
import app.metes.model.BadInput;
import app.metes.model.fact.Action;
import app.metes.model.fact.Denier;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Place;
import app.metes.model.fact.Resource;
import app.metes.model.net.Endpoint;
import app.metes.text.Node;
import app.metes.text.Times;
import app.metes.text.Trees;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Envoy's access log, as JSON or in its own or Istio's default text. */
public final class EnvoyFormat extends LogFormat {
    private static final Pattern TEXT = Pattern.compile(
            "\\[(?<start>\\d{4}-[^\\]\\s]++)] \"(?<method>\\S++) (?<path>\\S++) [^\"]*+\" (?<code>\\d++|-) (?<flags>\\S++)"
                    + "(?: (?<details>\\S++) (?<ending>\\S++) \"[^\"]*+\")? \\d++ \\d++ (?<duration>\\d++|-) \\S++"
                    + "(?: \"[^\"]*+\"){3} \"(?<authority>[^\"]*+)\" \"(?<upstream>[^\"]*+)\""
                    + "(?: (?<cluster>\\S++) \\S++ (?<local>\\S++) (?<client>\\S++) (?<sni>\\S++))?");

    /** Each group of the text, with the names that JSON layouts give it. */
    private static final Map<String, List<String>> FIELDS = Map.ofEntries(
            Map.entry("start", List.of("start_time", "timestamp", "time")),
            Map.entry("method", List.of("method", ":method")),
            Map.entry("path", List.of("path", "x-envoy-origin-path", "x-envoy-original-path", ":path")),
            Map.entry("code", List.of("response_code")),
            Map.entry("flags", List.of("response_flags")),
            Map.entry("details", List.of("response_code_details")),
            Map.entry("ending", List.of("connection_termination_details")),
            Map.entry("duration", List.of("duration")),
            Map.entry("authority", List.of("authority", ":authority")),
            Map.entry("upstream", List.of("upstream_host")),
            Map.entry("cluster", List.of("upstream_cluster")),
            Map.entry("local", List.of("downstream_local_address")),
            Map.entry("client", List.of("downstream_remote_address")),
            Map.entry("sni", List.of("requested_server_name")));

    public EnvoyFormat() {
        super(FormatDescriptor.of("envoy-log", "Envoy access log")
                .about(
                        "Envoy's access log, as JSON or in its own or Istio's default text",
                        "Requests and connections, with the proxy's result.")
                .by(sample -> sample.isJson()
                        && sample.has("response_code")
                        && sample.hasAny("response_flags", "upstream_host", "downstream_remote_address"))
                .by(sample -> fillsLines(sample, TEXT.asPredicate()))
                .whenNamed(sample -> sample.anyLine(TEXT)));
    }

    @Override
    public LogParser open(Sample start, ReadOptions options) {
        return (part, tally) -> part.forEachLine((line, number, unended) -> {
            Function<String, @Nullable String> fields = fields(line);
            if (fields == null) {
                tally.skip(line, number, unended);
            } else {
                UnaryOperator<String> stated = name -> {
                    String value = fields.apply(name);
                    return value == null || value.equals("-") ? "" : value;
                };
                tally.recordOf(read(stated, number, options.times(), tally));
            }
        });
    }

    private static @Nullable Function<String, @Nullable String> fields(String line) {
        if (!line.startsWith("{")) {
            Matcher text = TEXT.matcher(line);
            return text.find() ? text::group : null;
        }
        try {
            Node record = Trees.json(line, "").getFirst();
            return record.has("response_code")
                    ? name -> record.any(FIELDS.getOrDefault(name, List.of()).toArray(String[]::new))
                            .text()
                    : null;
        } catch (BadInput _) {
            return null;
        }
    }

    private static Event read(UnaryOperator<String> field, long line, Times times, LogTally tally) {
        Instant start = tally.time(times.parse(field.apply("start")), line);
        String duration = field.apply("duration");
        String code = Resources.wholeNumber(field.apply("code"));
        Effect effect = effect(field, code);
        // Beside a sidecar, the address that the client dialled is the connection's local one.
        boolean sidecar = field.apply("cluster").matches("outbound\\|.*+|BlackHoleCluster|PassthroughCluster");
        String upstream = field.apply("upstream").isEmpty() && sidecar ? field.apply("local") : field.apply("upstream");
        String port = Endpoint.parse(upstream).port();
        String host = field.apply("authority").isEmpty() ? field.apply("sni") : field.apply("authority");
        // The origin's own error shows that the connection was made, and not that the request succeeded.
        boolean connectsOnly =
                field.apply("method").matches("|CONNECT") || (effect == Effect.SUCCEEDED && code.matches("[45].."));
        return new EventBuilder(Place.atLine(line))
                .between(
                        start,
                        start != null && duration.matches("\\d{1,9}")
                                ? start.plusMillis(Long.parseLong(duration))
                                : null)
                .action(connectsOnly ? Action.CONNECT : Action.REQUEST)
                .names(Resources.endpointIn(host, sidecar || "80".equals(port) || "443".equals(port) ? port : null))
                .names(
                        upstream.contains("://") && !upstream.startsWith("tcp:")
                                ? null
                                : Resources.endpointIn(upstream, null))
                .names(
                        Resource.Type.URL,
                        connectsOnly ? null : field.apply("path").split("\\?", -1)[0])
                .address(field.apply("client"))
                .effect(effect)
                .judgedBy(Denier.PROXY)
                .build();
    }

    /** A status alone never shows a denial, since the origin may have sent it. */
    private static Effect effect(UnaryOperator<String> field, String code) {
        String details = field.apply("details") + field.apply("ending");
        String flags = field.apply("flags");
        boolean passedOn = !field.apply("upstream").isEmpty();
        if (details.startsWith("via_upstream") || (passedOn && flags.isEmpty())) {
            return Effect.SUCCEEDED;
        }
        if (passedOn) {
            return flags.contains("UF") ? Effect.FAILED : Effect.LET_OUT;
        }
        if (code.equals("401") || code.equals("407") || details.startsWith("jwt_authn")) {
            return Effect.UNAUTHENTICATED;
        }
        if (details.startsWith("rbac_access_denied")
                || (flags.contains("UAEX") && !details.contains("error"))
                || (details.startsWith("direct_response") && code.equals("403"))
                || field.apply("cluster").equals("BlackHoleCluster")) {
            return Effect.DENIED;
        }
        if (!flags.isEmpty()) {
            return Effect.FAILED;
        }
        return details.isEmpty() && code.startsWith("2") ? Effect.SUCCEEDED : Effect.UNSTATED;
    }
}
