package app.metes.formats.config.sandbox;

import java.util.Locale;
import java.util.Set;

/** The one spelling of a published port. */
public final class Ports {
    private Ports() {}

    /**
     * @param port the host's port or range; empty or 0 where the host picks one
     * @param address the host's address, or empty for all of them
     */
    public static Given target(String port, String protocol, String address, String inside, Origin origin) {
        String suffix =
                protocol.isEmpty() || protocol.equalsIgnoreCase("tcp") ? "" : "/" + protocol.toLowerCase(Locale.ROOT);
        String on = Set.of("", "0.0.0.0", "::", "[::]").contains(address) ? "every address of the host" : address;
        boolean ephemeral = port.isEmpty() || port.equals("0");
        return new Given(
                ephemeral ? "ephemeral" : port + suffix,
                "Port " + inside + suffix + " is published on " + on
                        + (ephemeral ? ", at a port that the host picks." : "."),
                origin);
    }
}
