package app.metes.formats.config.check;

import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.Kind;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** What a mount brings back although a namespace took it away: the host's resolver, and its shared memory. */
final class MountedChannels {
    private record Channel(String path, Kind kind, String what) {}

    private static final List<Channel> CHANNELS = List.of(
            new Channel("/run/systemd/resolve", Kind.DNS, "systemd-resolved answers queries on a socket"),
            new Channel("/run/dbus", Kind.DNS, "the system bus passes queries to systemd-resolved"),
            new Channel("/run/nscd", Kind.DNS, "nscd answers queries on a socket"),
            new Channel("/dev/shm", Kind.HOST_IPC, "the host's processes share memory"));

    private MountedChannels() {}

    static void doubt(Sandbox sandbox, Mount mount) {
        String source = PosixPaths.normalise(mount.source()).replaceFirst("^/var/run(?=/|$)", "/run");
        String inside = Objects.requireNonNullElse(mount.inside(), "");
        for (Channel channel : CHANNELS) {
            boolean holds = PosixPaths.isWithin(channel.path(), source);
            // Where the host's root is the sandbox's too, the reader knows whether a new /dev covers the host's.
            boolean leftToReader = channel.kind() == Kind.HOST_IPC && source.equals("/") && inside.equals("/");
            boolean seen = holds
                    ? !leftToReader
                            && !sandbox.masks(inside + "/" + channel.path().substring(source.length()), inside)
                    : channel.kind() == Kind.DNS
                            && PosixPaths.isWithin(source, channel.path())
                            && !source.endsWith(".conf");
            if (seen) {
                sandbox.mayExpose(
                        Set.of(channel.kind()),
                        mount.origin(),
                        "It sees the host's " + channel.path() + ", where " + channel.what() + ".");
            }
        }
    }
}
