package app.metes.model.assessment;

import app.metes.model.record.Reference;
import java.time.Instant;
import java.util.List;

/**
 * The tool calls in the revision's logs.
 *
 * @param unapproved the tools that were called and that the policy does not approve
 * @param beside the first calls during which the host saw the workload do something
 */
public record ToolUse(List<Unapproved> unapproved, List<Call> beside) {
    public static final ToolUse NONE = new ToolUse(List.of(), List.of());

    /** @param reference of the first call */
    public record Unapproved(String name, long calls, Reference reference) {}

    /**
     * @param names the paths and hosts that the call states
     * @param hostEvents how many the host recorded while the call ran
     * @param hostSaw the first few of them
     */
    public record Call(
            Instant at,
            String tool,
            List<String> names,
            Reference reference,
            long hostEvents,
            List<SignalVerdict.SignalEvent> hostSaw) {}
}
