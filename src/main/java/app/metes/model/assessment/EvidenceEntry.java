package app.metes.model.assessment;

import app.metes.model.Key;
import app.metes.model.record.Source;
import java.util.List;

/** One line of the evidence register. */
public record EvidenceEntry(
        String id,
        String name,
        String sha256,
        String format,
        long records,
        long skipped,
        long size,
        Key revision,
        Source source,
        boolean purged,
        List<String> warnings) {}
