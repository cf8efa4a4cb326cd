package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.State;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What stays of evidence whose bytes were removed: who, when and why, and the verdicts that rested on it. */
public record Purge(
        @Nullable String by,
        Instant at,
        String reason,
        List<FrozenCase> cases,
        List<FrozenInterface> interfaces,
        List<FrozenSignal> signals,
        List<Input> inputs,
        Map<String, String> versions) {
    /** @param attempts the times of the attempts that the outcome covers; a later one is judged afresh */
    public record FrozenCase(Key key, Outcome outcome, List<Instant> attempts) {}

    public record FrozenInterface(
            InterfaceKey key, State state, @Nullable Boolean readOnly) {}

    public record FrozenSignal(Signal kind, String subject, long count) {}
}
