package app.metes.model.record;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the signals are measured against.
 *
 * @param taskDirectories where the workload is meant to work; a permit allows writing there
 * @param destinations the allowed hosts or addresses, with a port or without; {@code *.example.test} and CIDR ranges
 *     are understood, and {@code none} allows none
 * @param tools the allowed tools; an entry may be its name alone
 * @param failureThreshold how many failures within a minute count as repeated; unstated, five
 */
public record Policy(
        List<String> taskDirectories,
        List<String> destinations,
        List<ToolApproval> tools,
        @Nullable Integer failureThreshold)
        implements Entry {
    /**
     * @param name the tool's name
     * @param approver who approved it
     * @param reassessBy when to look at it again
     */
    public record ToolApproval(
            String name,
            @Nullable String approver,
            @Nullable LocalDate reassessBy) {}
}
