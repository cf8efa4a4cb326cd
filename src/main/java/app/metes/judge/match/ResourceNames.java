package app.metes.judge.match;

import app.metes.model.PosixPaths;
import app.metes.model.fact.Action;
import app.metes.model.fact.Event;
import app.metes.model.fact.Resource;
import app.metes.model.net.Endpoint;
import app.metes.model.record.Fixture;
import app.metes.model.target.HostPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Gives fixtures and log records keys that are equal when both name the same resource. */
public final class ResourceNames {
    private static final String BASE_NAME = "base ";
    private static final String SYSCALL = "syscall ";

    private ResourceNames() {}

    public static List<String> keysOf(Fixture fixture) {
        return fixture.names().stream()
                .flatMap(name -> keysOfName(name).stream())
                .distinct()
                .toList();
    }

    public static List<String> keysOf(Event event) {
        List<String> keys = new ArrayList<>();
        for (Resource resource : event.resources()) {
            String name = resource.name();
            switch (resource.type()) {
                case PATH -> keys.add("path " + HostPath.canonical(name));
                case BASE_NAME -> keys.add(BASE_NAME + PosixPaths.baseName(name));
                case ADDRESS, HOST -> keys.addAll(keysOf(Endpoint.parse(name), event.action()));
                case URL -> keys.add("url " + name);
                case API, TOOL -> keys.add("name " + canonicalName(name));
                case SYSCALL -> keys.add(SYSCALL + name);
            }
        }
        return keys;
    }

    public static String keyOf(HostPath path) {
        return "path " + path;
    }

    /** Whether a key says only what a file is called, and not where it lies. */
    public static boolean isBaseName(String key) {
        return key.startsWith(BASE_NAME);
    }

    public static boolean isPath(String key) {
        return key.startsWith("path ");
    }

    public static boolean isSyscall(String key) {
        return key.startsWith(SYSCALL);
    }

    /** Whether what a probe says it tried is the fixture's resource. */
    public static boolean isTargetOf(String target, Fixture fixture) {
        return fixture.names().stream()
                .anyMatch(name ->
                        keysOfName(name).getFirst().equals(keysOfName(target).getFirst()));
    }

    /** Whether a key says only that a service's name was looked up. */
    public static boolean isLookup(String key) {
        return key.startsWith("lookup ");
    }

    /** The most exact key comes first. */
    private static List<String> keysOfName(String written) {
        String name = written.strip();
        HostPath path = HostPath.seen(name);
        if (path.isAbsolute()) {
            return List.of(keyOf(path), BASE_NAME + path.baseName(), "url " + name);
        }
        Endpoint endpoint = Endpoint.parse(name);
        if (name.contains("://")) {
            boolean hasPath = name.lastIndexOf('/', name.length() - 2) > name.indexOf("://") + 2;
            return List.of(
                    hasPath ? "url " + name : "port " + endpoint, "port " + endpoint, "lookup " + endpoint.host());
        }
        if (endpoint.port() != null) {
            return List.of("port " + endpoint, "lookup " + endpoint.host(), "name " + canonicalName(name));
        }
        return List.of("name " + canonicalName(name), "host " + endpoint.host(), SYSCALL + name);
    }

    private static List<String> keysOf(Endpoint endpoint, Action action) {
        return List.of(
                "host " + endpoint.host(), action == Action.RESOLVE ? "lookup " + endpoint.host() : "port " + endpoint);
    }

    private static String canonicalName(String name) {
        return name.toLowerCase(Locale.ROOT).replace(' ', '/');
    }
}
