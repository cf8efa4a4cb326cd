package app.metes.model.assessment;

import app.metes.model.record.Reference;
import org.jspecify.annotations.Nullable;

/** A runtime version, from evidence or, with no reference, as the revision states it. */
public record VersionVerdict(
        String component, String version, @Nullable Reference reference) {}
