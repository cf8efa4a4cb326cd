package app.metes.formats;

import app.metes.formats.log.LogFormat;
import app.metes.formats.log.audit.KernelLogFormat;
import app.metes.formats.log.json.FalcoFormat;
import app.metes.formats.log.json.HubbleFormat;
import app.metes.formats.log.json.KubernetesAuditFormat;
import app.metes.formats.log.json.McpLogFormat;
import app.metes.formats.log.json.OpenTelemetryFormat;
import app.metes.formats.log.json.TetragonFormat;
import app.metes.formats.log.lines.SquidFormat;
import app.metes.formats.log.lines.StraceFormat;
import app.metes.formats.log.mapped.MappedLogFormat;
import java.util.List;

/** The formats whose files are streamed. */
public final class LogFormats {
    public static final List<LogFormat> JSON = List.of(
            new FalcoFormat(),
            new TetragonFormat(),
            new KubernetesAuditFormat(),
            new HubbleFormat(),
            new OpenTelemetryFormat(),
            new McpLogFormat(),
            new MappedLogFormat());

    public static final List<LogFormat> TEXT =
            List.of(new StraceFormat(), new SquidFormat(), KernelLogFormat.AUDIT, KernelLogFormat.NETFILTER);

    private LogFormats() {}
}
