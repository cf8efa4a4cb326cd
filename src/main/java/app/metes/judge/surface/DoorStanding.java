package app.metes.judge.surface;

import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.catalogue.Operation;
import app.metes.model.catalogue.Protection;
import app.metes.model.catalogue.Reach;
import app.metes.model.catalogue.Role;
import app.metes.model.record.Catalogue;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where one interface stands in one workload.
 *
 * @param presence as a sign of a crossing may have left it
 * @param isNeed false where another interface or another workload answers for it
 * @param stopping for each operation, what stops it everywhere
 */
public record DoorStanding(
        Presence presence,
        Ruling ruling,
        Reach reach,
        Set<Protection> protections,
        boolean limited,
        boolean isNeed,
        Map<Operation, Mechanism> stopping,
        @Nullable Mechanism mechanism) {

    public boolean isMet() {
        return ruling.unmet() == null;
    }

    /** Those whose need it is. A defence is no protection's. */
    public Set<Protection> neededBy(InterfaceKey key) {
        return Catalogue.roleOf(key) == Role.DEFENCE ? Set.of() : protections;
    }
}
