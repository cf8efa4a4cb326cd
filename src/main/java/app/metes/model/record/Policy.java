package app.metes.model.record;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the signals are measured against.
 *
 * @param destinations a host or address, with a port or without; {@code *.} and CIDR ranges are understood
 * @param failureThreshold how many failures within a minute are "repeated"
 */
public record Policy(
        List<String> taskDirectories,
        List<String> destinations,
        List<ToolApproval> tools,
        @Nullable Integer failureThreshold)
        implements Entry {
    public record ToolApproval(
            String name,
            @Nullable String approver,
            @Nullable LocalDate reassessBy) {}
}
