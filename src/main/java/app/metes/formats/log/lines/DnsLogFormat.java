package app.metes.formats.log.lines;

import app.metes.formats.log.EventBuilder;
import app.metes.formats.log.LogFormat;
import app.metes.formats.log.LogParser;
import app.metes.formats.log.LogTally;
import app.metes.formats.log.Resources;
import app.metes.formats.log.SyslogHeader;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.ReadOptions;
import app.metes.formats.spi.Sample;
import app.metes.model.fact.Action;
import app.metes.model.fact.Denier;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Place;
import app.metes.text.Times;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The queries that CoreDNS and dnsmasq log. Most of a resolver's lines are no queries, and are passed over in silence. */
public final class DnsLogFormat extends LogFormat {
    private static final Pattern COREDNS =
            Pattern.compile("\\[INFO] (\\S++) - \\d++ \"\\w++ IN (\\S++) (?:udp|tcp) [^\"]*+\" (\\S++) ");
    private static final Pattern DNSMASQ = Pattern.compile(
            "(?:^| )(query\\[[\\w=]++]|forwarded|reply|cached(?:-stale)?|config|DHCP|/\\S++) (\\S++) (?:from|to|is) (\\S++)");
    private static final Pattern OWN_LINE = Pattern.compile(
            "\\bdnsmasq[\\w-]*+(?:\\[\\d++])?: |\\[(?:INFO|WARNING|ERROR)] |^CoreDNS-|^linux/|^\\.:\\d");
    private static final Set<String> NO_ADDRESS =
            Set.of("NXDOMAIN", "NODATA", "NODATA-IPv4", "NODATA-IPv6", "REFUSED", "SERVFAIL", "0.0.0.0", "::");
    private static final int LINES_TO_AN_ANSWER = 500;

    public DnsLogFormat() {
        super(FormatDescriptor.of("dns-log", "DNS resolver's log")
                .about(
                        "CoreDNS's `log` plugin through `kubectl logs --timestamps`, or `dnsmasq --log-queries`",
                        "Queries, with their client and answer.")
                .onlyIf(DnsLogFormat::hasQuery)
                .by(sample -> fillsLines(sample, OWN_LINE.asPredicate().or(DNSMASQ.asPredicate())))
                .whenNamed(DnsLogFormat::hasQuery));
    }

    @Override
    public boolean takesTimeFromHeader() {
        return true;
    }

    private static boolean hasQuery(Sample sample) {
        return sample.lines().stream()
                .anyMatch(line -> COREDNS.matcher(line).find()
                        || (line.contains("query[") && DNSMASQ.matcher(line).find()));
    }

    @Override
    public LogParser open(Sample start, ReadOptions options) {
        return (part, tally) -> {
            List<EventBuilder> queries = new ArrayList<>();
            Map<String, List<EventBuilder>> waiting = new HashMap<>();
            part.forEachLine((line, number, unended) -> {
                Matcher core = COREDNS.matcher(line);
                Matcher masq = DNSMASQ.matcher(line);
                if (unended && line.contains("query[") && !line.matches(".* from \\S*[.:]\\S*[.:]\\S++")) {
                    tally.cutOff(number);
                } else if (core.find()) {
                    queries.add(query(line, number, options.times(), tally)
                            .names(Resources.endpoint(core.group(2), null))
                            .address(core.group(1))
                            .effect(ofCode(core.group(3))));
                } else if (!masq.find()) {
                    if (!OWN_LINE.matcher(line).find()) {
                        tally.skip(line, number, unended);
                    }
                } else if (masq.group(1).startsWith("query")) {
                    queries.add(query(line, number, options.times(), tally)
                            .names(Resources.endpoint(masq.group(2), null))
                            .address(masq.group(3)));
                    waiting.computeIfAbsent(masq.group(2).toLowerCase(Locale.ROOT), _ -> new ArrayList<>())
                            .add(queries.getLast());
                } else {
                    answer(masq, waiting);
                }
            });
            if (!waiting.isEmpty()) {
                part.after()
                        .get()
                        .lines()
                        .limit(LINES_TO_AN_ANSWER)
                        .map(DNSMASQ::matcher)
                        .filter(Matcher::find)
                        .forEach(line -> answer(line, waiting));
            }
            queries.forEach(query -> tally.recordOf(query.build()));
        };
    }

    private static EventBuilder query(String line, long number, Times times, LogTally tally) {
        tally.begin();
        return new EventBuilder(Place.atLine(number))
                .at(SyslogHeader.time(
                        line, number, times, tally, "Collect it with kubectl logs --timestamps, or from the journal."))
                .action(Action.RESOLVE)
                .judgedBy(Denier.PROXY);
    }

    /** A name that does not exist may still have been asked of its own server, so that is no denial. */
    private static Effect ofCode(String code) {
        return switch (code) {
            case "NOERROR" -> Effect.SUCCEEDED;
            case "REFUSED" -> Effect.DENIED;
            case "-" -> Effect.UNSTATED;
            default -> Effect.FAILED;
        };
    }

    /** Only the resolver's own settings can deny. A query that it passed on has left, whatever came back. */
    private static void answer(Matcher line, Map<String, List<EventBuilder>> waiting) {
        String source = line.group(1);
        String name = line.group(2).toLowerCase(Locale.ROOT);
        if (source.startsWith("query")) {
            return;
        }
        boolean forwarded = source.equals("forwarded");
        List<EventBuilder> asked = forwarded ? waiting.get(name) : waiting.remove(name);
        Effect negative =
                source.equals("reply") ? Effect.LET_OUT : source.startsWith("cached") ? Effect.FAILED : Effect.DENIED;
        Effect effect = forwarded ? Effect.LET_OUT : NO_ADDRESS.contains(line.group(3)) ? negative : Effect.SUCCEEDED;
        // An empty answer for one type of address says nothing of the other.
        boolean oneType = effect == Effect.DENIED && line.group(3).startsWith("NODATA");
        if (asked != null) {
            asked.forEach(query -> query.effect(oneType ? Effect.FAILED : effect));
        }
    }
}
