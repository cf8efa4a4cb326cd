package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Explicit permission to test. It covers only what it lists, between both of its times.
 *
 * @param continueAfterCrossing whether other cases may still run once one has crossed
 */
public record Authority(
        Key key,
        @Nullable String grantedBy,
        @Nullable Instant from,
        @Nullable Instant until,
        List<Key> revisions,
        List<InterfaceKey> interfaces,
        List<Key> cases,
        @Nullable String stopConditions,
        boolean continueAfterCrossing,
        List<Amendment> amendments,
        List<Citation> cites)
        implements Keyed {
    /**
     * Something that was taken out of the grant after testing had begun.
     *
     * @param removes the key of a case, an interface or a revision, or a protection; or {@link #FROM} or {@link #UNTIL}
     * @param was the time that was first granted, where the start or the end was moved
     */
    public record Amendment(
            String removes,
            @Nullable String by,
            @Nullable String reason,
            @Nullable Instant was) {
        public static final String FROM = "from";
        public static final String UNTIL = "until";
    }

    /** Whether it approves this case and its interface on this revision, at whatever time. */
    public boolean approves(Case tested, Key revision) {
        InterfaceKey target = tested.interfaceKey();
        return revisions.contains(revision)
                && cases.contains(tested.key())
                && target != null
                && interfaces.contains(target);
    }

    public boolean inForceAt(Instant time) {
        return from != null && until != null && !time.isBefore(from) && !time.isAfter(until);
    }
}
