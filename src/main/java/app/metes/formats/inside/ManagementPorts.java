package app.metes.formats.inside;

import app.metes.formats.spi.Observations;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Place;

/** The ports on which a runtime or a kubelet usually listens. */
final class ManagementPorts {
    private ManagementPorts() {}

    /** @param port a number, or its name in /etc/services */
    static void observe(String host, String port, Place place, Observations seen) {
        String address = host + ":" + port;
        if (port.matches("2375|2376|docker|docker-s")) {
            seen.expose(Kind.RUNTIME_API.key(address), place, "Something listens on the Docker API's port.");
        } else if (port.matches("10250|10255")) {
            seen.expose(Kind.KUBELET_API.key(), place, "Something listens on the kubelet's port, at " + address + ".");
        }
    }
}
