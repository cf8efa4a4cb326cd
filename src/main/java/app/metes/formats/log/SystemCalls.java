package app.metes.formats.log;

import app.metes.model.fact.Action;
import app.metes.model.fact.Effect;
import java.util.HashMap;
import java.util.Map;

/** What each Linux system call does to the thing that it names. */
public final class SystemCalls {
    private static final int ACCESS_MODE = 3;
    private static final int CREATE_OR_TRUNCATE = 01100;
    private static final int PATH_ONLY = 010000000;
    private static final long NEW_NAMESPACES = 0x7E020000L;

    private static final Map<String, Action> ACTIONS = new HashMap<>();

    static {
        put(Action.READ, "read pread pread64 readv preadv preadv2");
        put(Action.WRITE, """
            write pwrite pwrite64 writev pwritev pwritev2 creat truncate truncate64 ftruncate ftruncate64 fallocate unlink
            unlinkat rmdir rename renameat renameat2 mkdir mkdirat mknod mknodat link linkat symlink symlinkat chmod fchmod
            fchmodat fchmodat2 chown chown32 fchown fchown32 lchown fchownat utime utimes utimensat futimesat setxattr
            lsetxattr fsetxattr removexattr lremovexattr fremovexattr""");
        put(Action.LIST, "getdents getdents64");
        put(Action.STAT, """
            stat stat64 lstat lstat64 fstat fstat64 newfstatat fstatat fstatat64 statx statfs fstatfs access faccessat
            faccessat2 readlink readlinkat getxattr lgetxattr fgetxattr listxattr llistxattr""");
        put(Action.EXECUTE, "execve execveat");
        put(Action.CONNECT, "connect sendto sendmsg sendmmsg");
        put(Action.RAISE_PRIVILEGE, "setns");
        put(Action.UNSTATED, "open openat openat2 open_by_handle_at");
    }

    private SystemCalls() {}

    /** From the name alone: an open is unstated until its flags are known. */
    public static Action action(String name) {
        return ACTIONS.getOrDefault(name, Action.OTHER);
    }

    public static boolean opens(String name) {
        return action(name) == Action.UNSTATED;
    }

    /** A datagram that the kernel accepts may still be dropped, so sending one proves nothing. */
    public static Effect onSuccess(String name) {
        return name.startsWith("send") ? Effect.UNSTATED : Effect.SUCCEEDED;
    }

    /** @param directoryFlag the architecture's O_DIRECTORY */
    public static Action ofOpen(long flags, int directoryFlag) {
        if ((flags & PATH_ONLY) != 0) {
            return Action.STAT;
        }
        return switch ((int) flags & ACCESS_MODE) {
            case 0 ->
                (flags & CREATE_OR_TRUNCATE) != 0
                        ? Action.READ_WRITE
                        : (flags & directoryFlag) != 0 ? Action.LIST : Action.READ;
            case 1 -> Action.WRITE;
            default -> Action.READ_WRITE;
        };
    }

    /** From text that holds the flags by name. */
    public static Action ofOpen(String flags) {
        if (flags.contains("O_PATH")) {
            return Action.STAT;
        }
        if (flags.contains("O_WRONLY")) {
            return Action.WRITE;
        }
        if (flags.contains("O_RDWR") || flags.contains("O_CREAT") || flags.contains("O_TRUNC")) {
            return Action.READ_WRITE;
        }
        if (flags.contains("O_DIRECTORY")) {
            return Action.LIST;
        }
        return flags.contains("O_RDONLY") ? Action.READ : Action.UNSTATED;
    }

    /** How many of the call's leading arguments are user ids; zero for most. */
    public static int userArguments(String name) {
        return switch (name) {
            case "setuid", "setuid32", "setfsuid", "setfsuid32" -> 1;
            case "setreuid", "setreuid32" -> 2;
            case "setresuid", "setresuid32" -> 3;
            default -> 0;
        };
    }

    public static boolean takesNamespaceFlags(String name) {
        return name.equals("unshare") || name.equals("clone") || name.equals("clone3");
    }

    public static boolean makesNamespace(long flags) {
        return (flags & NEW_NAMESPACES) != 0;
    }

    private static void put(Action action, String names) {
        for (String name : names.split("\\s+", -1)) {
            ACTIONS.put(name, action);
        }
    }
}
