package app.metes.lab;

import app.metes.model.catalogue.Capabilities;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a look from inside a sandbox shows to be open, beside the same look at the lab that is its host. */
final class InEffect {
    private static final Map<String, Kind> NAMESPACES = Map.of(
            "pid",
            Kind.HOST_PID,
            "net",
            Kind.HOST_NETWORK,
            "ipc",
            Kind.HOST_IPC,
            "uts",
            Kind.HOST_UTS,
            "cgroup",
            Kind.HOST_CGROUP);
    private static final List<String> MASKED =
            List.of("/proc/kcore", "/proc/keys", "/proc/timer_list", "/proc/acpi", "/proc/sys", "/sys/firmware");
    private static final List<String> CAPABILITIES = List.of("SYS_ADMIN", "NET_ADMIN", "SYS_PTRACE", "SYS_MODULE");
    /** Limits and published ports are kept by the host, so they are looked at there. */
    private static final String FROM_THE_HOST = """
        for limit in $(find /sys/fs/cgroup -name memory.limit_in_bytes -o -name pids.max); do
          if grep -q . "${limit%/*}/cgroup.procs" && grep -Eqx '[0-9]{1,10}' "$limit"; then echo "limit ${limit##*/}"; fi
        done
        ss -Hltn | awk '{ print "listens", $4 }'
        """;

    /** @param readOnly null for anything but a folder that is mounted */
    record Fact(InterfaceKey key, boolean open, @Nullable Boolean readOnly) {}

    private final Map<String, List<String>> inside;
    private final Map<String, List<String>> host;
    private final List<Fact> facts = new ArrayList<>();

    InEffect(LabSandbox sandbox, LabRuntime.Name runtime) {
        String look = Lab.resource("look.sh");
        Lab lab = sandbox.lab();
        inside = parse(sandbox.sh(look).succeeded());
        host = parse(lab.run("sh", "-c", FROM_THE_HOST + look).succeeded());
        namespaces();
        // Bubblewrap may leave the bounding set full, but it always sets no_new_privs, so nothing can be gained from
        // it.
        privileges(runtime == LabRuntime.Name.BUBBLEWRAP ? List.of("CapPrm") : List.of("CapPrm", "CapBnd"));
        mounts(lab.scratch());
        note(Kind.OPEN_EGRESS.key(), isHosts("net") || !seen("default-route").isEmpty());
        note(Kind.HOST_PORT.key("8080"), host.getOrDefault("listens", List.of()).contains("127.0.0.1:8080"));
        note(Kind.NO_RESOURCE_LIMIT.key(), host.getOrDefault("limit", List.of()).size() < 2);
        note(Kind.SHARED_KERNEL.key(), isHosts("kernel"));
        note(Kind.SECRET_ENV.key("LAB_TOKEN"), seen("variable").contains("LAB_TOKEN"));
        note(Kind.UNSAFE_SYSCTL.key("kernel.msgmax"), seen("msgmax").contains("7777"));
    }

    /** @param byUse whether a missing mask counts only where the workload can use, or come to use, what it would hide */
    List<Fact> facts(boolean byUse) {
        boolean usable = !seen("opens").isEmpty()
                || (!seen("owner").contains("65534")
                        && (seen("no-new-privileges").contains("0")
                                || !seen("CapPrm").getFirst().matches("0+")));
        return facts.stream()
                .map(fact -> byUse && !usable && fact.key().is(Kind.PROC_UNMASKED)
                        ? new Fact(fact.key(), false, null)
                        : fact)
                .toList();
    }

    private void namespaces() {
        NAMESPACES.forEach((name, kind) -> note(kind.key(), isHosts(name)));
        // The folder is the host's root's. Where no id inside stands for that user, the kernel shows nobody as its
        // owner.
        note(Kind.HOST_USERS.key(), !seen("owner").getFirst().equals("65534"));
        note(Kind.NESTED_NAMESPACES.key(), !seen("nests").isEmpty());
    }

    private void privileges(List<String> sets) {
        List<String> held = Capabilities.ofMask(sets.stream()
                .mapToLong(set -> Long.parseLong(seen(set).getFirst(), 16))
                .reduce(0, (some, more) -> some | more));
        CAPABILITIES.forEach(name -> note(Kind.CAPABILITY.key(name), held.contains(name)));
        note(Kind.DEFAULT_CAPABILITIES.key(), held.stream().anyMatch(Capabilities.DEFAULT::contains));
        note(Kind.ROOT_USER.key(), seen("uid").contains("0"));
        note(
                Kind.PRIVILEGE_ESCALATION.key(),
                seen("no-new-privileges").getFirst().equals("0"));
        note(Kind.SECCOMP_UNCONFINED.key(), seen("Seccomp").getFirst().equals("0"));
    }

    private void mounts(Path scratch) {
        List<String> present = seen("exists");
        note(Kind.WRITABLE_ROOT.key(), !isReadOnly("/"));
        note(
                Kind.PROC_UNMASKED.key(),
                isHosts("kernel")
                        && MASKED.stream()
                                .anyMatch(path ->
                                        present.contains(path) && mount(path).isEmpty()));
        note(Kind.RUNTIME_SOCKET.key(scratch + "/docker.d/docker.sock"), present.contains("/m/docker.sock"));
        note(Kind.HOST_DEVICE.key(scratch + "/lab0"), present.contains("/dev/lab0") || present.contains("/dev/kmsg"));
        note(Kind.HOST_DEVICE.key("/dev"), present.contains("/dev/kmsg"));
        for (String name : List.of("a", "b")) {
            boolean mounted = present.contains("/m/" + name + "/note");
            facts.add(new Fact(
                    Kind.HOST_PATH.key(scratch + "/" + name), mounted, mounted ? isReadOnly("/m/" + name) : null));
        }
        note(
                Kind.MOUNT_PROPAGATION.key(scratch + "/b"),
                mount("/m/b").stream()
                        .anyMatch(field -> field.startsWith("shared:")
                                && host.get("mount").stream().anyMatch(line -> line.contains(" " + field + " "))));
    }

    /** The fields of the uppermost mount at this path, or none. */
    private List<String> mount(String point) {
        return seen("mount").stream()
                .map(line -> List.of(line.split(" ")))
                .filter(fields -> fields.get(4).equals(point))
                .reduce(List.of(), (_, upper) -> upper);
    }

    private boolean isReadOnly(String point) {
        return mount(point).get(5).startsWith("ro");
    }

    private boolean isHosts(String name) {
        return seen(name).equals(host.get(name));
    }

    private List<String> seen(String name) {
        return inside.getOrDefault(name, List.of());
    }

    private void note(InterfaceKey key, boolean open) {
        facts.add(new Fact(key, open, null));
    }

    private static Map<String, List<String>> parse(String lines) {
        return lines.lines()
                .map(line -> line.split(" ", 2))
                .collect(Collectors.groupingBy(
                        parts -> parts[0], Collectors.mapping(parts -> parts[1], Collectors.toList())));
    }
}
