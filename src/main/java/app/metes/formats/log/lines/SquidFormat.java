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
import app.metes.model.fact.Resource;
import app.metes.text.Times;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Squid's access log: native, common, or any custom layout that keeps its result tag. Its time is a request's end. */
public final class SquidFormat extends LogFormat {
    private static final Pattern TAG =
            Pattern.compile("(?<= )((?:TCP|UDP)_[A-Z_]++|(?:TAG_)?NONE[A-Z_]*+)(?:/(\\d{3})|:[A-Z_]++)(?= |$)");
    private static final Pattern EPOCH = Pattern.compile("(?<![\\d.])(\\d{10}\\.\\d{3}) ++(?:(\\d{1,9}+) )?");
    private static final Pattern BRACKETED = Pattern.compile("\\d\\d/[A-Z][a-z]{2}/\\d{4}:[\\d:]{8}(?: [+-]\\d{4})?");
    private static final Pattern CLIENT = Pattern.compile(
            "\\d{1,3}+(?:\\.\\d{1,3}+){3}(?::\\d++)?|\\[?[0-9a-f]*+:[0-9a-f]*+:[0-9a-f:.]*+(?:]:\\d++)?");
    private static final Pattern TARGET = Pattern.compile("[a-z]++://.*+|(?:[\\w.-]++|\\[[0-9a-f:]++]):\\d++");
    private static final Pattern REACHED =
            Pattern.compile("[ :](?:(?:HIER_)?DIRECT|ORIGINAL_DST|PINNED|[A-Z_]*PARENT)(?:[/ ]|$)");
    private static final Pattern STATUS = Pattern.compile("[0-6]\\d\\d");
    private static final Set<String> METHODS =
            Set.of("CONNECT", "GET", "HEAD", "POST", "PUT", "DELETE", "PATCH", "OPTIONS");

    public SquidFormat() {
        super(FormatDescriptor.of("squid", "Squid access log")
                .about("`cat /var/log/squid/access.log`", "Requests and tunnels, with the proxy's result.")
                .by(sample -> fillsLines(sample, SquidFormat::isRecord))
                .whenNamed(sample -> sample.lines().stream().anyMatch(SquidFormat::isRecord)));
    }

    @Override
    public LogParser open(Sample start, ReadOptions options) {
        Times times = options.times();
        return (part, tally) -> part.forEachLine((line, number, unended) -> {
            if (!read(line, number, unended, times, tally)) {
                tally.skip(line, number, unended);
            }
        });
    }

    private static boolean isRecord(String line) {
        return TAG.matcher(line).find()
                && (EPOCH.matcher(line).find() || BRACKETED.matcher(line).find());
    }

    private static boolean read(String line, long number, boolean unended, Times times, LogTally tally) {
        Matcher tag = TAG.matcher(line);
        Matcher epoch = EPOCH.matcher(line);
        Matcher bracketed = BRACKETED.matcher(line);
        boolean tagged = tag.find();
        boolean isNative = tagged && epoch.region(0, tag.start()).find();
        if (!tagged || (!isNative && !bracketed.find())) {
            return false;
        }
        List<String> words = List.of(line.substring(isNative ? epoch.end() : 0)
                .replace('"', ' ')
                .strip()
                .split("\\s++"));
        int method = IntStream.range(0, words.size())
                .filter(i -> METHODS.contains(words.get(i)))
                .findFirst()
                .orElse(0);
        List<String> later = words.subList(method, words.size());
        String target = first(later, TARGET);
        if (unended && (target.isEmpty() || line.endsWith(target))) {
            return false;
        }
        Instant end = tally.time(times.parse(isNative ? epoch.group(1) : bracketed.group()), number);
        long elapsed = isNative && epoch.group(2) != null ? Long.parseLong(epoch.group(2)) : 0;
        String status = tag.group(2) != null ? tag.group(2) : first(later, STATUS);
        // Squid may refuse a reply, or a tunnel that it has looked into, when the origin has already been reached.
        boolean refusedLate = tag.group(1).contains("DENIED")
                && (tag.group(1).contains("DENIED_REPLY")
                        || REACHED.matcher(line).find(tag.start()));
        Effect effect = refusedLate ? Effect.SUCCEEDED : effect(tag.group(1), status);
        // The origin's own refusal shows that the connection was made, and not that the request succeeded.
        boolean connectsOnly = words.get(method).equals("CONNECT")
                || (effect == Effect.SUCCEEDED
                        && status.startsWith("4")
                        && !tag.group(1).contains("DENIED_REPLY"));
        List<Resource> named = target.contains("://")
                ? Resources.url(target)
                : Stream.ofNullable(Resources.endpointIn(target, null)).toList();
        tally.recordOf(new EventBuilder(Place.atLine(number))
                .between(end == null ? null : end.minusMillis(elapsed), end)
                .action(connectsOnly ? Action.CONNECT : Action.REQUEST)
                .names(connectsOnly && !named.isEmpty() ? named.subList(0, 1) : named)
                .effect(effect)
                .judgedBy(Denier.PROXY)
                .protocol("tcp")
                .address(first(words.subList(0, method), CLIENT))
                .build());
        return true;
    }

    /** A 407 only asks the client to try again with its credentials. */
    private static Effect effect(String tag, String status) {
        if (tag.contains("DENIED")) {
            return status.equals("407") || status.equals("401") ? Effect.UNAUTHENTICATED : Effect.DENIED;
        }
        if (status.startsWith("5") || (tag.contains("NONE") && status.startsWith("4"))) {
            return Effect.FAILED;
        }
        return tag.contains("NONE") || status.isEmpty() || status.startsWith("0") ? Effect.UNSTATED : Effect.SUCCEEDED;
    }

    private static String first(List<String> words, Pattern pattern) {
        return words.stream()
                .filter(word -> pattern.matcher(word).matches())
                .findFirst()
                .orElse("");
    }
}
