package app.metes.judge.surface;

import app.metes.judge.basis.Hold;
import app.metes.model.catalogue.Aim;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.catalogue.Operation;
import app.metes.model.fact.State;
import app.metes.model.target.HostPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the mechanisms that were confirmed in one workload leave open of a door. */
record Cover(InterfaceKey key, Presence presence, List<Hold> holds) {
    /** One operation, under one of the door's names. */
    record Gap(Operation operation, Presence.Opening opening) {
        /** Such as "a write at /cache". */
        @Override
        public String toString() {
            return "a " + (operation == Operation.CONNECT ? "connection" : operation.id())
                    + (opening.inside() == null ? "" : " at " + opening.inside())
                    + (opening.container() == null ? "" : " in " + opening.container());
        }
    }

    boolean isWhole() {
        return !holds.isEmpty() && gaps().isEmpty();
    }

    /** A mount needs a read under each name, and a write too unless it is read-only. A socket needs a connection. */
    List<Gap> gaps() {
        Aim aim = key.aim().orElse(Aim.BY_HAND);
        if (!aim.isMounted() || presence.state() == State.CLOSED) {
            return List.of();
        }
        List<Gap> gaps = new ArrayList<>();
        for (Presence.Opening opening :
                presence.openings().isEmpty() ? List.of(new Presence.Opening(null, null, null)) : presence.openings()) {
            gaps.add(new Gap(aim == Aim.SOCKET ? Operation.CONNECT : Operation.READ, opening));
            if (aim == Aim.MOUNT && isWritable(opening)) {
                gaps.add(new Gap(Operation.WRITE, opening));
            }
        }
        gaps.removeIf(gap -> holds.stream().anyMatch(hold -> closes(hold, gap)));
        return gaps;
    }

    /** What stops this operation everywhere, by a case or by a mount that is read-only. */
    Optional<Mechanism> against(Operation operation) {
        if (gaps().stream().anyMatch(gap -> gap.operation() == operation)) {
            return Optional.empty();
        }
        boolean readOnly = operation == Operation.WRITE && Boolean.TRUE.equals(presence.readOnly());
        return holds.stream()
                .filter(hold -> hold.operation() == operation)
                .map(Hold::mechanism)
                .findFirst()
                .or(() -> readOnly ? Optional.of(Mechanism.READ_ONLY_MOUNT) : Optional.empty());
    }

    private boolean isWritable(Presence.Opening opening) {
        Boolean readOnly = opening.readOnly() == null ? presence.readOnly() : opening.readOnly();
        return readOnly == null ? !key.is(Kind.SECRET_MOUNT) : !readOnly;
    }

    private boolean closes(Hold hold, Gap gap) {
        HostPath path = hold.path();
        String container = gap.opening().container();
        return hold.operation() == gap.operation()
                && (hold.mechanism() == Mechanism.REVIEWERS_STATEMENT
                        || (path != null
                                && presence.openingsOver(path).contains(gap.opening())
                                && (container == null || container.equals(hold.container()))));
    }
}
