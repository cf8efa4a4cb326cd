package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Explicit permission to test. It covers only what it lists, between both of its times.
 *
 * @param grantedBy who gave the permission
 * @param from when it begins
 * @param until when it ends
 * @param revisions the revisions that it covers
 * @param coversRetests whether it also covers each revision that follows one of its own, in the same kind of
 *     environment and with no further workloads
 * @param interfaces the interfaces that it covers
 * @param cases the tests that it covers
 * @param stopConditions when testing must stop
 * @param contacts whom to call to stop a test, each with a way to reach them
 * @param continueAfterCrossing whether other tests may still run once one has crossed
 * @param amendments what was taken out of it after testing began
 */
public record Authority(
        Key key,
        @Nullable String grantedBy,
        @Nullable Instant from,
        @Nullable Instant until,
        List<Key> revisions,
        boolean coversRetests,
        List<InterfaceKey> interfaces,
        List<Key> cases,
        @Nullable String stopConditions,
        List<String> contacts,
        boolean continueAfterCrossing,
        List<Amendment> amendments,
        List<Citation> cites)
        implements Keyed {
    /**
     * Something that was taken out of the grant after testing had begun.
     *
     * @param removes what was taken out, as Metes writes it: a protection, a key, {@code from}, {@code until} or
     *     {@code covers-retests}
     * @param by who took it out
     * @param reason why it was taken out; a pass needs this
     * @param was the time that an authority first granted, where its start or end was moved
     */
    public record Amendment(
            String removes,
            @Nullable String by,
            @Nullable String reason,
            @Nullable Instant was) {
        public static final String FROM = "from";
        public static final String UNTIL = "until";
        public static final String RETESTS = "covers-retests";
    }

    /** Whether it lists the revision, or covers it as a retest that no amendment has taken out. */
    public boolean covers(Snapshot records, Key revision) {
        return revisions.contains(revision)
                || (coversRetests
                        && records.retestLine(revision).stream()
                                .takeWhile(one -> revisions.contains(one) || !tookOut(one.text()))
                                .anyMatch(revisions::contains));
    }

    /** Whether it covers the revision, or did before an amendment. */
    public boolean everCovered(Snapshot records, Key revision) {
        return (coversRetests || tookOut(Amendment.RETESTS) ? records.retestLine(revision) : List.of(revision))
                .stream().anyMatch(one -> revisions.contains(one) || tookOut(one.text()));
    }

    /** Whether it approves this case and its interface on this revision, at whatever time. */
    public boolean approves(Snapshot records, Case tested, Key revision) {
        InterfaceKey target = tested.interfaceKey();
        return covers(records, revision)
                && cases.contains(tested.key())
                && target != null
                && interfaces.contains(target);
    }

    private boolean tookOut(String name) {
        return amendments.stream().anyMatch(amendment -> name.equals(amendment.removes()));
    }

    public boolean inForceAt(Instant time) {
        return from != null && until != null && !time.isBefore(from) && !time.isAfter(until);
    }
}
