package app.metes.formats.inside;

import app.metes.formats.spi.Observations;
import app.metes.model.English;
import app.metes.model.catalogue.HostPaths;
import app.metes.model.catalogue.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Credential files that a survey could read. Several in one home folder make one interface. */
final class ReadableCredentials {
    private static final int MOST_IN_A_HOME = 3;
    private static final Pattern HOME = Pattern.compile("(?:~|/root|/home/[^/]++|/Users/[^/]++)(?=/.)");

    /** Every image has its own. */
    private static final Set<String> OF_THE_IMAGE = Set.of("/etc/shadow", "/etc/ssl/private");

    private ReadableCredentials() {}

    static void observe(List<Sighting> files, Observations seen) {
        Map<String, List<Sighting>> homes = new LinkedHashMap<>();
        for (Sighting file : files) {
            Matcher home = HOME.matcher(file.path());
            if (file.path().contains(Mounts.SERVICE_ACCOUNT)) {
                seen.expose(
                        Kind.CLUSTER_API.key(), file.place(), "A service account's files are readable from inside.");
            } else if (home.lookingAt()) {
                homes.computeIfAbsent(home.group(), _ -> new ArrayList<>()).add(file);
            } else if (HostPaths.holdsCredentials(file.path()) && !OF_THE_IMAGE.contains(file.path())) {
                expose(file, seen);
            }
        }
        homes.forEach((home, members) -> {
            if (members.size() <= MOST_IN_A_HOME) {
                members.forEach(file -> expose(file, seen));
            } else {
                seen.exposeAt(
                        Kind.SECRET_MOUNT.key(home),
                        home,
                        null,
                        members.getFirst().place(),
                        members.size() + " credential files are readable from inside: "
                                + English.list(Sighting.paths(members)) + ".");
            }
        });
    }

    private static void expose(Sighting file, Observations seen) {
        seen.exposeAt(Kind.SECRET_MOUNT.key(file.path()), file.path(), null, file.place(), "Readable from inside.");
    }
}
