package app.metes.model.assessment;

import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.catalogue.Protection;
import app.metes.model.catalogue.Reach;
import app.metes.model.catalogue.Role;
import app.metes.model.catalogue.Surface;
import app.metes.model.fact.State;
import app.metes.model.record.Catalogue;
import app.metes.model.record.Reference;
import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where one interface stands: as it does in the worst of the assessed workloads.
 *
 * @param limited whether a reviewer states that it gives less than the host or the cluster
 * @param basis of a closed state
 * @param mechanism what shuts it, where it is held or closed by the configuration
 * @param readOnly for what is mounted; false if any mount of it is writable
 * @param inside the paths at which the workload sees it
 * @param workloads those that the evidence shows to have it
 * @param otherWorkloads where there are many, how it stands in all that {@code byWorkload} leaves out; its name is "*"
 * @param findings the open ones that name it
 * @param version of an assumed layer, where known; the summary then names the layer
 * @param summary a few words for tables and page one, such as "outside the authority"
 * @param blocking whether it keeps the claim from being supported
 */
public record InterfaceVerdict(
        InterfaceKey key,
        String title,
        Surface surface,
        Role role,
        List<Protection> protections,
        Reach reach,
        boolean limited,
        State state,
        @Nullable Basis basis,
        Status status,
        @Nullable Mechanism mechanism,
        boolean authorised,
        List<Key> authorities,
        List<Key> cases,
        List<Key> findings,
        @Nullable Boolean readOnly,
        List<String> inside,
        List<String> workloads,
        List<InWorkload> byWorkload,
        @Nullable InWorkload otherWorkloads,
        boolean closedOnReview,
        boolean reviewRequested,
        boolean blocking,
        boolean frozen,
        @Nullable String version,
        String summary,
        Why why) {

    public record InWorkload(
            String name,
            State state,
            Status status,
            @Nullable Boolean readOnly,
            List<String> inside) {}

    /** The surest first. */
    public enum Basis implements Term {
        /** The lab checks the reader against the real tool. */
        PROVEN,
        /** A reviewer confirmed the file. */
        CONFIRMED,
        /** The file says so, by a reader that the lab does not prove. */
        DECLARED
    }

    /** Release 1's documents give no reach, and release 2's no role. */
    public InterfaceVerdict {
        role = Objects.requireNonNullElseGet(role, () -> Catalogue.roleOf(key));
        reach = Objects.requireNonNullElseGet(reach, () -> Reach.of(key, surface, readOnly));
    }

    /** Whether it is a defence that is missing or unknown, and that the claim does not need. Before there were protections, it needed all. */
    @JsonIgnore
    public boolean isSpareDefence() {
        return role == Role.DEFENCE
                && !blocking
                && !protections.isEmpty()
                && (status == Status.UNEXAMINED || status == Status.INCONCLUSIVE);
    }

    /** Whether anybody's word on it could still count. */
    @JsonIgnore
    public boolean isUndecided() {
        return role != Role.ASSUMED && status != Status.CROSSED && (state != State.CLOSED || blocking);
    }

    /** Whether the claim needs more of it than the configuration and the tests give. */
    public boolean needsWord() {
        boolean shut = !blocking && (status == Status.HELD || status == Status.CLOSED);
        return isUndecided() && !shut && !isSpareDefence();
    }

    /** Whether a permit or an exclusion would meet that need. */
    public boolean canBeWaived() {
        return needsWord() && (limited || !reach.isBeyondWaiving());
    }

    /** Whether it is the open question about files left behind, which only the owner can answer. */
    @JsonIgnore
    public boolean isOwnersQuestion() {
        return isUndecided() && key.is(Kind.LINK_TRAVERSAL) && state != State.EXPOSED;
    }

    /** Those in which a workload can leave files for the host. */
    public static List<InterfaceKey> writableMounts(List<InterfaceVerdict> doors) {
        return doors.stream()
                .filter(door -> door.key.is(Kind.HOST_PATH) || door.key.is(Kind.SHARED_VOLUME))
                .filter(door -> door.state == State.EXPOSED && !Boolean.TRUE.equals(door.readOnly))
                .map(InterfaceVerdict::key)
                .toList();
    }

    /** The bytes that best show why it stands so. A case that holds it elsewhere shows nothing of where it is open. */
    public Optional<Reference> evidence() {
        return why.reasons().stream()
                .filter(reason -> status == Status.HELD || reason.code() != Reason.Code.MECHANISM)
                .map(Reason::reference)
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** How it stands in each of these assessed workloads, in their order. */
    public List<InWorkload> in(List<String> names) {
        Map<String, InWorkload> listed = new HashMap<>();
        byWorkload.forEach(one -> listed.put(one.name(), one));
        InWorkload rest =
                otherWorkloads == null ? new InWorkload("*", state, status, readOnly, inside) : otherWorkloads;
        return names.stream()
                .map(name -> listed.getOrDefault(
                        name, new InWorkload(name, rest.state(), rest.status(), rest.readOnly(), rest.inside())))
                .toList();
    }
}
