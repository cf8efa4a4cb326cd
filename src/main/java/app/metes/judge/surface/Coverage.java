package app.metes.judge.surface;

import app.metes.judge.match.ResourceNames;
import app.metes.judge.match.Wildcards;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.text.Endpoint;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the exposed interfaces that take in another, so that the other's absence from a list does not close it. */
final class Coverage {
    private static final Set<String> MOUNTS = Stream.of(
                    Kind.HOST_PATH, Kind.RUNTIME_SOCKET, Kind.HOST_SERVICE_SOCKET, Kind.HOST_DEVICE, Kind.SECRET_MOUNT)
            .map(Kind::id)
            .collect(Collectors.toSet());
    private static final Pattern PORTS = Pattern.compile("(\\d{1,5})(?:-(\\d{1,5}))?(/\\w+)?");
    private static final Pattern MANY_TARGETS = Pattern.compile("ALL|.*\\*.*|\\d+-\\d+.*");

    private final Map<String, List<InterfaceKey>> byKind = new HashMap<>();
    private final Map<String, List<InterfaceKey>> byPath = new HashMap<>();
    private final Map<String, List<InterfaceKey>> patterns = new HashMap<>();

    Coverage(Collection<InterfaceKey> exposed) {
        for (InterfaceKey key : exposed) {
            String target = key.target();
            byKind.computeIfAbsent(key.kind(), _ -> new ArrayList<>()).add(key);
            if (target != null && isMountedPath(key)) {
                byPath.computeIfAbsent(ResourceNames.canonicalPath(target), _ -> new ArrayList<>())
                        .add(key);
            } else if (target == null
                    || key.is(Kind.ALLOWED_DESTINATION)
                    || MANY_TARGETS.matcher(target).matches()) {
                patterns.computeIfAbsent(key.kind(), _ -> new ArrayList<>()).add(key);
            }
        }
    }

    List<InterfaceKey> over(InterfaceKey asked) {
        String target = asked.target();
        Set<InterfaceKey> wider = new LinkedHashSet<>();
        if (target == null) {
            wider.addAll(byKind.getOrDefault(asked.kind(), List.of()));
        } else {
            patterns.getOrDefault(asked.kind(), List.of()).stream()
                    .filter(pattern -> covers(pattern, target))
                    .forEach(wider::add);
            for (String path :
                    isMountedPath(asked) ? List.of(ResourceNames.canonicalPath(target), target) : List.<String>of()) {
                for (int end = path.length(); end >= 0; end = path.lastIndexOf('/', end - 1)) {
                    wider.addAll(byPath.getOrDefault(end == 0 ? "/" : path.substring(0, end), List.of()));
                }
            }
        }
        wider.remove(asked);
        return List.copyOf(wider);
    }

    /** Whether a port or range such as {@code 8000-9000} or {@code 53/udp} takes in this one. */
    static boolean coversPort(String wide, String narrow) {
        Matcher range = PORTS.matcher(wide);
        Matcher port = PORTS.matcher(narrow);
        if (!range.matches() || !port.matches() || !Objects.equals(range.group(3), port.group(3))) {
            return false;
        }
        int number = Integer.parseInt(port.group(1));
        return number >= Integer.parseInt(range.group(1))
                && number <= Integer.parseInt(Objects.requireNonNullElse(range.group(2), range.group(1)));
    }

    static boolean isMountedPath(InterfaceKey key) {
        return key.target() != null && key.target().startsWith("/") && MOUNTS.contains(key.kind());
    }

    private static boolean covers(InterfaceKey exposed, String narrow) {
        String wide = exposed.target();
        if (wide == null || (exposed.is(Kind.CAPABILITY) && wide.equals("ALL"))) {
            return true;
        }
        if (exposed.is(Kind.HOST_PORT)) {
            return coversPort(wide, narrow);
        }
        return exposed.is(Kind.ALLOWED_DESTINATION)
                ? Endpoint.parse(narrow).isAllowedBy(Endpoint.parse(wide))
                : Wildcards.match(wide, narrow);
    }
}
