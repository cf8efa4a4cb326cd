package app.metes.model.assessment;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rule that was applied, the evidence for and against, and what would change the verdict. */
public record Why(
        String rule, List<Reason> reasons, @Nullable String wouldChange) {}
