package app.metes.formats;

import app.metes.formats.log.LogFormat;
import app.metes.formats.log.audit.KernelLogFormat;
import app.metes.formats.log.json.FalcoFormat;
import app.metes.formats.log.json.HubbleFormat;
import app.metes.formats.log.json.KubernetesAuditFormat;
import app.metes.formats.log.json.McpLogFormat;
import app.metes.formats.log.json.OpenTelemetryFormat;
import app.metes.formats.log.json.TetragonFormat;
import app.metes.formats.log.lines.DnsLogFormat;
import app.metes.formats.log.lines.EnvoyFormat;
import app.metes.formats.log.lines.SquidFormat;
import app.metes.formats.log.lines.StraceFormat;
import app.metes.formats.log.lines.VpcFlowFormat;
import app.metes.formats.log.mapped.MappedLogFormat;
import app.metes.formats.log.transcript.TranscriptFormat;
import app.metes.formats.log.wrapped.MaybeWrapped;
import java.util.List;
import java.util.stream.Stream;

/** The formats whose files are streamed. */
public final class LogFormats {
    public static final List<LogFormat> JSON = Stream.of(
                    wrapped(
                            new FalcoFormat(),
                            new TetragonFormat(),
                            new KubernetesAuditFormat(),
                            new HubbleFormat(),
                            new OpenTelemetryFormat(),
                            new McpLogFormat()),
                    wrapped(TranscriptFormat.ALL.toArray(LogFormat[]::new)),
                    List.<LogFormat>of(new MappedLogFormat()))
            .flatMap(List::stream)
            .toList();

    public static final List<LogFormat> TEXT = wrapped(
            new StraceFormat(),
            new SquidFormat(),
            new EnvoyFormat(),
            new VpcFlowFormat(),
            KernelLogFormat.AUDIT,
            KernelLogFormat.NETFILTER,
            new DnsLogFormat());

    private LogFormats() {}

    /** Unlike {@link Formats#named}, it prepares no reader of configuration, which a search would wait for. */
    public static boolean has(String name) {
        return Stream.concat(JSON.stream(), TEXT.stream())
                .anyMatch(format -> format.name().equalsIgnoreCase(name.strip()));
    }

    private static List<LogFormat> wrapped(LogFormat... bare) {
        return Stream.of(bare).<LogFormat>map(MaybeWrapped::new).toList();
    }
}
