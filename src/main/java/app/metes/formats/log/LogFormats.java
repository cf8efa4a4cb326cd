package app.metes.formats.log;

import app.metes.formats.log.audit.KernelLogFormat;
import java.util.List;

/** The formats whose files are streamed. */
public final class LogFormats {
    public static final List<LogFormat> JSON = List.of();
    public static final List<LogFormat> TEXT = List.of(KernelLogFormat.AUDIT, KernelLogFormat.NETFILTER);

    private LogFormats() {}
}
