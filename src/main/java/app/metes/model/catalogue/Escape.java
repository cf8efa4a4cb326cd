package app.metes.model.catalogue;

import app.metes.model.Term;
import app.metes.model.target.Destination;
import app.metes.model.target.HostPath;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An interface whose target makes it worse than its kind says. Each has a guide and a route of its own. */
public enum Escape implements Term {
    OBEYED_FOLDER("Workspace folder that the host obeys"),
    DEBUG_PORT("Debug port"),
    PUBLIC_UPLOAD("Destination that takes anyone's uploads"),
    OWN_FIREWALL("Right to change its own firewall");

    /** The usual ones of Chrome, Node and Java. */
    private static final List<String> DEBUG_PORTS = List.of("9222", "9229", "5005");

    private final String title;

    Escape(String title) {
        this.title = title;
    }

    @Override
    public String title() {
        return title;
    }

    public static Optional<Escape> of(InterfaceKey key) {
        return Stream.of(values()).filter(escape -> escape.isShownBy(key)).findFirst();
    }

    /** Whether it is one of these, or of a kind that exists only as an escape. */
    public static boolean isKnown(InterfaceKey key) {
        return of(key).isPresent()
                || key.builtIn()
                        .filter(kind -> kind.habitat() == Habitat.WHERE_SHOWN)
                        .isPresent();
    }

    public boolean isShownBy(InterfaceKey key) {
        String target = key.target();
        return target != null
                && switch (this) {
                    case OBEYED_FOLDER ->
                        key.is(Kind.HOST_COMMAND)
                                && KnownPaths.OBEYED_IN_WORKSPACE.holds(
                                        HostPath.seen(HostPath.of(target).baseName()));
                    case DEBUG_PORT ->
                        (key.is(Kind.HOST_PORT) || key.is(Kind.HOST_GATEWAY) || key.is(Kind.ALLOWED_DESTINATION))
                                && DEBUG_PORTS.stream()
                                        .anyMatch(port -> target.endsWith(":" + port) || target.equals(port));
                    case PUBLIC_UPLOAD ->
                        key.is(Kind.ALLOWED_DESTINATION)
                                && key.parsed() instanceof Destination to
                                && to.hosts().meets(KnownAddresses.TAKING_UPLOADS.hosts());
                    case OWN_FIREWALL -> Mechanism.RULE_SET.defeatedBy().contains(key);
                };
    }

    /** Whoever reaches a debugger on the host runs code there. */
    static boolean isHostsDebugger(InterfaceKey key) {
        return !key.is(Kind.HOST_PORT)
                && DEBUG_PORT.isShownBy(key)
                && (key.is(Kind.HOST_GATEWAY)
                        || (key.parsed() instanceof Destination to
                                && to.hosts()
                                        .meets(KnownAddresses.OWN_HOST.hosts().or(KnownAddresses.LOOPBACK.hosts()))));
    }
}
