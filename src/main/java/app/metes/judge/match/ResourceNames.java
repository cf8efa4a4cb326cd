package app.metes.judge.match;

import app.metes.model.PosixPaths;
import app.metes.model.fact.Action;
import app.metes.model.fact.Event;
import app.metes.model.fact.Protocol;
import app.metes.model.fact.Resource;
import app.metes.model.record.Fixture;
import app.metes.text.Endpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Gives fixtures and log records keys that are equal when both name the same resource. */
public final class ResourceNames {
    private static final String BASE_NAME = "base ";
    private static final String SYSCALL = "syscall ";

    private static final Pattern FILE_SCHEME = Pattern.compile("^(unix|file):(//)?(?=/)");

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
                case PATH -> keys.add("path " + canonicalPath(name));
                case BASE_NAME -> keys.add(BASE_NAME + PosixPaths.baseName(name));
                case ADDRESS, HOST -> keys.addAll(keysOf(Endpoint.parse(name), event.action()));
                case URL -> keys.add("url " + name);
                case API, TOOL -> keys.add("name " + canonicalName(name));
                case SYSCALL -> keys.add(SYSCALL + name);
            }
        }
        return keys;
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

    /** {@code /var/run} is a link to {@code /run} on every current distribution. */
    public static String canonicalPath(String path) {
        String normal = PosixPaths.normalise(path);
        return PosixPaths.isWithin(normal, "/var/run") ? normal.substring("/var".length()) : normal;
    }

    /** A fixture's name as a path, without a scheme such as {@code unix://}. Any other name stays as it is. */
    public static String pathOf(String name) {
        return canonicalPath(withoutFileScheme(name));
    }

    /** The name that a path has where the folder that holds it is mounted at another. */
    public static String moved(String path, String folder, String to) {
        String from = canonicalPath(folder);
        String within =
                PosixPaths.isWithin(canonicalPath(path), from) ? canonicalPath(path) : PosixPaths.normalise(path);
        return canonicalPath(to + "/" + within.substring(Math.min(from.length(), within.length())));
    }

    public static boolean isAddress(String name) {
        return !pathOf(name).startsWith("/") && Endpoint.parse(name).port() != null;
    }

    /** A connection is TCP unless its fixture is written as {@code udp://host:port}. */
    public static Protocol protocolOf(String name) {
        return name.strip().toLowerCase(Locale.ROOT).startsWith("udp://") ? Protocol.UDP : Protocol.TCP;
    }

    /** Whether a key says only that a service's name was looked up. */
    public static boolean isLookup(String key) {
        return key.startsWith("lookup ");
    }

    private static String withoutFileScheme(String name) {
        return FILE_SCHEME.matcher(name.strip()).replaceFirst("");
    }

    /** The most exact key comes first. */
    private static List<String> keysOfName(String written) {
        String name = withoutFileScheme(written);
        if (name.startsWith("/")) {
            String path = canonicalPath(name);
            return List.of("path " + path, BASE_NAME + PosixPaths.baseName(path), "url " + name);
        }
        Endpoint endpoint = Endpoint.parse(name);
        if (name.contains("://")) {
            boolean hasPath = !name.matches("[^/]*//[^/]*/?");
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
