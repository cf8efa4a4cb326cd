package app.metes.formats;

import app.metes.formats.spi.Document;
import app.metes.model.fact.Reading;
import app.metes.model.fact.State;
import java.util.List;

/** Reads small inputs as an import would, detecting their format. */
public final class Readings {
    private Readings() {}

    public static Reading of(String text) {
        return Formats.read(Document.of("input", text), null);
    }

    public static List<String> exposed(Reading reading) {
        return in(State.EXPOSED, reading);
    }

    public static List<String> in(State state, Reading reading) {
        return reading.observations().stream()
                .filter(observation -> observation.state() == state)
                .map(observation -> observation.key().toString())
                .toList();
    }
}
