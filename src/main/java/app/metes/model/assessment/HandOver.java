package app.metes.model.assessment;

import app.metes.model.record.Snapshot;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a PDF prints and embeds as {@link #FILE_NAME}, with secrets masked. Drift and recomputation start from it.
 *
 * @param issue null in the documents of releases 1 and 2, and for one finding alone
 * @param engagement the id of the change log's first change
 * @param head the ids of the log's latest changes
 * @param excerpts the text at the places to which the assessment and the records refer
 * @param letters the signed letters of authority; an authority with none rests on a typed name
 * @param reviews who has reviewed what share of it, by their signed replies and countersignatures
 */
public record HandOver(
        int formatVersion,
        String product,
        int rulesVersion,
        int readersVersion,
        Instant issued,
        @Nullable Issue issue,
        String engagement,
        List<String> head,
        Assessment assessment,
        Snapshot records,
        List<Excerpt> excerpts,
        List<SignedLetter> letters,
        List<ReviewShare> reviews) {
    public static final int FORMAT_VERSION = 3;
    public static final String FILE_NAME = "assessment.json";

    public record Excerpt(String sha256, long line, long endLine, String text) {}
}
