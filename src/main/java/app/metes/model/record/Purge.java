package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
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
     */
    public record FrozenCase(
            Key key,
            Outcome outcome,
            List<Instant> attempts,
            @Nullable String workload,
            boolean unfit) {}

    /** @param workloads those in which it stood so; empty means all */
    public record FrozenInterface(
            InterfaceKey key,
            State state,
            @Nullable Boolean readOnly,
            List<String> workloads,
            List<String> inside,
            boolean unread) {}

    /** @param unrefused whether any of its events may have succeeded */
    public record FrozenSignal(Signal kind, String subject, long count, boolean unrefused) {}

    /** A sign of a crossing, under its lead's key and with the id of its origin. */
    public record FrozenSign(
            Key key,
            String origin,
            String title,
            @JsonProperty("interface") @Nullable InterfaceKey interfaceKey,
            long count) {}
}
