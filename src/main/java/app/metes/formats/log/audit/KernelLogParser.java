package app.metes.formats.log.audit;

import app.metes.formats.log.LogParser;
import app.metes.formats.log.LogPart;
import app.metes.formats.log.LogTally;
import app.metes.formats.log.SyslogHeader;
import app.metes.model.fact.Protocol;
import app.metes.text.Times;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Gathers interleaved audit records into events by node, time and serial, and reads netfilter lines on the way. */
final class KernelLogParser implements LogParser {
    static final String WITH_TIMES = "Collect it with journalctl -k -o short-iso-precise.";

    /** How many characters of a neighbouring part are searched for the rest of an event. */
    private static final int REACH = 24 * 1024;

    private static final Pattern DROPPED = Pattern.compile(
            "callbacks suppressed|lost=[1-9]|(?:backlog|rate) limit exceeded|messages dropped|Missed \\d++ kernel");

    private final Times times;

    KernelLogParser(Times times) {
        this.times = times;
    }

    @Override
    public void parse(LogPart part, LogTally tally) {
        Grouping groups = new Grouping();
        String above = tail(part.before().get());
        LogPart.forEachLine(
                above, part.firstLine() - lineEnds(above), (line, number, _) -> groups.addAbove(line, number));
        long shared = part.firstLine() + (above.isEmpty() ? 0 : lineEnds(head(part.text())));
        long next = part.forEachLine((written, number, unended) -> {
            if (number >= shared) {
                groups.forgetAbove();
            }
            read(written, number, unended, groups, tally);
        });
        String below = head(part.after().get());
        if (!below.isEmpty()) {
            long reachable = next - lineEnds(tail(part.text()));
            LogPart.forEachLine(below, next, (line, number, _) -> groups.addBelow(line, number, reachable));
        }
        Map<String, Protocol> sockets = new HashMap<>();
        groups.events().forEach(records -> new AuditEvent(records, sockets, tally).read(times));
    }

    private void read(String line, long number, boolean unended, Grouping groups, LogTally tally) {
        AuditRecord record = AuditRecord.parse(line, number);
        boolean routine = record != null && record.type() != AuditRecord.Type.OTHER;
        boolean dropped = !routine && DROPPED.matcher(line).find();
        if (dropped) {
            tally.dropped(number);
        }
        if (record != null && unended && !record.looksComplete()) {
            tally.cutOff(number);
        } else if (record != null) {
            tally.begin();
            groups.add(record);
        } else if (NetfilterLine.recognises(line) && (!unended || NetfilterLine.looksComplete(line))) {
            tally.recordOf(NetfilterLine.read(line, number, times, tally));
        } else if (!dropped && !line.startsWith("time->") && !line.equals("<no matches>")) {
            if (SyslogHeader.isPresent(line)) {
                tally.begin();
            }
            tally.skip(line, number, unended);
        }
    }

    private static String head(String text) {
        return text.substring(0, text.lastIndexOf('\n', REACH) + 1);
    }

    private static String tail(String text) {
        return text.length() <= REACH ? text : text.substring(text.indexOf('\n', text.length() - REACH) + 1);
    }

    private static int lineEnds(String text) {
        int count = 0;
        for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
            count++;
        }
        return count;
    }
}
