package app.metes.formats.config.command;

import app.metes.formats.config.docker.DockerMounts;
import app.metes.formats.config.docker.DockerOptions;
import app.metes.formats.config.docker.Interpolated;
import app.metes.formats.config.sandbox.Flag;
import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Origin;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Setting;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.HostPaths;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Trait;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Bubblewrap's mounts. They are made in order, so a later one may cover or change an earlier one. */
final class BubblewrapMounts {
    private final Sandbox sandbox;
    private final DockerMounts mounts;
    /** The mount of the host's root that brought its /proc, while nothing covers that. */
    private @Nullable Origin hostProc;

    private @Nullable Origin ownProc;

    BubblewrapMounts(DockerOptions options) {
        this.sandbox = options.sandbox();
        this.mounts = options.mounts();
    }

    /** Whether the flag is one of these. */
    boolean apply(String flag, List<Interpolated> values, Origin origin) {
        if (Set.of("proc", "tmpfs").contains(flag)
                && PosixPaths.isWithin(
                        "/proc", PosixPaths.normalise(values.get(0).text()))) {
            hostProc = null;
        }
        switch (flag) {
            case "bind", "bind-try", "ro-bind", "ro-bind-try" ->
                bind(values.get(0), values.get(1).text(), flag.startsWith("ro-"), origin);
            case "dev-bind", "dev-bind-try" -> {
                bind(values.get(0), values.get(1).text(), false, origin);
                devices(PosixPaths.normalise(values.get(0).text()), origin);
            }
            case "overlay-src", "overlay" ->
                bind(
                        values.get(0),
                        flag.equals("overlay") ? values.get(2).text() : "",
                        flag.equals("overlay-src"),
                        origin);
            case "bind-fd", "ro-bind-fd" ->
                sandbox.doubt(KindSets.HOST_MOUNTS, origin, "A mount is given as an open file, not by its path.");
            case "file", "bind-data", "ro-bind-data" -> {
                if (HostPaths.holdsCredentials(values.get(1).text())) {
                    sandbox.mounts()
                            .add(Mount.of(
                                    Mount.Type.SECRET,
                                    values.get(1).text(),
                                    values.get(1).text(),
                                    flag.startsWith("ro-"),
                                    origin));
                }
            }
            case "proc" -> ownProc = origin;
            case "tmpfs", "tmp-overlay" -> {
                if (PosixPaths.normalise(values.get(0).text()).equals("/")) {
                    sandbox.flag(Flag.WRITABLE_ROOT).state(true, origin);
                }
                at(values.get(0)).forEach(covered -> sandbox.mounts().removeIf(covered::equals));
                sandbox.trait(
                        Trait.Name.MASKED_PATH,
                        flag.equals("tmpfs") ? values.get(0).text() : "",
                        origin);
            }
            case "remount-ro" -> remount(values.get(0), origin);
            default -> {
                return false;
            }
        }
        return true;
    }

    void finish(Launcher launcher) {
        Setting<Boolean> unmasked = sandbox.flag(Flag.PROC_UNMASKED);
        String bare = "Bubblewrap's /proc lacks the masks that container runtimes lay over it.";
        if (ownProc != null && launcher.isRoot()) {
            unmasked.state(true, ownProc, bare);
        } else if (ownProc != null && !unmasked.is(true)) {
            unmasked.leaveUnknown(
                    ownProc, bare + " That matters if its user is root on the host, which the effective state shows.");
        }
        if (hostProc != null) {
            sandbox.mayExpose(
                    Set.of(Kind.HOST_PID), hostProc, "The host's /proc comes with its root, and no --proc covers it.");
        }
    }

    private void bind(Interpolated source, String inside, boolean readOnly, Origin origin) {
        mounts.noteDefault(source, origin);
        if (!mounts.add("bind", source.text(), inside, readOnly, "", origin)) {
            sandbox.notUnderstood("a mount", KindSets.MOUNTS, origin);
        }
        if (PosixPaths.normalise(inside).equals("/")) {
            sandbox.flag(Flag.WRITABLE_ROOT).state(!readOnly, origin);
            hostProc = PosixPaths.normalise(source.text()).equals("/") ? origin : null;
        }
        if (Set.of("/", "/proc", "/sys").contains(PosixPaths.normalise(source.text()))) {
            sandbox.flag(Flag.PROC_UNMASKED)
                    .state(true, origin, "The host's " + source.text() + " is mounted with no masks.");
        }
    }

    private void devices(String source, Origin origin) {
        if (source.equals("/")) {
            sandbox.add(Kind.HOST_DEVICE, "/dev", "The host's root is mounted with its devices.", origin);
        } else if (!HostPaths.isDevice(source)) {
            sandbox.add(Kind.HOST_DEVICE, source, "It is mounted so that a device there can be used.", origin);
        }
    }

    /** Only that one mount changes, so the host's root keeps the writable mounts that lie under it. */
    private void remount(Interpolated inside, Origin origin) {
        if (!inside.variable() && inside.text().equals("/")) {
            sandbox.flag(Flag.WRITABLE_ROOT).state(false, origin);
        }
        for (Mount mount : at(inside)) {
            if (!mount.source().equals("/")) {
                sandbox.mounts().removeIf(mount::equals);
                sandbox.mounts().add(Mount.of(mount.type(), mount.source(), mount.inside(), true, mount.origin()));
            }
        }
    }

    private List<Mount> at(Interpolated inside) {
        return sandbox.mounts().items().stream()
                .filter(mount -> !inside.variable() && inside.text().equals(mount.inside()))
                .toList();
    }
}
