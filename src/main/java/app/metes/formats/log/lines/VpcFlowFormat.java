package app.metes.formats.log.lines;

import app.metes.formats.log.EventBuilder;
import app.metes.formats.log.LogFormat;
import app.metes.formats.log.LogParser;
import app.metes.formats.log.LogTally;
import app.metes.formats.log.Resources;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.spi.Sample;
import app.metes.model.fact.Action;
import app.metes.model.fact.Denier;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Place;
import app.metes.model.fact.Protocol;
import app.metes.text.Times;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Amazon's VPC flow logs, in the default layout or in the one that a header gives. */
public final class VpcFlowFormat extends LogFormat {
    private static final List<String> DEFAULT_FIELDS = List.of(
            "version account-id interface-id srcaddr dstaddr srcport dstport protocol packets bytes start end action log-status"
                    .split(" "));
    private static final Pattern DEFAULT_ROW =
            Pattern.compile("(?:^|\\s)\\d \\w++ eni-\\w++ .* (?:OK|NODATA|SKIPDATA)\\s*+$");
    private static final Pattern SEPARATOR = Pattern.compile("[\\s\\h,;\"]++");
    private static final int SYN = 2;
    private static final int ACK = 16;

    /** A flow's times may be this much later than its packets. */
    private static final Duration DELAY = Duration.ofSeconds(60);

    public VpcFlowFormat() {
        super(FormatDescriptor.of("vpc-flow", "VPC flow log")
                .about(
                        "Amazon VPC flow logs as text, from S3 or CloudWatch",
                        "Flows, accepted or rejected. A layout of your own needs its header.")
                .by(sample -> header(sample).isPresent())
                .by(sample -> fillsLines(sample, DEFAULT_ROW.asPredicate())));
    }

    @Override
    public LogParser open(Sample start, ReadOptions options) {
        List<String> fields = header(start).orElse(DEFAULT_FIELDS);
        return (part, tally) -> part.forEachLine((line, number, unended) -> {
            List<String> cells = cells(line);
            // An export from CloudWatch puts its own time first.
            int extra = cells.size() - fields.size();
            if (cells.equals(fields)) {
                return;
            }
            UnaryOperator<String> row = name -> fields.contains(name) ? cells.get(extra + fields.indexOf(name)) : "-";
            if (extra < 0 || extra > 1 || !read(row, number, options.times(), tally)) {
                tally.skip(line, number, unended);
            }
        });
    }

    private static boolean read(UnaryOperator<String> row, long line, Times times, LogTally tally) {
        String status = row.apply("log-status");
        String action = row.apply("action");
        if (status.equals("nodata") || status.equals("skipdata")) {
            tally.record(null);
            if (status.equals("skipdata")) {
                tally.dropped(line);
            }
            return true;
        }
        if (!action.equals("accept") && !action.equals("reject")) {
            return false;
        }
        int flags = row.apply("tcp-flags").matches("\\d{1,3}") ? Integer.parseInt(row.apply("tcp-flags")) : SYN;
        boolean tcp = Protocol.of(row.apply("protocol")) == Protocol.TCP;
        boolean reply = tcp && (flags & SYN) != 0 && (flags & ACK) != 0;
        Effect effect = action.equals("accept")
                ? reply ? Effect.SUCCEEDED : Effect.LET_OUT
                : reply || (tcp && (flags & SYN) == 0) ? Effect.UNSTATED : Effect.DENIED;
        Instant from = tally.time(times.parse(row.apply("start")), line);
        String far = reply ? "src" : "dst";
        tally.recordOf(new EventBuilder(Place.atLine(line))
                .between(
                        from == null ? null : from.minus(DELAY),
                        times.parse(row.apply("end")).instant())
                .action(Action.CONNECT)
                .names(Resources.endpoint(address(row, far), row.apply(far + "port")))
                .address(address(row, reply ? "dst" : "src"))
                .protocol(row.apply("protocol"))
                .effect(effect)
                .judgedBy(Denier.FIREWALL)
                .build());
        return true;
    }

    /** The packet's own address is a pod's, where the other is its node's. */
    private static String address(UnaryOperator<String> row, String end) {
        String own = row.apply("pkt-" + end + "addr");
        return own.equals("-") ? row.apply(end + "addr") : own;
    }

    private static Optional<List<String>> header(Sample sample) {
        return sample.lines().stream()
                .limit(12)
                .map(VpcFlowFormat::cells)
                .filter(names -> sample.syntax() == Sample.Syntax.TEXT
                        && names.containsAll(List.of("srcaddr", "dstaddr", "start", "action")))
                .findFirst();
    }

    private static List<String> cells(String line) {
        return SEPARATOR
                .splitAsStream(line.toLowerCase(Locale.ROOT).replace('_', '-'))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }
}
