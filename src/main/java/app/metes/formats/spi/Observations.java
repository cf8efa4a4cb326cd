package app.metes.formats.spi;

import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Place;
import app.metes.model.fact.State;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** One observation for each interface, for readers that can meet the same one many times. The most exposed stands. */
public final class Observations {
    private static final Comparator<Observation> MOST_EXPOSED_FIRST =
            Comparator.comparing(Observation::state).thenComparing(seen -> Boolean.TRUE.equals(seen.readOnly()));

    private final Map<InterfaceKey, Observation> byKey = new LinkedHashMap<>();
    private final Observation.Basis basis;

    public Observations(Observation.Basis basis) {
        this.basis = basis;
    }

    public void expose(InterfaceKey key, Place place, String detail) {
        note(key, State.EXPOSED, place, detail);
    }

    public void note(InterfaceKey key, State state, Place place, String detail) {
        add(Observation.of(key, state, basis, null, place, detail));
    }

    public void exposeParts(InterfaceKey key, List<String> extent, Place place, String detail) {
        add(Observation.of(key, State.EXPOSED, basis, null, place, detail).limitedTo(extent));
    }

    /** Exposes something that the workload sees at this path. */
    public void exposeAt(InterfaceKey key, String inside, @Nullable Boolean readOnly, Place place, String detail) {
        add(Observation.of(key, State.EXPOSED, basis, null, place, detail).mounted(inside, readOnly));
    }

    public void add(Observation observation) {
        byKey.merge(observation.key(), observation, BinaryOperator.minBy(MOST_EXPOSED_FIRST));
    }

    public List<Observation> all() {
        return List.copyOf(byKey.values());
    }

    public void addTo(ReadingBuilder reading) {
        byKey.values().forEach(reading::add);
    }
}
