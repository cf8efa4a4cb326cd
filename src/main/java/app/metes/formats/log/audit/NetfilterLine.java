package app.metes.formats.log.audit;

import app.metes.formats.log.EventBuilder;
import app.metes.formats.log.LogTally;
import app.metes.formats.log.Resources;
import app.metes.formats.log.SyslogHeader;
import app.metes.model.fact.Action;
import app.metes.model.fact.Denier;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Place;
import app.metes.text.Times;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A packet logged by iptables or nftables. Its verdict is only whatever the rule's author wrote as a prefix. */
final class NetfilterLine {
    private static final Pattern PACKET = Pattern.compile("(?:IN|OUT|MAC|SRC)=");
    private static final Pattern TRIAL =
            Pattern.compile("audit|would|dry|permissive|monitor|log.?only|(?:not?.?|un)(?:drop|block)");
    private static final Pattern DENIAL = Pattern.compile("drop|reject|block|deny|denied|refuse");
    private static final Pattern NO_PASSAGE = Pattern.compile("\\b(?:not[ -]?|dis|un)(?:accept|allow|permit)");
    private static final Pattern PASSAGE = Pattern.compile("accept|allow|permit|\\bacc\\b");

    private NetfilterLine() {}

    static boolean recognises(String line) {
        return line.contains("SRC=")
                && line.contains(" DST=")
                && line.contains(" PROTO=")
                && !line.contains(SyslogHeader.FROM_A_PROCESS);
    }

    /** The kernel writes more after the destination port, so a line that stops there was cut. */
    static boolean looksComplete(String line) {
        int port = line.indexOf(" DPT=");
        return port < 0 ? line.contains(" TYPE=") : line.indexOf(' ', port + 1) > 0;
    }

    static Event read(String line, long number, Times times, LogTally tally) {
        String message = SyslogHeader.message(line);
        Matcher start = PACKET.matcher(message);
        int at = start.find() ? start.start() : 0;
        int quoted = message.indexOf(" [SRC=", at);
        String packet = " " + message.substring(at, quoted < 0 ? message.length() : quoted) + " ";
        Effect effect = verdict(message.substring(0, at).toLowerCase(Locale.ROOT));
        tally.warn(
                number,
                effect == Effect.UNSTATED
                        ? "This line's prefix states no verdict, so it shows neither denial nor success."
                        : "A verdict is taken from the line's prefix, which is free text. Check that the rules do as they say.");
        return new EventBuilder(Place.atLine(number))
                .at(SyslogHeader.time(line, number, times, tally, KernelLogParser.WITH_TIMES))
                .action(packet.contains(" ACK SYN ") ? Action.OTHER : Action.CONNECT)
                .names(Resources.endpoint(field(packet, " DST="), field(packet, " DPT=")))
                .effect(packet.contains(" ACK ") || packet.contains(" RST ") ? ofLaterPacket(effect, packet) : effect)
                .judgedBy(Denier.FIREWALL)
                .protocol(field(packet, " PROTO="))
                .address(field(packet, " SRC="))
                .uid(field(packet, " UID="))
                .build();
    }

    /** Dropping a packet of a connection that already stands denies no connection, and passing one shows that it stands. */
    private static Effect ofLaterPacket(Effect verdict, String packet) {
        return verdict == Effect.LET_OUT && !packet.contains(" RST ") ? Effect.SUCCEEDED : Effect.UNSTATED;
    }

    private static Effect verdict(String written) {
        String prefix = NO_PASSAGE.matcher(written.replace('_', ' ')).replaceAll("deny");
        boolean denial = DENIAL.matcher(prefix).find();
        if (TRIAL.matcher(prefix).find()) {
            return denial ? Effect.NOT_ENFORCED : Effect.UNSTATED;
        }
        if (denial == PASSAGE.matcher(prefix).find()) {
            return Effect.UNSTATED;
        }
        return denial ? Effect.DENIED : Effect.LET_OUT;
    }

    private static @Nullable String field(String packet, String key) {
        int at = packet.indexOf(key);
        return at < 0 ? null : packet.substring(at + key.length(), packet.indexOf(' ', at + 1));
    }
}
