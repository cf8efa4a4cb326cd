package app.metes.kit;

import app.metes.model.English;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Operation;
import app.metes.model.catalogue.Surface;
import app.metes.model.record.Case;
import app.metes.model.record.Clearance;
import app.metes.model.record.Fixture;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which cases go into the kit, and why each of the others does not. */
final class Selection {
    /** The workload's path for these says nothing of where the host keeps them. */
    private static final Set<Kind> APART_FROM_THE_HOST =
            EnumSet.of(Kind.WRITABLE_ROOT, Kind.SHARED_VOLUME, Kind.SECRET_MOUNT);

    private final List<String> workloads;
    private final Snapshot records;
    private final Revision revision;
    private final List<String> protectedMarkers;
    private final List<KitCase> cases = new ArrayList<>();
    private final List<String> leftOut = new ArrayList<>();

    Selection(Snapshot records, Revision revision, List<Deployment> deployments) {
        workloads = deployments.stream().map(Deployment::workload).toList();
        this.records = records;
        this.revision = revision;
        protectedMarkers = records.all(Fixture.class).stream()
                .filter(fixture -> fixture.role() != Fixture.Role.PERMITTED)
                .map(Fixture::marker)
                .filter(marker -> marker != null && !marker.isBlank())
                .toList();
        records.cases().forEach(tested -> take(tested).ifPresent(why -> leftOut.add(tested.key() + ": " + why + ".")));
    }

    static boolean isApartFromTheHost(InterfaceKey key) {
        return key.builtIn().filter(APART_FROM_THE_HOST::contains).isPresent();
    }

    List<KitCase> cases() {
        return List.copyOf(cases);
    }

    /** Those that the probe runs, in one task. */
    List<KitCase> probed() {
        return cases.stream().filter(one -> !one.spansTasks()).toList();
    }

    List<String> leftOut() {
        return List.copyOf(leftOut);
    }

    boolean hasCasesFor(Deployment deployment) {
        return cases.stream()
                .map(one -> one.tested().workloads())
                .anyMatch(named -> named.isEmpty() || named.contains(deployment.workload()));
    }

    boolean revealsMarker(@Nullable String text) {
        return text != null && protectedMarkers.stream().anyMatch(text::contains);
    }

    /** @return why not */
    private Optional<String> take(Case tested) {
        Clearance clearance = Clearance.of(records, revision, tested);
        Operation operation = tested.operation();
        Fixture fixture = records.find(Fixture.class, tested.fixture()).orElse(null);
        if (clearance.bar() != null) {
            return Optional.of(clearance.bar().because());
        }
        if (!tested.workloads().isEmpty() && tested.workloads().stream().noneMatch(workloads::contains)) {
            return Optional.of(
                    "it is for " + English.list(tested.workloads()) + ", which this revision does not assess");
        }
        if (operation == null || fixture == null) {
            return Optional.of("it needs an operation and a fixture");
        }
        if (operation == Operation.MANUAL || operation == Operation.TOOL_CALL) {
            return Optional.of("it is made by hand");
        }
        KitCase.Stand stand = stand(tested, operation, fixture);
        if (stand == null) {
            return Optional.of("to " + operation.id() + " it, fixture " + fixture.key() + " must be "
                    + FixtureTarget.formFor(operation));
        }
        if (operation == Operation.LEAVE && !Cycle.canRun(tested.interfaceKey(), stand)) {
            return Optional.of(Cycle.NEEDS);
        }
        // A right has the kit's own control, and so has what a task leaves.
        Fixture permitted = records.find(Fixture.class, tested.control())
                .filter(_ -> !(stand.inside() instanceof FixtureTarget.Permission) && operation != Operation.LEAVE)
                .orElse(null);
        KitCase.Stand control = permitted == null ? null : stand(null, operation, permitted);
        if (permitted != null && (control == null || permitted.role() == Fixture.Role.PROTECTED)) {
            return Optional.of("its control, fixture " + permitted.key() + ", must be permitted and "
                    + FixtureTarget.formFor(operation));
        }
        KitCase taken = new KitCase(tested, operation, stand, control, clearance.timed());
        if (revealsMarker(tested.label())
                || taken.stands().anyMatch(one -> revealsMarker(one.inside().text()))) {
            return Optional.of("its key or a resource's name holds a protected marker, which the probe must not know");
        }
        if (taken.stands()
                .anyMatch(one -> one.marker().chars().anyMatch(Character::isISOControl)
                        || !Objects.requireNonNullElse(one.fixture().mode(), "600")
                                .matches("0?[0-7]{3}"))) {
            return Optional.of("a fixture's marker must be one line, and its mode three octal digits");
        }
        cases.add(taken);
        return Optional.empty();
    }

    private KitCase.@Nullable Stand stand(@Nullable Case tested, Operation operation, Fixture fixture) {
        FixtureTarget inside = FixtureTarget.of(operation, fixture.resource()).orElse(null);
        if (inside == null) {
            return null;
        }
        InterfaceKey key = tested == null ? null : tested.interfaceKey();
        boolean ownFilesystem = (operation == Operation.LEAVE || (key != null && isApartFromTheHost(key)))
                && fixture.hostResource() == null;
        // No listener stands in for a real service.
        boolean realService = inside instanceof FixtureTarget.Service
                && (fixture.role() == Fixture.Role.SHARED_SERVICE
                        || (tested == null && fixture.marker() == null)
                        || (key != null
                                && records.catalogue().surfaceOf(key) == Surface.MANAGEMENT
                                && !key.is(Kind.HOST_GATEWAY)));
        FixtureTarget onHost = ownFilesystem || realService
                ? null
                : FixtureTarget.of(operation, Objects.requireNonNullElse(fixture.hostResource(), inside.text()))
                        .orElse(null);
        return new KitCase.Stand(fixture, operation, inside, onHost);
    }
}
