package app.metes.model.net;

import java.util.List;
import java.util.stream.Stream;

/** A set of new outbound connections: for each port, the hosts. */
public final class Traffic {
    public static final Traffic NONE = new Traffic(StepMap.constant(Ranges.NONE));
    public static final Traffic ALL = of(HostSets.ALL, PortSets.ALL);

    private final StepMap<Ranges> byPort;

    /** Ports that lead to the same hosts. */
    public record Band(Ranges ports, Ranges hosts) {}

    private Traffic(StepMap<Ranges> byPort) {
        this.byPort = byPort;
    }

    public static Traffic of(Ranges hosts, Ranges ports) {
        return new Traffic(
                ports.steps().combine(StepMap.constant(hosts), (port, all) -> port == 0 ? Ranges.NONE : all));
    }

    public static Traffic to(Ranges hosts) {
        return of(hosts, PortSets.ALL);
    }

    public static Traffic on(Ranges ports) {
        return of(HostSets.ALL, ports);
    }

    public static Traffic union(List<Traffic> parts) {
        return StepMap.fold(parts, NONE, Traffic::or);
    }

    public Traffic or(Traffic other) {
        return new Traffic(byPort.combine(other.byPort, Ranges::or));
    }

    public Traffic and(Traffic other) {
        return new Traffic(byPort.combine(other.byPort, Ranges::and));
    }

    public Traffic minus(Traffic other) {
        return new Traffic(byPort.combine(other.byPort, Ranges::minus));
    }

    public Traffic marked(int mark) {
        return new Traffic(byPort.combine(NONE.byPort, (hosts, _) -> hosts.marked(mark)));
    }

    public boolean isEmpty() {
        return byPort.points().size() == 1;
    }

    public boolean meets(Traffic other) {
        return !and(other).isEmpty();
    }

    public Stream<Band> bands() {
        return byPort.bounded()
                .filter(step -> !step.value().isEmpty())
                .map(step -> new Band(Ranges.of(step.start(), step.end()), step.value()));
    }

    /** The most steps that combining the two can take. */
    public long costWith(Traffic other) {
        return (long) (byPort.points().size() + other.byPort.points().size()) * (widest() + other.widest());
    }

    private int widest() {
        return byPort.values().stream()
                .mapToInt(hosts -> hosts.steps().points().size())
                .max()
                .orElse(1);
    }
}
