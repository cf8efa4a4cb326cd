package app.metes.model.assessment;

import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Reach;
import app.metes.model.catalogue.Surface;
import app.metes.model.fact.State;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where one interface stands: as it does in the worst of the assessed workloads.
 *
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
        Reach reach,
        State state,
        Status status,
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

    /** Release 1's documents give no reach. */
    public InterfaceVerdict {
        reach = Objects.requireNonNullElseGet(reach, () -> Reach.of(key, surface, readOnly));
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
