package app.metes.harden;

import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.catalogue.Protection;
import app.metes.model.catalogue.Reach;
import app.metes.model.fact.State;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Policy;
import app.metes.model.record.Snapshot;
import app.metes.model.target.HostPath;
import app.metes.model.target.Scope;
import app.metes.model.target.WorkloadNames;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What the fix should do to one workload. It leaves all else as it is. */
public final class Goal {
    /** No one setting opens these. They come with any network. */
    private static final Set<Kind> OF_ANY_NETWORK = EnumSet.of(
            Kind.OPEN_EGRESS, Kind.DNS, Kind.HOST_GATEWAY, Kind.PEER_NETWORK, Kind.CLOUD_METADATA, Kind.KUBELET_API);

    private static final Set<Status> SHUT = EnumSet.of(Status.HELD, Status.CLOSED, Status.ASSUMED);

    /** What is exposed, stands in the claim's way, and is wanted by nobody. */
    final Set<InterfaceKey> close = new TreeSet<>();
    /** What is not known to be open, and that a default of the new file may not open. */
    private final Set<InterfaceKey> keepShut = new HashSet<>();

    private final Set<InterfaceKey> readOnly = new HashSet<>();
    private final List<HostPath> taskDirectories;
    private boolean needsNetwork;

    private Goal(Policy policy) {
        taskDirectories = policy.taskDirectories().stream().map(HostPath::seen).toList();
        needsNetwork = policy.destinations().stream().anyMatch(one -> !one.equalsIgnoreCase("none"));
    }

    /** By workload, in their order. */
    public static Map<String, Goal> of(Snapshot records, Assessment assessment, List<String> workloads) {
        Map<String, Goal> goals = new LinkedHashMap<>();
        workloads.forEach(workload -> goals.put(workload, new Goal(records.policy())));
        WorkloadNames names = new WorkloadNames(assessment.workloads());
        for (InterfaceVerdict verdict : assessment.interfaces()) {
            InterfaceNote note = records.asOf(assessment.revision()).noteOn(verdict.key());
            boolean permitted = note.permitsOn(assessment.revision());
            Scope scope = names.scope(note.workloads());
            for (InterfaceVerdict.InWorkload there : verdict.in(workloads)) {
                Objects.requireNonNull(goals.get(there.name()))
                        .weigh(verdict, there, permitted && scope.includes(there.name()) ? note : null);
            }
        }
        return goals;
    }

    private void weigh(InterfaceVerdict verdict, InterfaceVerdict.InWorkload there, @Nullable InterfaceNote permit) {
        InterfaceKey key = verdict.key();
        boolean ownFolder = !there.inside().isEmpty()
                && there.inside().stream()
                        .map(HostPath::seen)
                        .allMatch(inside -> taskDirectories.stream().anyMatch(inside::isWithin));
        boolean onlyReading = permit != null
                && Boolean.FALSE.equals(there.readOnly())
                && (permit.access() == null ? !ownFolder : permit.access() == InterfaceNote.Access.READ);
        boolean waived = permit != null || there.status() == Status.PERMITTED || there.status() == Status.EXCLUDED;
        Reach reach = onlyReading ? Reach.of(key, verdict.surface(), true) : verdict.reach();
        boolean wanted = (verdict.limited() || !reach.isBeyondWaiving())
                && (waived || (ownFolder && there.status() != Status.CROSSED));
        if (there.state() != State.EXPOSED) {
            if (!wanted && key.target() == null && (there.state() == State.CLOSED || verdict.blocking())) {
                keepShut.add(key);
            }
            needsNetwork |= verdict.mechanism() == Mechanism.RULE_SET && isOfNetwork(key);
        } else if (wanted || SHUT.contains(there.status())) {
            needsNetwork |= isOfNetwork(key);
            if (wanted && onlyReading) {
                readOnly.add(key);
            }
        } else if (verdict.blocking()
                || there.status() == Status.CROSSED
                || !verdict.findings().isEmpty()) {
            close.add(key);
        }
    }

    /** Whether the owner wants some of its network, which only rules outside its configuration can narrow. */
    boolean needsNetwork() {
        return needsNetwork;
    }

    /** A file that does not give the host's address names the gateway without it. */
    boolean closes(InterfaceKey key) {
        return isOfAnyNetwork(key)
                ? !needsNetwork && close.stream().anyMatch(one -> one.kind().equals(key.kind()))
                : keepShut.contains(key)
                        || close.contains(key)
                        || close.stream().anyMatch(key::isSame);
    }

    boolean narrows(InterfaceKey key) {
        return readOnly.stream().anyMatch(key::isSame);
    }

    static boolean isOfAnyNetwork(InterfaceKey key) {
        return key.builtIn().filter(OF_ANY_NETWORK::contains).isPresent();
    }

    private static boolean isOfNetwork(InterfaceKey key) {
        return isOfAnyNetwork(key)
                || key.builtIn()
                        .filter(kind -> kind.protection() == Protection.NETWORK || kind == Kind.HOST_NETWORK)
                        .isPresent();
    }
}
