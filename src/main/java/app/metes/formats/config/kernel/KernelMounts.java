package app.metes.formats.config.kernel;

import app.metes.formats.config.kernel.StateFile.Field;
import app.metes.formats.config.kernel.VisibleMounts.Visible;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.Given;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.ProcMasks;
import app.metes.formats.config.sandbox.RuntimeFiles;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.spi.MountinfoRow;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.HostPaths;
import app.metes.model.catalogue.Kind;
import app.metes.model.target.HostPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which of a sandbox's mounts come from the host, under the names that its files give them. */
final class KernelMounts {
    /** A volume or a secret can look like a private folder, and a device needs no mount, so those are only exposed. */
    static final Set<Kind> SETTLED =
            Set.of(Kind.HOST_PATH, Kind.RUNTIME_SOCKET, Kind.HOST_SERVICE_SOCKET, Kind.MOUNT_PROPAGATION);

    private static final Set<String> PRIVATE_TYPES = Set.of("tmpfs", "ramfs", "devpts", "mqueue", "proc", "sysfs");
    private static final Pattern PLAIN_DEVICE = Pattern.compile("/dev/(null|zero|full|tty|u?random)");
    /** Where a runtime keeps volumes, secrets and its own programs. Only the files can say what each is for. */
    private static final Pattern RUNTIMES_STORE = Pattern.compile(
            ".*(/[0-9a-f]{64}/|/pods/[0-9a-f-]{32,36}/|/volumes/[^/]+/_data).*|.*/(docker-init|catatonit|tini-static)");

    private final StateFile state;
    private final Sandbox sandbox;
    private final VisibleMounts table;
    private final List<Visible> visible;
    private final Map<String, List<Mount>> declared = new HashMap<>();
    private final Map<String, String> links = new HashMap<>();
    /** Under a user namespace, a runtime passes a device in as a mount. */
    private final Set<String> devices;

    private final boolean privileged;

    KernelMounts(StateFile state, Sandbox sandbox, List<Sandbox> described) {
        this.state = state;
        this.sandbox = sandbox;
        table = new VisibleMounts(state);
        visible = table.all();
        devices = described.stream()
                .flatMap(part -> part.targets(Kind.HOST_DEVICE).items().stream())
                .map(Given::name)
                .collect(Collectors.toSet());
        privileged =
                described.stream().anyMatch(part -> part.flag(Flag.PRIVILEGED).is(true));
        described.stream().flatMap(part -> part.mounts().items().stream()).forEach(mount -> {
            if (mount.inside() == null) {
                sandbox.mayExpose(SETTLED, sandbox.origin(), "The files do not say where a mount lies.");
            } else {
                declared.computeIfAbsent(HostPath.canonical(mount.inside()), _ -> new ArrayList<>())
                        .add(mount);
            }
        });
        state.all(Field.HOST_LINK).stream()
                .filter(line -> line.text().split(" ", -1).length == 2)
                .forEach(line -> links.put(line.word(0), line.word(1)));
    }

    void read() {
        visible.forEach(this::read);
        sandbox.mounts().listedInFull(state.first(Field.MOUNT).origin());
    }

    /** A sandbox that lacks a mount of its files is another one, or an earlier one. */
    Optional<String> missing() {
        Set<String> points = visible.stream()
                .map(mount -> HostPath.canonical(mount.row().point()))
                .collect(Collectors.toSet());
        return declared.keySet().stream()
                .filter(point -> !points.contains(point) && !points.contains(followed(point)))
                .sorted()
                .findFirst()
                .map(point ->
                        "The configuration mounts something at " + point + ", and this sandbox has nothing there.");
    }

    /** @param byHostRoot whether it may act as the user whom the masks keep out */
    void readRootAndMasks(boolean byHostRoot) {
        visible.stream()
                .filter(mount -> mount.row().point().equals("/"))
                .findFirst()
                .ifPresent(root ->
                        sandbox.flag(Flag.WRITABLE_ROOT).state(!root.row().readOnly(), root.origin()));
        List<Visible> kernels =
                visible.stream().filter(mount -> isKernels(mount.row())).toList();
        List<String> masked = new ArrayList<>(
                state.all(Field.HOST_LACKS).stream().map(StateFile.Line::text).toList());
        visible.stream()
                .map(Visible::row)
                .filter(row -> isInKernelFolder(row.point())
                        && (!isKernels(row) || (row.readOnly() && row.point().startsWith("/proc/sys"))))
                .forEach(row -> masked.add(row.point()));
        Set<String> present =
                kernels.stream().map(mount -> topOf(mount.row().point())).collect(Collectors.toSet());
        ProcMasks.paths().filter(path -> !present.contains(topOf(path))).forEach(masked::add);
        ProcMasks.read(masked, List.of(), sandbox, state.first(Field.MOUNT).origin());
        kernels.stream()
                .filter(mount -> !isInKernelFolder(mount.row().point())
                        || (mount.row().type().equals("sysfs") && !mount.row().readOnly()))
                .forEach(mount -> sandbox.flag(Flag.PROC_UNMASKED)
                        .state(
                                true,
                                mount.origin(),
                                "The masks do not cover the mount at "
                                        + mount.row().point() + "."));
        if (!byHostRoot && sandbox.flag(Flag.PROC_UNMASKED).is(true)) {
            sandbox.flag(Flag.PROC_UNMASKED)
                    .state(
                            false,
                            state.first(Field.UID).origin(),
                            "Masks are missing, but it cannot act as the host's root, so the kernel refuses it those files.");
        }
    }

