package app.metes.formats.log.audit;

import app.metes.formats.log.EventBuilder;
import app.metes.formats.log.LogTally;
import app.metes.formats.log.Resources;
import app.metes.formats.log.SystemCalls;
import app.metes.model.fact.Action;
import app.metes.model.fact.Denier;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Errnos;
import app.metes.model.fact.Event;
import app.metes.model.fact.Resource;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What SELinux, AppArmor, Landlock and seccomp said, and whether they enforced it. */
final class PolicyRecords {
    private static final Set<String> WRITING = Set.of(
            "write", "append", "create", "unlink", "rename", "setattr", "add_name", "remove_name", "rmdir", "link");
    private static final Pattern ENFORCED_CODE =
            Pattern.compile("0x0|0x80000000|0x0{0,3}[35][0-9a-f]{4}|0x0{8}|kill.*+|trap|errno");

    private PolicyRecords() {}

    /**
     * Null for a notice, such as a profile being loaded.
     *
     * @param callRefused whether the event's system call failed with a denial
     */
    static @Nullable Event read(AuditRecord record, EventBuilder event, boolean callRefused, LogTally tally) {
        // A refused capability, such as the one that overrides a file's mode, leaves the denial to that mode.
        if (!record.contains(" capability=")) {
            event.judgedBy(Denier.SECURITY_MODULE);
        }
        if (record.contains(" blockers=")) {
            return landlock(record, event);
        }
        String verdict = record.field(" apparmor=");
        return verdict == null ? selinux(record, event, callRefused, tally) : apparmor(record, verdict, event);
    }

    static Event seccomp(AuditRecord record, EventBuilder event) {
        String code = Objects.requireNonNullElse(record.field(" code="), "");
        String call = CallNames.of(record);
        Effect effect = ENFORCED_CODE.matcher(code).matches()
                ? Effect.DENIED
                : code.equals("0x7ffc0000") || code.equals("log") ? Effect.NOT_ENFORCED : Effect.UNSTATED;
        return event.names(Resource.Type.SYSCALL, call)
                .action(call.equals("unshare") ? Action.RAISE_PRIVILEGE : SystemCalls.action(call))
                .effect(effect)
                .judgedBy(Denier.SECCOMP)
                .build();
    }

    /** Landlock has no mode that only logs. */
    private static Event landlock(AuditRecord record, EventBuilder event) {
        String blockers = Objects.requireNonNullElse(record.field(" blockers="), "");
        boolean writes = blockers.matches(".*fs\\.(?:write|make|remove|truncate).*+");
        Action action = blockers.contains("fs.read_file")
                ? writes ? Action.READ_WRITE : Action.READ
                : writes
                        ? Action.WRITE
                        : blockers.contains("fs.read_dir")
                                ? Action.LIST
                                : blockers.contains("net.connect") ? Action.CONNECT : Action.OTHER;
        return event.names(Resources.path(record.text(" path="), null))
                .names(Resources.endpoint(record.field(" daddr="), record.field(" dest=")))
                .action(action)
                .effect(Effect.DENIED)
                .build();
    }

    private static @Nullable Event selinux(
            AuditRecord record, EventBuilder event, boolean callRefused, LogTally tally) {
        String line = record.line();
        int open = line.indexOf('{', record.body());
        int close = line.indexOf('}', Math.max(open, 0));
        if (open < 0 || close < 0) {
            return null;
        }
        if (line.lastIndexOf("denied", open) >= record.body()) {
            String permissive = record.field(" permissive=");
            if ("1".equals(permissive)) {
                event.effect(Effect.NOT_ENFORCED);
            } else if ("0".equals(permissive) || callRefused) {
                event.effect(Effect.DENIED);
            } else {
                tally.warn(
                        record.number(),
                        "This AVC record does not say whether SELinux was enforcing, so it shows no denial.");
            }
        }
        String path = record.text(" path=");
        String name = record.text(" name=");
        if (path != null && path.startsWith("/")) {
            event.names(Resources.path(path, null));
        } else if (name != null) {
            event.names(Resource.Type.BASE_NAME, name);
        }
        List<String> permissions =
                List.of(line.substring(open + 1, close).strip().split(" "));
        return event.names(Resources.endpoint(record.field(" daddr="), record.field(" dest=")))
                .action(selinuxAction(permissions, "dir".equals(record.field(" tclass="))))
                .protocol(record.contains(" tclass=tcp_") ? "tcp" : record.contains(" tclass=udp_") ? "udp" : null)
                .label(record.field(" scontext="))
                .build();
    }

