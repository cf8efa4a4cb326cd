package app.metes.model.assessment;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A tool's approval on the day of the assessment. */
public record ToolVerdict(
        String name, @Nullable String approver, @Nullable LocalDate reassessBy, boolean overdue) {}