    private void read(Visible mount) {
        MountinfoRow row = mount.row();
        List<Mount> written = declared.getOrDefault(HostPath.canonical(row.point()), List.of());
        Optional<Mount> confirmed = written.stream()
                .filter(one ->
                        one.type() == Mount.Type.HOST_PATH && mount.onHost().contains(followed(one.source())))
                .findFirst();
        if (row.type().equals("proc") && !mount.onHost().isEmpty()) {
            unsettle(Set.of(Kind.HOST_PID), mount);
        }
        if (!row.peerGroup().isEmpty() && (!mount.propagates() || row.point().equals("/"))) {
            unsettle(Set.of(Kind.MOUNT_PROPAGATION), mount);
        }
        if (confirmed.isPresent()) {
            // gVisor keeps a mount read-only by itself, and may leave the host's side of it writable.
            Mount named = confirmed.get();
            add(named.source(), named.inside(), row.readOnly() || (state.isUnderLayer() && named.readOnly()), mount);
        } else if (!written.isEmpty() || !isItsOwn(mount)) {
            boolean namedOtherwise = written.stream()
                    .anyMatch(one ->
                            one.type() != Mount.Type.HOST_PATH || !one.source().startsWith("/"));
            if (!written.isEmpty() || mount.onHost().isEmpty()) {
                unsettle(SETTLED, mount);
            }
            if (!namedOtherwise && !mount.onHost().isEmpty()) {
                undeclared(mount);
            }
        }
    }

    private void undeclared(Visible mount) {
        MountinfoRow row = mount.row();
        if (cameAlong(mount)
                || mount.onHost().stream()
                        .anyMatch(path -> devices.contains(path) || (privileged && HostPaths.isDevice(path)))
                || (isInKernelFolder(row.point())
                        && (isKernels(row) || mount.onHost().stream().anyMatch(KernelMounts::isInKernelFolder)))
                || mount.onHost().stream().anyMatch(RUNTIMES_STORE.asMatchPredicate())) {
            unsettle(SETTLED, mount);
        } else {
            add(mount.onHost().getFirst(), row.point(), row.readOnly(), mount);
        }
    }

    /** Whether it came along with the host's folder above it, and is no more writable than that. */
    private boolean cameAlong(Visible mount) {
        MountinfoRow above = mount.above();
        String point = mount.row().point();
        return !above.point().equals(point)
                && PosixPaths.isWithin(point, above.point())
                && (mount.row().readOnly() || !above.readOnly())
                && table.onHost(above).stream()
                        .map(folder -> PosixPaths.normalise(
                                folder + "/" + point.substring(above.point().length())))
                        .anyMatch(mount.onHost()::contains);
    }

    /** What every runtime makes for its sandbox. */
    private boolean isItsOwn(Visible mount) {
        MountinfoRow row = mount.row();
        List<String> onHost = mount.onHost();
        if (row.point().equals("/")) {
            return !onHost.contains("/");
        }
        if (!table.isOfHost(row)) {
            boolean whole = row.root().equals("/")
                    || isKernels(row)
                    || isInKernelFolder(row.point())
                    || row.point().startsWith("/dev/");
            if (whole && PRIVATE_TYPES.contains(row.type())) {
                return true;
            }
        }
        return (row.type().startsWith("cgroup") && row.point().startsWith("/sys/fs/cgroup"))
                || onHost.stream()
                        .anyMatch(path -> PLAIN_DEVICE.matcher(path).matches() || RuntimeFiles.has(path, row.point()))
                || (row.point().equals("/dev/console") && row.type().equals("devpts"))
                || (sandbox.flag(Flag.HOST_IPC).is(true)
                        && Stream.of("/dev/shm", "/dev/mqueue")
                                .anyMatch(path -> path.equals(row.point()) && onHost.contains(path)));
    }

    private void add(String source, @Nullable String inside, boolean readOnly, Visible mount) {
        sandbox.mounts()
                .add(Mount.of(Mount.Type.HOST_PATH, source, inside, readOnly, mount.origin())
                        .propagating(mount.propagates())
                        .remarking(
                                state.isUnderLayer()
                                        ? "Whether gVisor refuses writes is not seen from the host."
                                        : ""));
    }

    private void unsettle(Set<Kind> kinds, Visible mount) {
        sandbox.mayExpose(kinds, mount.origin(), "The kernel does not show all that this mount gives.");
    }

    /** Through a link at the top of the host's root, such as /lib. */
    private String followed(String written) {
        String path = PosixPaths.normalise(written);
        String link = path.startsWith("/var/run") ? "/var/run" : topOf(path);
        return links.containsKey(link) && PosixPaths.isWithin(path, link)
                ? links.get(link) + path.substring(link.length())
                : path;
    }

    private static String topOf(String path) {
        int slash = path.indexOf('/', 1);
        return slash < 0 ? path : path.substring(0, slash);
    }

    private static boolean isKernels(MountinfoRow row) {
        return row.type().equals("proc") || row.type().equals("sysfs");
    }

    private static boolean isInKernelFolder(String path) {
        return Set.of("/proc", "/sys").contains(topOf(path));
    }
}
