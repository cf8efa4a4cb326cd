package app.metes.formats.log.lines;

import app.metes.formats.log.EventBuilder;
import app.metes.formats.log.LogPart;
import app.metes.formats.log.LogTally;
import app.metes.model.fact.Action;
import app.metes.model.fact.Denier;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Place;
import app.metes.text.Times;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Joins each call in one part of a trace to its result, which may come many lines later or never. */
final class Trace {
    private static final Pattern CHATTER = Pattern.compile("(?:strace: )?\\[? ?Process (?:PID=)?\\d++ .*+");
    private static final String SECCOMP_SIGNAL = "SIGSYS";
    private static final Pattern TCP = Pattern.compile("\\d++<TCP");
    private static final Pattern UDP = Pattern.compile("\\d++<UDP");
    private static final Pattern INTERRUPTED_RESULT = Pattern.compile("\\) ++= ");

    private final Times times;
    private final String firstTime;
    private final LogTally tally;
    private final Map<String, TraceLine> waiting = new LinkedHashMap<>();
    private final Map<String, Boolean> datagramSockets = new HashMap<>();
    private final Map<Long, Effect> stopped = new HashMap<>();
    private String lastPid = "";

    /** @param firstTime of the whole trace, by which a later time of day is seen to be past midnight */
    Trace(Times times, String firstTime, LogTally tally) {
        this.times = times;
        this.firstTime = firstTime;
        this.tally = tally;
    }

    void read(LogPart part) {
        if (part.text().contains(SECCOMP_SIGNAL)) {
            findStopped(part);
        }
        long next = part.forEachLine(this::readLine);
        if (!waiting.isEmpty()) {
            LogPart.forEachLine(part.after().get(), next, (text, number, _) -> {
                TraceLine line = waiting.isEmpty() ? null : TraceLine.parse(text, number);
                if (line != null) {
                    settle(line);
                }
            });
        }
        waiting.values().forEach(call -> report(call, null));
    }

    /** A call that seccomp traps or kills appears to return its own number. Only the next line shows that it never ran. */
    private void findStopped(LogPart part) {
        Map<String, Long> lastLines = new HashMap<>();
        part.forEachLine((text, number, _) -> {
            TraceLine line = TraceLine.parse(text, number);
            Long before = line == null ? null : lastLines.put(line.pid(), number);
            if (line != null
                    && before != null
                    && line.call().isEmpty()
                    && (text.contains("si_code=SYS_SECCOMP") || text.contains("killed by SIGSYS"))) {
                stopped.put(before, text.contains("si_code=SYS_SECCOMP") ? Effect.DENIED : Effect.UNSTATED);
            }
        });
    }

    private void readLine(String text, long number, boolean unended) {
        TraceLine line = TraceLine.parse(text, number);
        if (line == null) {
            TraceLine open = waiting.get(lastPid);
            if (open != null
                    && !open.suspended()
                    && INTERRUPTED_RESULT.matcher(text).lookingAt()) {
                settle(new TraceLine(number, lastPid, "", open.call(), true, text));
            } else if (!CHATTER.matcher(text).matches()) {
                tally.skip(text, number, unended);
            }
            return;
        }
        tally.begin();
        settle(line);
        lastPid = line.pid();
        if (line.resumes() || line.call().isEmpty()) {
            return;
        }
        if (line.result() != null) {
            report(line, line);
        } else if (unended && !line.suspended()) {
            tally.cutOff(number);
        } else {
            waiting.put(line.pid(), line);
        }
    }

    /** A process makes one call at a time, so its next line either finishes the call or shows that nothing will. */
    private void settle(TraceLine line) {
        TraceLine call = waiting.remove(line.pid());
        if (call == null && line.resumes()) {
            // Without -o, strace names processes only while there are several.
            call = waiting.remove("");
        }
        if (call != null) {
            report(call, line.resumes() && line.call().equals(call.call()) ? line : null);
        }
    }

    private void report(TraceLine call, @Nullable TraceLine end) {
        String result = end == null ? null : end.result();
        Instant began = time(call);
        Instant ended = end == null || end == call || end.time().isEmpty() ? began : time(end);
        EventBuilder event = new EventBuilder(new Place(call.number(), (end == null ? call : end).number(), null))
                .between(
                        began,
                        ended == null || result == null || end != call
                                ? ended
                                : ended.plus(TracedCall.duration(result)));
        Event shown = new TracedCall(call.call(), call.rest(), result).describe(event);
        if (call.call().equals("socket") && result != null) {
            datagramSockets.put(
                    descriptor(call, result),
                    call.rest().contains("SOCK_DGRAM") && call.rest().startsWith("AF_INET"));
        }
        boolean sendsNothing =
                call.call().equals("connect") && shown.effect() == Effect.SUCCEEDED && onDatagramSocket(call);
        boolean injected = result != null && result.contains("(INJECTED)");
        Effect corrected =
                sendsNothing || injected ? Effect.UNSTATED : stopped.get((end == null ? call : end).number());
        if (corrected == Effect.DENIED) {
            event.judgedBy(Denier.SECCOMP);
        }
        if (shown.action() == Action.CONNECT) {
            event.protocol(
                    onDatagramSocket(call) ? "udp" : TCP.matcher(call.rest()).lookingAt() ? "tcp" : null);
        }
        tally.recordOf(
                event.effect(corrected == null ? shown.effect() : corrected).build());
    }

    /** Connecting one only picks a route, as every name lookup does for each address that it returns. */
    private boolean onDatagramSocket(TraceLine call) {
        return UDP.matcher(call.rest()).lookingAt()
                || datagramSockets.getOrDefault(descriptor(call, call.rest()), false);
    }

    private static String descriptor(TraceLine call, String leadingNumber) {
        return call.pid() + "/" + leadingNumber.split("\\D", 2)[0];
    }

    private @Nullable Instant time(TraceLine line) {
        String time = line.time();
        boolean ofDay = time.indexOf(':') > 0;
        if (!ofDay && time.indexOf('.') < 9 && (time.length() < 9 || time.contains("."))) {
            tally.timeless(line.number(), "Trace with strace -f -ttt.");
            return null;
        }
        LocalDate day = times.date();
        boolean pastMidnight = ofDay && day != null && firstTime.indexOf(':') > 0 && hour(time) < hour(firstTime) - 1;
        Times on = pastMidnight && day != null ? new Times(times.zone(), day.plusDays(1)) : times;
        return tally.time(on.parse(time), line.number());
    }

    private static int hour(String timeOfDay) {
        return Integer.parseInt(timeOfDay, 0, 2, 10);
    }
}
