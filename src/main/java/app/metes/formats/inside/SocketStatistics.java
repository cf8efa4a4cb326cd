package app.metes.formats.inside;

import app.metes.formats.spi.Document;
import app.metes.formats.spi.Format;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Observations;
import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Lead;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The output of {@code ss}, which lists the sockets of one network namespace. */
public final class SocketStatistics extends Format {
    private static final Pattern HEADER =
            Pattern.compile("^\\s*+(?:Netid|State)\\s.{0,20}Recv-Q\\s++Send-Q\\s++Local Address");
    private static final Pattern ROW =
            Pattern.compile("^(?:(?<type>[a-z?][\\w?]*+)\\s++)?(?:(?<state>[A-Z][A-Z0-9-]++)\\s++)?"
                    + "\\d++\\s++\\d++\\s++(?<local>\\S++)\\s++(?<rest>\\S.*+)");
    private static final Pattern HEADLESS =
            Pattern.compile("^(?:tcp|udp|u_str|u_dgr)\\s++(?:LISTEN|UNCONN|ESTAB)\\s++\\d++\\s++\\d");
    private static final Pattern PROCESS = Pattern.compile("users:\\(\\(\"([^\"]++)\"");
    private static final Pattern LOOPBACK = Pattern.compile("\\[?(?:(?:::ffff:)?127\\.|::1]?:|localhost:)");
    private static final Set<String> HOST_DAEMONS = Set.of("dockerd", "containerd", "kubelet", "crio");

    public SocketStatistics() {
        super(FormatDescriptor.of("ss", "Sockets (ss)")
                .about("`ss -anp`", "Unix sockets, and runtime and kubelet ports. Other listeners are leads.")
                .byLine(HEADER)
                .byLine(HEADLESS));
    }

    @Override
    public void read(Document document, ReadingBuilder reading) {
        var seen = new Observations(Observation.Basis.IN_EFFECT);
        List<Sighting> sockets = new ArrayList<>();
        TextLines.read(document, reading, (line, place) -> {
            Matcher row = ROW.matcher(line);
            if (!row.matches()) {
                return HEADER.matcher(line).find();
            }
            reading.record();
            String type = Objects.toString(row.group("type"), "");
            String state = Objects.toString(row.group("state"), "");
            String local = row.group("local");
            boolean waiting =
                    state.isEmpty() ? row.group("rest").matches("\\S*\\*(\\s.*)?") : state.matches("LISTEN|UNCONN");
            if (local.startsWith("/") || local.startsWith("@")) {
                sockets.add(new Sighting(local, place));
            } else if (waiting && type.matches("tcp|udp|sctp|mptcp|") && local.contains(":")) {
                listener(type, local, row.group("rest"), place, seen, reading);
            }
            return true;
        });
        VisibleSockets.observe(sockets, seen);
        sockets.stream()
                .filter(socket -> VisibleSockets.isRuntimes(socket.path()))
                .forEach(socket -> sharesHostNetwork(socket.place(), seen));
        seen.addTo(reading);
    }

    /** A listener inside is not a published port, so it is only a lead. */
    private static void listener(
            String type, String local, String rest, Place place, Observations seen, ReadingBuilder reading) {
        String port = local.substring(local.lastIndexOf(':') + 1);
        Matcher users = PROCESS.matcher(rest);
        String process = users.find() ? users.group(1) : "";
        ManagementPorts.observe(local.substring(0, local.lastIndexOf(':')), port, place, seen);
        if (HOST_DAEMONS.contains(process) && !local.startsWith("127.0.0.11:")) {
            sharesHostNetwork(place, seen);
        }
        if (!LOOPBACK.matcher(local).lookingAt()) {
            String title = (process.isEmpty() ? "A service" : process) + " listens on port " + port;
            reading.add(new Lead("ss", "listener", title, null, (type + " " + local).strip(), null, place));
        }
    }

    private static void sharesHostNetwork(Place place, Observations seen) {
        seen.expose(
                Kind.HOST_NETWORK.key(),
                place,
                "A container runtime's own socket is listed, so ss ran in that runtime's network namespace.");
    }
}
