package app.metes.harden;

import app.metes.model.English;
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
import app.metes.model.record.Snapshot;
import app.metes.model.target.HostPath;
import app.metes.model.target.WorkloadNames;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * What the fix should do to one workload. It leaves all else as it is.
 *
 * @param close what stands in the claim's way, and nobody wants
 * @param keepShut what is not known to be open, and that a default of the new file may not open
 * @param readOnly mounts that are permitted for reading alone
 * @param needsNetwork whether the owner wants some of its network, which only rules outside its configuration can narrow
 */
public record Goal(
        Set<InterfaceKey> close, Set<InterfaceKey> keepShut, Set<InterfaceKey> readOnly, boolean needsNetwork) {
    /** No one setting opens these. They come with any network. */
    static final Set<Kind> OF_ANY_NETWORK = EnumSet.of(
            Kind.OPEN_EGRESS, Kind.DNS, Kind.HOST_GATEWAY, Kind.PEER_NETWORK, Kind.CLOUD_METADATA, Kind.KUBELET_API);

    private static final Set<Status> SETTLED =
            EnumSet.of(Status.HELD, Status.CLOSED, Status.ASSUMED, Status.PERMITTED, Status.EXCLUDED);

    public static Goal of(Snapshot records, Assessment assessment, String workload) {
        Set<InterfaceKey> close = new TreeSet<>();
        Set<InterfaceKey> keepShut = new TreeSet<>();
        Set<InterfaceKey> readOnly = new TreeSet<>();
        boolean needsNetwork = records.policy().destinations().stream().anyMatch(one -> !one.equalsIgnoreCase("none"));
        WorkloadNames names = new WorkloadNames(assessment.workloads());
        for (InterfaceVerdict verdict : assessment.interfaces()) {
            InterfaceVerdict.InWorkload there = verdict.in(List.of(workload)).getFirst();
            InterfaceKey key = verdict.key();
            InterfaceNote note = records.noteOn(key);
            boolean concerned = names.scope(note.workloads()).includes(workload)
                    && (note.revisions().isEmpty() || note.revisions().contains(assessment.revision()));
            boolean ownFolder = isTaskDirectory(records, there);
            boolean permitted = concerned && English.filled(note.permitted());
            boolean onlyReading = permitted
                    && Boolean.FALSE.equals(there.readOnly())
                    && (note.access() == null ? !ownFolder : note.access() == InterfaceNote.Access.READ);
            boolean waived = there.status() == Status.PERMITTED || there.status() == Status.EXCLUDED;
            Reach reach = onlyReading ? Reach.of(key, verdict.surface(), true) : verdict.reach();
            boolean canStay = verdict.limited() || !reach.isBeyondWaiving();
            boolean wanted = canStay && (permitted || waived || (ownFolder && there.status() != Status.CROSSED));
            boolean shut = SETTLED.contains(there.status()) && !waived;
            if (there.state() != State.EXPOSED) {
                if (!wanted && (there.state() == State.CLOSED || verdict.blocking())) {
                    keepShut.add(key);
                }
                needsNetwork |=
                        there.state() == State.CLOSED && verdict.mechanism() == Mechanism.RULE_SET && isOfNetwork(key);
            } else if (wanted || shut) {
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
        return new Goal(close, keepShut, readOnly, needsNetwork);
    }

    /** A file that does not give the host's address names the gateway without it. */
    boolean closes(InterfaceKey key) {
        return key.builtIn().filter(OF_ANY_NETWORK::contains).isPresent()
                ? !needsNetwork && close.stream().anyMatch(one -> one.kind().equals(key.kind()))
                : keepShut.contains(key) || close.stream().anyMatch(key::isSame);
    }

    boolean narrows(InterfaceKey key) {
        return readOnly.stream().anyMatch(key::isSame);
    }

    private static boolean isOfNetwork(InterfaceKey key) {
        return key.builtIn()
                .filter(kind -> kind.protection() == Protection.NETWORK
                        || OF_ANY_NETWORK.contains(kind)
                        || kind == Kind.HOST_NETWORK)
                .isPresent();
    }

    private static boolean isTaskDirectory(Snapshot records, InterfaceVerdict.InWorkload there) {
        return !there.inside().isEmpty()
                && there.inside().stream()
                        .map(HostPath::seen)
                        .allMatch(inside -> records.policy().taskDirectories().stream()
                                .map(HostPath::seen)
                                .anyMatch(inside::isWithin));
    }
}
