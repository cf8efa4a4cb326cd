package app.metes.model.catalogue;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Linux capabilities: their names, and the sets that runtimes grant unasked. */
public final class Capabilities {
    public static final String ALL = "ALL";

    /** In the order of their bits. */
    public static final List<String> NAMES = words("""
        CHOWN DAC_OVERRIDE DAC_READ_SEARCH FOWNER FSETID KILL SETGID SETUID SETPCAP LINUX_IMMUTABLE NET_BIND_SERVICE
        NET_BROADCAST NET_ADMIN NET_RAW IPC_LOCK IPC_OWNER SYS_MODULE SYS_RAWIO SYS_CHROOT SYS_PTRACE SYS_PACCT
        SYS_ADMIN SYS_BOOT SYS_NICE SYS_RESOURCE SYS_TIME SYS_TTY_CONFIG MKNOD LEASE AUDIT_WRITE AUDIT_CONTROL SETFCAP
        MAC_OVERRIDE MAC_ADMIN SYSLOG WAKE_ALARM BLOCK_SUSPEND AUDIT_READ PERFMON BPF CHECKPOINT_RESTORE""");

    /** Docker's and containerd's. Podman's and CRI-O's are subsets of it. */
    public static final List<String> DEFAULT = words("""
        AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE NET_RAW SETFCAP SETGID SETPCAP SETUID
        SYS_CHROOT""");

    public static final List<String> PODMAN_DEFAULT = words("""
        CHOWN DAC_OVERRIDE FOWNER FSETID KILL NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT""");

    /** Each acts on the kernel, its devices or any file of the host, whatever namespaces are in place. */
    static final List<String> REACHING_HOST = words("""
        ALL SYS_ADMIN SYS_MODULE SYS_RAWIO SYS_BOOT SYS_TIME DAC_READ_SEARCH BPF PERFMON MAC_ADMIN MAC_OVERRIDE""");

    /** Kernels before 5.8 know only these. */
    private static final List<String> LONG_ESTABLISHED = NAMES.subList(0, NAMES.indexOf("PERFMON"));

    private Capabilities() {}

    /** Upper case, without {@code CAP_}. */
    public static String normalise(String written) {
        String name = written.strip().toUpperCase(Locale.ROOT);
        return name.startsWith("CAP_") ? name.substring("CAP_".length()) : name;
    }

    /** The names in a bit mask such as {@code CapEff}. */
    public static List<String> ofMask(long mask) {
        return IntStream.range(0, NAMES.size())
                .filter(bit -> (mask >>> bit & 1) == 1)
                .mapToObj(NAMES::get)
                .toList();
    }

    public static boolean isEverything(Collection<String> names) {
        return names.contains(ALL) || names.containsAll(LONG_ESTABLISHED);
    }

    private static List<String> words(String text) {
        return List.of(text.split("\\s+"));
    }
}
