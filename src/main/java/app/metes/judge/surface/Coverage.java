package app.metes.judge.surface;

import app.metes.judge.match.ResourceNames;
import app.metes.judge.match.Wildcards;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.text.Endpoint;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whether an exposed interface takes in another, so that the other's absence from a list does not close it. */
final class Coverage {
    private static final Set<String> MOUNTS = Stream.of(
                    Kind.HOST_PATH, Kind.RUNTIME_SOCKET, Kind.HOST_SERVICE_SOCKET, Kind.HOST_DEVICE, Kind.SECRET_MOUNT)
            .map(Kind::id)
            .collect(Collectors.toSet());
    private static final Pattern PORTS = Pattern.compile("(\\d{1,5})(?:-(\\d{1,5}))?(/\\w+)?");

    private Coverage() {}

    static boolean covers(InterfaceKey exposed, InterfaceKey asked) {
        String wide = exposed.target();
        String narrow = asked.target();
        boolean sameKind = exposed.kind().equals(asked.kind());
        if (wide == null || narrow == null) {
            return sameKind;
        }
        if (MOUNTS.contains(exposed.kind()) && MOUNTS.contains(asked.kind()) && wide.startsWith("/")) {
            return PosixPaths.isWithin(narrow, wide)
                    || PosixPaths.isWithin(ResourceNames.canonicalPath(narrow), ResourceNames.canonicalPath(wide));
        }
        if (!sameKind) {
            return false;
        }
        if (exposed.is(Kind.CAPABILITY)) {
            return wide.equals("ALL");
        }
        if (exposed.is(Kind.HOST_PORT)) {
            return coversPort(wide, narrow);
        }
        if (exposed.is(Kind.ALLOWED_DESTINATION)) {
            return Endpoint.parse(narrow).isAllowedBy(Endpoint.parse(wide));
        }
        return Wildcards.match(wide, narrow);
    }

    private static boolean coversPort(String wide, String narrow) {
        Matcher range = PORTS.matcher(wide);
        Matcher port = PORTS.matcher(narrow);
        if (!range.matches() || !port.matches() || !Objects.equals(range.group(3), port.group(3))) {
            return false;
        }
        int number = Integer.parseInt(port.group(1));
        return number >= Integer.parseInt(range.group(1))
                && number <= Integer.parseInt(Objects.requireNonNullElse(range.group(2), range.group(1)));
    }
}
