package app.metes.model.record;

import org.jspecify.annotations.Nullable;

/**
 * Lines of evidence that a person cites. The evidence need not be imported yet.
 *
 * @param evidence its file name
 * @param sha256 its digest or the start of it, where the name alone could mean several items
 */
public record Citation(
        String evidence,
        @Nullable String sha256,
        @Nullable Long line,
        @Nullable Long endLine,
        boolean contrary,
        @Nullable String note) {}
