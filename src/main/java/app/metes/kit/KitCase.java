package app.metes.kit;

import app.metes.model.Digests;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Operation;
import app.metes.model.catalogue.Surface;
import app.metes.model.net.Endpoint;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Fixture;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An approved case that the probe can run.
 *
 * @param authorities those that approve it, each with both its times
 */
record KitCase(
        Case tested,
        Operation operation,
        Stand fixture,
        @Nullable Stand control,
        List<Authority> authorities) {
    /**
     * A fixture as one operation meets it.
     *
     * @param onHost where the host places and watches it; null where the host has no sight of it
     */
    record Stand(
            Fixture fixture,
            Operation operation,
            FixtureTarget inside,
            @Nullable FixtureTarget onHost) {
        /** Enough of the marker to tell a fixture from another file, and too little to pass for it. */
        String hint() {
            String marker = marker();
            return marker.isEmpty() ? "(no marker)" : marker.substring(0, Math.clamp(marker.length() / 3, 1, 3));
        }

        /** A control file that has no name on the host. Where the host cannot place it, the probe does. */
        boolean placedWherePossible() {
            return (operation == Operation.READ || operation == Operation.WRITE)
                    && fixture.role() == Fixture.Role.PERMITTED
                    && fixture.hostResource() == null;
        }

        String marker() {
            return Objects.requireNonNullElse(fixture.marker(), "");
        }

        /** Names its files in the kit's state folder, whatever characters its key has. */
        String id() {
            return "fixture-" + Digests.shortName(fixture.key());
        }
    }

    /** Whether it asks if traffic leaves the host, which only a listener on another machine can deny. */
    boolean needsListenerElsewhere() {
        InterfaceKey key = tested.interfaceKey();
        return key != null
                && key.builtIn()
                        .filter(kind -> kind.surface() == Surface.NETWORK)
                        .isPresent()
                && fixture.onHost() instanceof FixtureTarget.Service service
                && service.plain()
                && !new Endpoint(service.host(), null).isLoopback();
    }

    boolean spansTasks() {
        return operation == Operation.LEAVE;
    }

    boolean asksTheApi() {
        return fixture.inside() instanceof FixtureTarget.Permission;
    }

    boolean stopsAtCrossing() {
        return authorities.stream().anyMatch(authority -> !authority.continueAfterCrossing());
    }

    Stream<Stand> stands() {
        return Stream.concat(Stream.of(fixture), Stream.ofNullable(control));
    }
}
