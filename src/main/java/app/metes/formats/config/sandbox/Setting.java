package app.metes.formats.config.sandbox;

import app.metes.model.fact.Observation.Basis;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One setting of a sandbox: stated, left to a default, or unknown. It starts unset, which is unknown too. */
public final class Setting<T> {
    private @Nullable T value;
    private Basis basis = Basis.DEFAULT;
    private Origin origin;
    private String note = "";
    private boolean set;

    Setting(Origin sandbox) {
        this.origin = sandbox;
    }

    public void state(T stated, Origin where) {
        state(stated, where, "");
    }

    /** @param detail a sentence to show in place of the usual one, or empty */
    public void state(T stated, Origin where, String detail) {
        put(stated, Basis.SETTING, where, detail);
    }

    /** Takes a default, unless something is set already. */
    public void assume(T byDefault) {
        assume(byDefault, "");
    }

    public void assume(@Nullable T byDefault, String detail) {
        if (!set) {
            put(byDefault, Basis.DEFAULT, origin, detail);
        }
    }

    /** The default lies in something that this file does not show, such as the daemon's settings. */
    public void assumeUnknown(String why) {
        assume(null, why);
    }

    public void leaveUnknown(Origin where, String why) {
        put(null, Basis.SETTING, where, why);
    }

    public void put(@Nullable T given, Basis givenBasis, Origin where, String detail) {
        value = given;
        basis = givenBasis;
        origin = where;
        note = detail;
        set = true;
    }

    /** Takes what another file states, where this one relied on a default. */
    public void refine(Setting<T> other) {
        if (other.set && basis == Basis.DEFAULT) {
            put(other.value, other.basis, other.origin, other.note);
        }
    }

    public boolean isSet() {
        return set;
    }

    public boolean is(T expected) {
        return expected.equals(value);
    }

    public Optional<T> value() {
        return Optional.ofNullable(value);
    }

    public Basis basis() {
        return basis;
    }

    public Origin origin() {
        return origin;
    }

    public String noteOr(String usual) {
        return note.isEmpty() ? usual : note;
    }
}
