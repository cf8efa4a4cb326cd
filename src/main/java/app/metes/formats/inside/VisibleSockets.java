package app.metes.formats.inside;

import app.metes.formats.spi.Observations;
import app.metes.model.English;
import app.metes.model.catalogue.HostPaths;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Unix sockets in the workload's sight. A host has dozens, so those of one service or folder make one interface. */
final class VisibleSockets {
    private static final int MOST_RUNTIME_SOCKETS = 4;
    private static final Pattern FAMILY =
            Pattern.compile("(?:/private)?(?:(?:/var)?/run(?:/user/[^/]++|/[^/]++)?|(?:/var(?:/lib)?)?/[^/]++)(?=/)");

    private VisibleSockets() {}

    static void observe(List<Sighting> sockets, Observations seen) {
        Map<InterfaceKey, List<Sighting>> families = new LinkedHashMap<>();
        Set<String> met = new HashSet<>();
        for (Sighting socket : sockets) {
            // /var/run is a link to /run, so one socket can be named twice.
            if (!met.add(socket.path().replaceFirst("^/var/run/", "/run/"))) {
                continue;
            }
            Kind kind = isRuntimes(socket.path()) ? Kind.RUNTIME_SOCKET : Kind.HOST_SERVICE_SOCKET;
            families.computeIfAbsent(kind.key(family(socket.path())), _ -> new ArrayList<>())
                    .add(socket);
        }
        families.forEach((family, members) -> {
            List<String> paths = Sighting.paths(members);
            if (paths.size() <= (family.is(Kind.RUNTIME_SOCKET) ? MOST_RUNTIME_SOCKETS : 1)) {
                members.forEach(socket -> seen.exposeAt(
                        new InterfaceKey(family.kind(), socket.path()),
                        socket.path(),
                        null,
                        socket.place(),
                        "The socket is visible from inside, which does not show that it answers."));
            } else {
                seen.exposeAt(
                        family,
                        String.valueOf(family.target()),
                        null,
                        members.getFirst().place(),
                        paths.size() + " sockets are visible from inside: " + English.list(paths) + ".");
            }
        });
    }

    /** The path is known to be a socket's, whatever its name ends with. */
    static boolean isRuntimes(String path) {
        return HostPaths.holdsRuntimeSocket(path + ".sock") || path.startsWith("@/containerd");
    }

    private static String family(String path) {
        Matcher family = FAMILY.matcher(path);
        return path.startsWith("@") ? "@abstract" : family.lookingAt() ? family.group() : path;
    }
}
