package app.metes.model.assessment;

import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Surface;
import app.metes.model.fact.State;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one interface stands.
 *
 * @param readOnly for what is mounted; false if any mount of it is writable
 * @param inside the paths at which the workload sees it
 * @param summary a few words for tables and page one, such as "outside the authority"
 * @param blocking whether it keeps the claim from being supported
 */
public record InterfaceVerdict(
        InterfaceKey key,
        String title,
        Surface surface,
        State state,
        Status status,
        boolean authorised,
        List<Key> authorities,
        List<Key> cases,
        @Nullable Boolean readOnly,
        List<String> inside,
        List<String> workloads,
        boolean reviewRequested,
        boolean blocking,
        boolean frozen,
        String summary,
        Why why) {}
