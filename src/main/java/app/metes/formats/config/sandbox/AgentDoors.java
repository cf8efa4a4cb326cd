package app.metes.formats.config.sandbox;

import app.metes.formats.spi.ReadingBuilder;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.State;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;

/** What all of an agent's files say of each interface. The most open counts, so one file cannot close what another may open. */
public final class AgentDoors {
    /** The most exposed comes first, then what was not read, and of two paths the writable one. */
    private static final Comparator<Observation> WORST_FIRST = Comparator.comparing(Observation::state)
            .thenComparing(seen -> seen.basis() != Basis.UNREAD)
            .thenComparing(seen -> Boolean.TRUE.equals(seen.readOnly()));

    private record Said(Observation observation, ReadingBuilder reading) {}

    private final Map<InterfaceKey, Said> byKey = new LinkedHashMap<>();
    private final Map<InterfaceKey, Said> fallbacks = new LinkedHashMap<>();

    public void add(Observation observation, ReadingBuilder reading) {
        byKey.merge(
                observation.key(),
                new Said(observation, reading),
                BinaryOperator.minBy(Comparator.comparing(Said::observation, WORST_FIRST)));
    }

    /** It counts only if no file speaks of the same interface. */
    public void addUnlessShown(Observation observation, ReadingBuilder reading) {
        fallbacks.putIfAbsent(observation.key(), new Said(observation, reading));
    }

    /** Tells each interface to the one file that decides it. */
    public void report() {
        fallbacks.forEach(byKey::putIfAbsent);
        follows(Kind.OPEN_EGRESS, Kind.UNSANDBOXED_TOOL, "What runs outside the sandbox has the host's network.");
        follows(Kind.DNS, Kind.OPEN_EGRESS, "What can reach any host can also look up a name.");
        follows(Kind.DNS, Kind.HOST_SERVICE_SOCKET, "A service of the host may look up a name for a command.");
        byKey.values().forEach(said -> said.reading().add(said.observation()));
    }

    /** A door is not closed while one that leads to it may be open. */
    private void follows(Kind door, Kind leading, String why) {
        List.copyOf(byKey.values()).stream()
                .filter(said -> said.observation().key().is(leading))
                .filter(said -> said.observation().state() != State.CLOSED)
                .findFirst()
                .ifPresent(said -> {
                    Observation cause = said.observation();
                    Basis basis = cause.basis() == Basis.DEFAULT ? Basis.DEFAULT : Basis.SETTING;
                    add(Observation.of(door.key(), State.UNKNOWN, basis, null, cause.place(), why), said.reading());
                });
    }
}
