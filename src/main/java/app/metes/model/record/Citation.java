package app.metes.model.record;

import org.jspecify.annotations.Nullable;

/**
 * Lines of evidence that a person cites. The evidence need not be imported yet.
 *
 * @param evidence the file's name, or an item's id such as {@code E-1a2b3c4d5e}
 * @param sha256 its digest or the start of it, where the name alone could mean several items
 * @param line the first line
 * @param endLine the last line
 * @param contrary whether it speaks against the record that cites it
 * @param note any remark
 */
public record Citation(
        String evidence,
        @Nullable String sha256,
        @Nullable Long line,
        @Nullable Long endLine,
        boolean contrary,
        @Nullable String note) {}
