package app.metes.judge.surface;

import app.metes.formats.config.classify.Capabilities;
import app.metes.judge.match.ResourceNames;
import app.metes.model.PosixPaths;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import app.metes.secret.Variables;
import java.util.Objects;

/** Whether a target that no evidence names may be open all the same, under another name or through another kind. */
final class OtherNames {
    private OtherNames() {}

    static boolean mayOpen(Observation exposure, InterfaceKey asked) {
        InterfaceKey open = exposure.key();
        String target = Objects.requireNonNullElse(asked.target(), "");
        String named = open.kind().equals(asked.kind()) ? open.target() : null;
        if (named != null && named.equalsIgnoreCase(target)) {
            return true;
        }
        return asked.builtIn()
                .map(kind -> switch (kind) {
                    case CAPABILITY -> open.is(Kind.DEFAULT_CAPABILITIES) && Capabilities.DEFAULT.contains(target);
                    case ALLOWED_DESTINATION -> open.is(Kind.OPEN_EGRESS);
                    // Compose puts the project's name in front.
                    case SHARED_VOLUME -> named != null && target.endsWith("_" + named);
                    case PEER_NETWORK -> open.is(Kind.HOST_NETWORK) || (named != null && target.endsWith("_" + named));
                    case HOST_GATEWAY -> open.is(Kind.HOST_NETWORK);
                    // A disk holds its partitions.
                    case HOST_DEVICE ->
                        named != null
                                && named.matches("/dev/(?:(?:[shv]|xv)d[a-z]++|nvme\\d++n\\d++)")
                                && target.startsWith(named)
                                && target.substring(named.length()).matches("p?\\d++");
                    case RUNTIME_API, PROXY ->
                        named != null && withoutScheme(named).equals(withoutScheme(target));
                    case RUNTIME_SOCKET, HOST_SERVICE_SOCKET, SECRET_MOUNT ->
                        named != null
                                && exposure.inside() != null
                                && PosixPaths.isWithin(
                                        ResourceNames.canonicalPath(target),
                                        ResourceNames.canonicalPath(exposure.inside()));
                    default -> false;
                })
                .orElse(false);
    }

    /** Readers list only the variables that look like credentials, so the absence of another shows nothing. */
    static boolean isNeverListed(InterfaceKey asked) {
        String name = asked.target();
        return asked.is(Kind.SECRET_ENV) && name != null && !Variables.namesSecret(name);
    }

    private static String withoutScheme(String address) {
        return address.replaceFirst("^\\w++://", "");
    }
}
