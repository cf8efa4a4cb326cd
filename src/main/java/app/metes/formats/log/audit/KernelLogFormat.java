package app.metes.formats.log.audit;

import app.metes.formats.log.LogFormat;
import app.metes.formats.log.LogParser;
import app.metes.formats.log.SyslogHeader;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.spi.Sample;
import java.util.function.Predicate;

/** One kernel log may hold both audit records and netfilter lines, so the two formats share a parser that reads both. */
public final class KernelLogFormat extends LogFormat {
    public static final KernelLogFormat AUDIT = new KernelLogFormat(
            FormatDescriptor.of("auditd", "Linux audit log")
                    .about(
                            "`cat /var/log/audit/audit.log`, `ausearch --raw` or `-i`, `journalctl -k`, `dmesg`",
                            "System calls with their paths and socket addresses; io_uring operations; SELinux, "
                                    + "AppArmor, Landlock and seccomp verdicts."),
            line -> AuditRecord.parse(line, 0) != null || line.startsWith("type=SYSCALL"));
    public static final KernelLogFormat NETFILTER = new KernelLogFormat(
            FormatDescriptor.of("netfilter", "netfilter log")
                    .about("`journalctl -k -o short-iso-precise`", "Packets, with the verdict in their prefix."),
            NetfilterLine::recognises);

    private KernelLogFormat(FormatDescriptor named, Predicate<String> isRecord) {
        super(descriptorOf(named, isRecord));
    }

    private static FormatDescriptor descriptorOf(FormatDescriptor named, Predicate<String> isRecord) {
        Predicate<Sample> hasRecord =
                sample -> !sample.isJson() && sample.text().lines().anyMatch(isRecord);
        return named.onlyIf(sample -> !sample.isJson() && isLog(sample, isRecord))
                .by(hasRecord)
                .whenNamed(hasRecord);
    }

    /** Notes that merely quote a record are no log: a fair share of the lines must be records, or have a log's header. */
    private static boolean isLog(Sample sample, Predicate<String> isRecord) {
        long logLines = sample.lines().stream()
                .filter(line -> isRecord.test(line) || SyslogHeader.isPresent(line) || line.startsWith("----"))
                .count();
        return logLines * 3 >= Math.max(1, sample.lines().size() - 1);
    }

    @Override
    public boolean takesTimeFromHeader() {
        return true;
    }

    @Override
    public LogParser open(Sample start, ReadOptions options) {
        return new KernelLogParser(options.times());
    }
}