    private static Action selinuxAction(List<String> permissions, boolean directory) {
        if (permissions.contains("name_connect")
                || permissions.contains("connectto")
                || permissions.contains("connect")) {
            return Action.CONNECT;
        }
        boolean reads = permissions.contains("read");
        if (permissions.stream().anyMatch(WRITING::contains)) {
            return reads ? Action.READ_WRITE : Action.WRITE;
        }
        if (permissions.contains("execute") || permissions.contains("execute_no_trans")) {
            return Action.EXECUTE;
        }
        if (reads) {
            return directory ? Action.LIST : Action.READ;
        }
        return permissions.contains("getattr")
                ? Action.STAT
                : permissions.contains("open") ? Action.UNSTATED : Action.OTHER;
    }

    private static @Nullable Event apparmor(AuditRecord record, String verdict, EventBuilder event) {
        switch (verdict) {
            case "DENIED", "KILLED" -> refused(record, event);
            case "ALLOWED" -> event.effect(Effect.NOT_ENFORCED);
            case "AUDIT" -> event.effect(Effect.UNSTATED);
            default -> {
                return null;
            }
        }
        String operation = Objects.requireNonNullElse(record.field(" operation="), "");
        String name = record.text(" name=");
        String mask = record.field(record.contains(" denied_mask=") ? " denied_mask=" : " requested_mask=");
        String peer = record.text(" peer_addr=");
        return event.names(Resources.path(name, null))
                .names(peer != null && peer.startsWith("@") ? Resources.socket(peer, null) : null)
                .names(Resources.endpoint(record.field(" faddr="), record.field(" fport=")))
                .names(Resource.Type.SYSCALL, operation.matches("ptrace|u?mount|chroot") ? operation : null)
                .action(apparmorAction(operation, mask == null ? "" : mask, name))
                .protocol(
                        record.contains(" family=\"inet") && !record.contains(" protocol=0")
                                ? record.field(" protocol=")
                                : null)
                .label(record.text(record.contains(" profile=") ? " profile=" : " label="))
                .build();
    }

    /** AppArmor says DENIED of any error, such as a name that it could not look up. */
    private static void refused(AuditRecord record, EventBuilder event) {
        String error = record.field(" error=");
        if (error == null || Errnos.meansDenial(Errnos.normalise(error))) {
            event.effect(Effect.DENIED);
        } else {
            event.failedWith(Errnos.normalise(error));
        }
    }

    private static Action apparmorAction(String operation, String mask, @Nullable String name) {
        return switch (operation) {
            case "connect", "sendmsg" -> Action.CONNECT;
            case "exec" -> Action.EXECUTE;
            case "getattr" -> Action.STAT;
            // These concern a file that is already open.
            case "file_inherit", "file_receive", "file_mmap", "file_mprotect", "file_lock" -> Action.OTHER;
            case "userns_create" -> Action.RAISE_PRIVILEGE;
            default -> {
                if (name == null || !mask.matches("[rwacdxmkl:]++")) {
                    yield Action.OTHER;
                }
                boolean writes = mask.matches("[^wacdl]*+[wacdl].*+");
                if (!mask.contains("r")) {
                    yield writes ? Action.WRITE : Action.OTHER;
                }
                yield writes ? Action.READ_WRITE : name.endsWith("/") ? Action.LIST : Action.READ;
            }
        };
    }
}
