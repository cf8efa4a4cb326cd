package app.metes.judge.surface;

import app.metes.judge.basis.AssessedRevision;
import app.metes.model.Records;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import app.metes.model.fact.State;
import app.metes.model.target.HostPath;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A survey knows a mount only by its path inside the sandbox. The configuration says which interface that is. */
final class DeclaredMounts {
    private final Map<String, Set<InterfaceKey>> byInsidePath = new HashMap<>();

    DeclaredMounts(AssessedRevision assessed) {
        for (AssessedRevision.Item item : assessed.items()) {
            for (Observation declared : item.reading().observations()) {
                boolean isMount = declared.state() == State.EXPOSED
                        && declared.basis() != Observation.Basis.IN_EFFECT
                        && !declared.key().is(Kind.MOUNT_PROPAGATION);
                if (isMount
                        && declared.inside() != null
                        && !assessed.workloads().isLeftOut(declared.workload())) {
                    byInsidePath
                            .computeIfAbsent(HostPath.canonical(declared.inside()), path -> new LinkedHashSet<>())
                            .add(declared.key());
                }
            }
        }
    }

    /** A socket seen where only a plain folder was declared keeps its own key: it is news. */
    Observation byHostPath(Observation seen) {
        if (seen.basis() != Observation.Basis.IN_EFFECT || seen.inside() == null) {
            return seen;
        }
        Set<InterfaceKey> declared = byInsidePath.getOrDefault(HostPath.canonical(seen.inside()), Set.of());
        return declared.stream()
                .filter(key -> key.kind().equals(seen.key().kind()))
                .findFirst()
                .or(() -> seen.key().is(Kind.HOST_PATH) ? declared.stream().findFirst() : Optional.empty())
                .map(key -> Records.with(seen, Observation::key, key))
                .orElse(seen);
    }
}
