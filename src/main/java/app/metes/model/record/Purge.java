package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What stays of evidence whose bytes were removed: who, when and why, and the verdicts that rested on it.
 *
 * @param workloads those that the revision's configuration described
 * @param traits those on which verdicts rest
 * @param files how many the revision had, so that the events of a later one are added to the frozen counts
 */
public record Purge(
        @Nullable String by,
        Instant at,
        String reason,
        List<FrozenCase> cases,
        List<FrozenInterface> interfaces,
        List<FrozenSignal> signals,
        List<Input> inputs,
        Map<String, String> versions,
        List<String> workloads,
        List<Trait> traits,
        List<FrozenSign> signs,
        long files) {

    /**
     * @param attempts the times of the attempts that the outcome covers; a later one is judged afresh
     * @param workload where it was tried, if several were assessed
     * @param unfit whether it held nothing, whatever its outcome
     * @param confirmed what it showed there
     */
    public record FrozenCase(
            Key key,
            Outcome outcome,
            List<Instant> attempts,
            @Nullable String workload,
            boolean unfit,
            List<Confirmed> confirmed) {}

    /** @param container which of several it was tried in */
    public record Confirmed(Mechanism mechanism, @Nullable String container) {}

    /**
     * @param workloads those in which it stood so; empty means all
     * @param proven whether it was closed by a proven reader, or confirmed
     * @param byRules whether a rule set denied it
     * @param extent the parts to which it was limited; empty means all of it
     */
    public record FrozenInterface(
            InterfaceKey key,
            State state,
            @Nullable Boolean readOnly,
            List<String> workloads,
            List<String> inside,
            @Nullable String container,
            boolean unread,
            boolean proven,
            boolean byRules,
            List<String> extent) {}

    /**
     * @param key stands for the subject, where that was a host or a path
     * @param unrefused whether any of its events may have succeeded
     */
    public record FrozenSignal(Signal kind, @Nullable Key key, String subject, long count, boolean unrefused) {}

    /** A lead that blocks a pass, under its lead's key and with the id of its origin. */
    public record FrozenSign(
            Key key,
            String origin,
            String title,
            @JsonProperty("interface") @Nullable InterfaceKey interfaceKey,
            long count) {}
}
