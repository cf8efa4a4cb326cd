package app.metes.formats.log.audit;

import app.metes.formats.log.LogFormat;
import app.metes.formats.log.LogParser;
import app.metes.formats.log.SyslogHeader;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.spi.Sample;
import java.util.function.Predicate;

/** One kernel log may hold both audit records and netfilter lines, so the two formats share a parser that reads both. */
public final class KernelLogFormat implements LogFormat {
    public static final KernelLogFormat AUDIT = new KernelLogFormat(
            "auditd", "Linux audit log", line -> AuditRecord.parse(line, 0) != null || line.startsWith("type=SYSCALL"));
    public static final KernelLogFormat NETFILTER =
            new KernelLogFormat("netfilter", "netfilter log", NetfilterLine::recognises);

    private final String name;
    private final String title;
    private final Predicate<String> isRecord;

    private KernelLogFormat(String name, String title, Predicate<String> isRecord) {
        this.name = name;
        this.title = title;
        this.isRecord = isRecord;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public boolean takesTimeFromHeader() {
        return true;
    }

    /** Notes that merely quote a record are no log: a fair share of the lines must be records, or have a log's header. */
    @Override
    public boolean recognises(Sample sample) {
        if (sample.syntax() == Sample.Syntax.JSON) {
            return false;
        }
        long logLines = sample.lines().stream()
                .filter(line -> isRecord.test(line) || SyslogHeader.isPresent(line) || line.startsWith("----"))
                .count();
        return logLines * 3 >= Math.max(1, sample.lines().size() - 1) && accepts(sample);
    }

    @Override
    public boolean accepts(Sample sample) {
        return sample.syntax() != Sample.Syntax.JSON && sample.text().lines().anyMatch(isRecord);
    }

    @Override
    public LogParser open(Sample start, ReadOptions options) {
        return new KernelLogParser(options.times());
    }
}
