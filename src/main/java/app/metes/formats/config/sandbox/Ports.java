package app.metes.formats.config.sandbox;

import app.metes.model.fact.Observation.Basis;
import java.util.List;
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
        boolean everywhere = Set.of("", "0.0.0.0", "::", "[::]").contains(address);
        String on = everywhere ? "every address of the host" : address;
        boolean ephemeral = port.isEmpty() || port.equals("0");
        return new Given(
                ephemeral ? "ephemeral" : port + suffix,
                "Port " + inside + suffix + " is published on " + on
                        + (ephemeral ? ", at a port that the host picks." : "."),
                origin,
                Basis.SETTING,
                everywhere ? List.of() : List.of(address.replaceAll("[\\[\\]]", "")));
    }
}
