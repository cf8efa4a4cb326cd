package app.metes.formats.config.sandbox;

import app.metes.model.fact.Observation.Basis;
import java.util.List;

/** A device, port, capability or other named thing that a sandbox is given. */
public record Given(String name, String detail, Origin origin, Basis basis, List<String> extent) {
    public Given(String name, String detail, Origin origin, Basis basis) {
        this(name, detail, origin, basis, List.of());
    }

    public Given(String name, String detail, Origin origin) {
        this(name, detail, origin, Basis.SETTING);
    }
}
