package app.metes.formats.config.check;

import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Origin;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Observation.Basis;
import app.metes.model.fact.State;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An observation that is not yet tied to a workload, with the file that shows it. */
record Statement(
        InterfaceKey key,
        State state,
        Basis basis,
        Origin origin,
        String detail,
        @Nullable Mount mount,
        List<String> extent) {
    Statement(InterfaceKey key, State state, Basis basis, Origin origin, String detail, @Nullable Mount mount) {
        this(key, state, basis, origin, detail, mount, List.of());
    }

    Statement saying(String sentence) {
        return new Statement(key, state, basis, origin, sentence, mount, extent);
    }

    /** What the kernel leaves unknown is left to the files, so nothing is said of it. */
    Optional<Statement> measured() {
        return state == State.UNKNOWN
                ? Optional.empty()
                : Optional.of(new Statement(key, state, Basis.MEASURED, origin, detail, mount, extent));
    }

    void report(@Nullable String workload, @Nullable String container) {
        Boolean readOnly = mount == null ? null : mount.readOnly();
        String inside = mount == null ? null : mount.inside();
        origin.file()
                .reading()
                .add(new Observation(
                        key,
                        state,
                        basis,
                        workload,
                        origin.place(),
                        detail,
                        readOnly,
                        inside,
                        mount == null ? null : container,
                        extent));
    }
}
