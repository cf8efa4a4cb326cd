package app.metes.formats.log.audit;

import app.metes.formats.log.EventBuilder;
import app.metes.formats.log.Resources;
import app.metes.formats.log.SystemCalls;
import app.metes.model.fact.Action;
import app.metes.model.fact.Effect;
import app.metes.model.fact.Errnos;
import app.metes.model.fact.Event;
import app.metes.model.fact.FileFacts;
import app.metes.model.fact.Protocol;
import app.metes.model.fact.Resource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A SYSCALL or URINGOP record, with the PATH, CWD and SOCKADDR records that say what it touched. */
final class AuditedCall {
    private static final List<String> ARGUMENTS = List.of(" a0=", " a1=", " a2=", " a3=");
    private static final long UNKNOWN = -1;
    private static final Set<String> INTERNET = Set.of("2", "a");
    private static final int SOCKET_TYPE = 0xF;
    private static final int STREAM = 1;
    private static final int DATAGRAM = 2;

    private final AuditEvent event;
    private final AuditRecord call;
    private final String name;

    AuditedCall(AuditEvent event, AuditRecord call) {
        this.event = event;
        this.call = call;
        this.name = CallNames.of(call);
    }

    Event read(Map<String, Protocol> sockets) {
        EventBuilder built = event.start(call);
        String success = call.field(" success=");
        String errno = "no".equals(success) ? errno() : null;
        if (errno != null) {
            built.failedWith(errno);
        } else if ("yes".equals(success)) {
            built.effect(reachedNullDevice() ? Effect.ON_MASK : SystemCalls.onSuccess(name));
        }
        AuditRecord cwd = event.first(AuditRecord.Type.CWD);
        String directory = cwd == null || !startsFromWorkingDirectory() ? null : cwd.text(" cwd=");
        AuditRecord address = event.first(AuditRecord.Type.SOCKADDR);
        if (address != null) {
            built.names(SocketAddresses.read(address, directory));
            // Only a datagram is sent to an address of its own.
            Protocol protocol = sockets.getOrDefault(
                    socket(number(argument(0), 16)), name.startsWith("send") ? Protocol.UDP : null);
            built.protocol(protocol == null ? null : protocol.id());
        } else if (name.equals("socket") && "yes".equals(success)) {
            noteSocket(sockets);
        }
        for (AuditRecord path : paths()) {
            built.names(Resources.path(path.text(" name="), directory));
            if (!path.contains("type=PARENT")) {
                noteFile(path, built);
            }
        }
        return built.names(Resource.Type.SYSCALL, name).action(action(errno)).build();
    }

    private void noteSocket(Map<String, Protocol> sockets) {
        String made = socket(number(Objects.requireNonNullElse(call.field(" exit="), ""), 10));
        long type = number(argument(1), 16) & SOCKET_TYPE;
        if (INTERNET.contains(argument(0)) && (type == STREAM || type == DATAGRAM)) {
            sockets.put(made, type == STREAM ? Protocol.TCP : Protocol.UDP);
        } else {
            sockets.remove(made);
        }
    }

    private String socket(long descriptor) {
        return call.node() + " " + call.field(" pid=") + " " + descriptor;
    }

    private static void noteFile(AuditRecord path, EventBuilder built) {
        String inode = path.field(" inode=");
        String device = path.field(" dev=");
        int colon = device == null ? -1 : device.indexOf(':');
        if (inode != null && device != null && colon > 0) {
            String mode = Objects.requireNonNullElse(path.field(" mode="), "");
            // An interpreted log writes the mode as "file,600".
            long bits = number(mode.substring(mode.lastIndexOf(',') + 1), 8);
            built.file(new FileFacts(
                    FileFacts.inode(
                            number(device.substring(0, colon), 16), number(device.substring(colon + 1), 16), inode),
                    bits == UNKNOWN ? null : (int) bits,
                    path.field(" ouid="),
                    null,
                    null));
        }
    }

    /** Runtimes hide a file by laying the null device, 1:3, over it. */
    private boolean reachedNullDevice() {
        return SystemCalls.opens(name)
                && event.records().stream()
                        .anyMatch(record -> record.type() == AuditRecord.Type.PATH && record.contains(" rdev=01:03"))
                && paths().stream().allMatch(own -> own.contains(" rdev=01:03") && !own.contains("/dev/null"));
    }

