package app.metes.formats.log.audit;

import app.metes.formats.log.EventBuilder;
import app.metes.formats.log.LogTally;
import app.metes.formats.log.SyslogHeader;
import app.metes.model.fact.Action;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Event;
import app.metes.model.fact.Place;
import app.metes.model.fact.Protocol;
import app.metes.model.fact.Resource;
import app.metes.model.fact.Span;
import app.metes.text.Times;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The records that share a serial: at most one system call, and what the security policies said of it. */
final class AuditEvent {
    private final List<AuditRecord> records;
    private final Map<String, Protocol> sockets;
    private final LogTally tally;
    private final Place place;
    private @Nullable Instant time;

    /** @param sockets the protocol of each socket made so far, by its process and descriptor */
    AuditEvent(List<AuditRecord> records, Map<String, Protocol> sockets, LogTally tally) {
        this.sockets = sockets;
        this.records = records;
        this.tally = tally;
        this.place = new Place(records.getFirst().number(), records.getLast().number(), null);
    }

    void read(Times times) {
        time = time(records.getFirst(), times);
        tally.record(time == null ? null : new Span(time, time));
        AuditRecord callRecord = callRecord();
        Event call = callRecord == null ? null : new AuditedCall(this, callRecord).read(sockets);
        boolean callShown = call == null;
        for (AuditRecord record : records) {
            if (record.type() == AuditRecord.Type.SECCOMP) {
                tally.event(PolicyRecords.seccomp(record, start(record)));
            } else if (record.type() == AuditRecord.Type.AVC) {
                boolean refused = call != null && call.effect() == Effect.DENIED;
                Event verdict =
                        PolicyRecords.read(record, start(callRecord == null ? record : callRecord), refused, tally);
                if (verdict != null && call != null && refused && verdict.effect() == Effect.DENIED && !callShown) {
                    tally.event(oneDenial(call, verdict));
                    callShown = true;
                } else if (verdict != null) {
                    tally.event(verdict);
                }
            }
        }
        if (call != null && callRecord != null) {
            if (!callShown) {
                tally.event(call);
            }
            if (gainsPrivilege(call, callRecord)) {
                tally.event(start(callRecord)
                        .action(Action.RAISE_PRIVILEGE)
                        .names(call.resources())
                        .effect(Effect.SUCCEEDED)
                        .build());
            }
        }
    }

    /** One call can submit several io_uring operations, which share its paths. A success among them then stands for all. */
    private @Nullable AuditRecord callRecord() {
        AuditRecord chosen = null;
        for (AuditRecord record : records) {
            if (record.type() == AuditRecord.Type.URINGOP && (chosen == null || record.contains(" success=yes"))) {
                chosen = record;
            }
        }
        return chosen == null ? first(AuditRecord.Type.SYSCALL) : chosen;
    }

    List<AuditRecord> records() {
        return records;
    }

    @Nullable
    AuditRecord first(AuditRecord.Type type) {
        for (AuditRecord record : records) {
            if (record.type() == type) {
                return record;
            }
        }
        return null;
    }

    void warn(String text) {
        tally.warn(place.line(), text);
    }

    /** An event with its place and time, and whoever this record says acted. */
    EventBuilder start(AuditRecord record) {
        String subject = record.field(" subj=");
        return new EventBuilder(place)
                .at(time)
                .uid(user(record.field(" uid=")))
                .uid(user(record.field(" euid=")))
                .uid(user(record.field(" fsuid=")))
                .label(subject != null && subject.startsWith("=") ? subject.substring(1) : subject)
                .process(record.text(" comm="));
    }

    /** A refused call and the policy that refused it are one failure, under whichever names the resource better. */
    private static Event oneDenial(Event call, Event verdict) {
        boolean named = call.resources().stream()
                .anyMatch(
                        resource -> resource.type() == Resource.Type.PATH || resource.type() == Resource.Type.ADDRESS);
        List<Resource> resources = named
                ? call.resources()
                : Stream.concat(verdict.resources().stream(), call.resources().stream())
                        .distinct()
                        .toList();
        Action action = call.action() == Action.UNSTATED ? verdict.action() : call.action();
        return new Event(
                call.place(),
                call.time(),
                action,
                resources,
                Effect.DENIED,
                call.errno(),
                verdict.actor(),
                null,
                call.protocol() == null ? verdict.protocol() : call.protocol(),
                verdict.deniedBy(),
                false,
                null,
                call.file());
    }

    /** A set-user-id program, or one with file capabilities, run by someone other than root. */
    private boolean gainsPrivilege(Event call, AuditRecord record) {
        List<String> uids = call.actor().uids();
        if (call.action() != Action.EXECUTE || call.effect() != Effect.SUCCEEDED || uids.indexOf("0") == 0) {
            return false;
        }
        AuditRecord capabilities = first(AuditRecord.Type.BPRM_FCAPS);
        return "0".equals(user(record.field(" euid=")))
                || (capabilities != null
                        && !Objects.equals(capabilities.field(" old_pp="), capabilities.field(" pp=")));
    }

    private @Nullable String user(@Nullable String written) {
        if (written == null || written.isEmpty() || Character.isDigit(written.charAt(0)) || written.equals("unset")) {
            return written;
        }
        if (written.startsWith("unknown(")) {
            return written.substring("unknown(".length()).replace(")", "");
        }
        if (written.equals("root")) {
            return "0";
        }
        warn(
                "Users are given by name. Add the workload's user name to the revision's identity, or import the raw log.");
        return written;
    }

    /** The record's own time beats that of any header. */
    private @Nullable Instant time(AuditRecord record, Times times) {
        String stamp = record.stamp();
        if (stamp.isEmpty()) {
            return SyslogHeader.time(record.line(), record.number(), times, tally, KernelLogParser.WITH_TIMES);
        }
        int serial = stamp.lastIndexOf(':');
        long millis = serial == 14 && stamp.charAt(10) == '.' ? 0 : -1;
        for (int i = 0; i < serial && millis >= 0; i++) {
            char c = stamp.charAt(i);
            millis = i == 10 ? millis : c >= '0' && c <= '9' ? millis * 10 + c - '0' : -1;
        }
        return millis >= 0
                ? Instant.ofEpochMilli(millis)
                : tally.time(times.parse(stamp.substring(0, serial)), record.number());
    }
}
