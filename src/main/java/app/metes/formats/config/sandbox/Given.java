package app.metes.formats.config.sandbox;

import app.metes.model.fact.Observation.Basis;

/** A device, port, capability or other named thing that a sandbox is given. */
public record Given(String name, String detail, Origin origin, Basis basis) {
    public Given(String name, String detail, Origin origin) {
        this(name, detail, origin, Basis.SETTING);
    }
}