    private @Nullable String errno() {
        String exit = call.field(" exit=");
        if (exit == null) {
            return null;
        }
        int name = exit.indexOf('(');
        if (name > 0) {
            return Errnos.normalise(exit.substring(0, name));
        }
        int number = Math.abs((int) number(exit, 10));
        return number >= 512 && number <= 516
                ? "ERESTARTSYS"
                : exit.equals("-1") ? "EPERM" : number > 1 ? Errnos.name(number) : null;
    }

    private Action action(@Nullable String errno) {
        if (SystemCalls.opens(name)) {
            return openedFor();
        }
        for (int i = 0; i < SystemCalls.userArguments(name); i++) {
            String user = argument(i);
            if (user.equals("0") || user.equals("root") || user.equals("0x0")) {
                return Action.RAISE_PRIVILEGE;
            }
        }
        if (SystemCalls.takesNamespaceFlags(name) && !name.equals("clone3")) {
            long flags = number(argument(0), 16);
            boolean makes = flags == UNKNOWN ? argument(0).contains("CLONE_NEW") : SystemCalls.makesNamespace(flags);
            return makes ? Action.RAISE_PRIVILEGE : Action.OTHER;
        }
        // The kernel refuses a capset only when it asks for more.
        return name.equals("capset") && "EPERM".equals(errno) ? Action.RAISE_PRIVILEGE : SystemCalls.action(name);
    }

    private Action openedFor() {
        String flags = argument(name.equals("open") ? 1 : 2);
        int radix = 16;
        if (name.equals("openat2")) {
            AuditRecord how = event.first(AuditRecord.Type.OPENAT2);
            flags = how == null ? "" : Objects.requireNonNullElse(how.field(" oflag="), "");
            radix = 8;
        }
        long bits = number(flags, radix);
        return bits == UNKNOWN ? SystemCalls.ofOpen(flags) : SystemCalls.ofOpen(bits, CallNames.directoryFlag(call));
    }

    /** A call that takes a directory's descriptor resolves names against something that the log does not give. */
    private boolean startsFromWorkingDirectory() {
        return switch (name) {
            case "stat", "lstat", "creat" -> true;
            case "symlinkat" -> isWorkingDirectory(1);
            case "renameat", "renameat2", "linkat" -> isWorkingDirectory(0) && isWorkingDirectory(2);
            default -> !(name.endsWith("at") || name.endsWith("at2") || name.equals("statx")) || isWorkingDirectory(0);
        };
    }

    private boolean isWorkingDirectory(int index) {
        return argument(index).endsWith("ffffff9c") || argument(index).equals("AT_FDCWD");
    }

    /** Leaves out what the call only passed by: parents, a program's loader, and the target of a new link. */
    private List<AuditRecord> paths() {
        List<AuditRecord> own = new ArrayList<>(2);
        AuditRecord parent = null;
        int items = 0;
        for (AuditRecord record : event.records()) {
            if (record.type() != AuditRecord.Type.PATH) {
                continue;
            }
            items++;
            if (record.contains("type=PARENT")) {
                parent = parent == null && record.text(" name=") != null ? record : parent;
            } else if (isSubject(record)) {
                own.add(record);
            }
        }
        if (call.stamp().isEmpty() && items > number(Objects.requireNonNullElse(call.field(" items="), ""), 10)) {
            event.warn("Records of different events are mixed here, so their paths were left out. Import audit.log.");
            return List.of();
        }
        return own.isEmpty() && parent != null ? List.of(parent) : own;
    }

    private boolean isSubject(AuditRecord path) {
        return switch (name) {
            case "execve", "execveat" -> "0".equals(path.field(" item="));
            case "symlink", "symlinkat", "link", "linkat" -> path.contains("type=CREATE");
            default -> true;
        };
    }

    private String argument(int index) {
        return Objects.requireNonNullElse(call.field(ARGUMENTS.get(index)), "");
    }

    private static long number(String text, int radix) {
        if (text.isEmpty() || (Character.digit(text.charAt(0), radix) < 0 && text.charAt(0) != '-')) {
            return UNKNOWN;
        }
        try {
            if (text.startsWith("0x")) {
                return Long.parseUnsignedLong(text.substring(2), 16);
            }
            return radix == 10 ? Long.parseLong(text) : Long.parseUnsignedLong(text, radix);
        } catch (NumberFormatException _) {
            return UNKNOWN;
        }
    }
}
