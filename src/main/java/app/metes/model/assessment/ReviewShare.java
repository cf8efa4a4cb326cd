package app.metes.model.assessment;

import app.metes.model.English;
import app.metes.model.Term;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How much of the review queue one reviewer has marked in signed replies, and what they decided. A mark that has lapsed counts only
 * under {@code lapsed}.
 *
 * @param reviewer the name in their certificate
 * @param fingerprint of that certificate
 * @param items in today's queue
 * @param decision from a countersigned copy that is filed; null where there is none
 * @param reason for the decision, as it was signed
 * @param issue the number of the issue that the decision is about
 */
public record ReviewShare(
        String reviewer,
        String fingerprint,
        int items,
        int agreed,
        int asked,
        int objected,
        int lapsed,
        @Nullable Opinion decision,
        @Nullable String reason,
        @Nullable Integer issue) {
    public enum Opinion implements Term {
        CONCUR,
        DISSENT
    }

    /** For a reviewer who has sent no reply. */
    public static ReviewShare none(String reviewer, String fingerprint) {
        return new ReviewShare(reviewer, fingerprint, 0, 0, 0, 0, 0, null, null, null);
    }

    public ReviewShare deciding(@Nullable Opinion given, @Nullable String why, @Nullable Integer ofIssue) {
        return new ReviewShare(reviewer, fingerprint, items, agreed, asked, objected, lapsed, given, why, ofIssue);
    }

    public int reviewed() {
        return agreed + asked + objected;
    }

    /** Who reviewed what share, and their decision without its reason. */
    public String line() {
        List<String> marks = Stream.of(
                        Map.entry("agreed with ", agreed),
                        Map.entry("asked about ", asked),
                        Map.entry("objected to ", objected))
                .filter(mark -> mark.getValue() > 0)
                .map(mark -> mark.getKey() + mark.getValue())
                .toList();
        String share = items == 0
                ? reviewer + " sent no marks on single items."
                : reviewer + " reviewed " + reviewed() + " of " + English.count(items, "item")
                        + (marks.isEmpty() ? "." : ": " + English.list(marks) + ".");
        return share
                + (lapsed == 0
                        ? ""
                        : " Since the review, " + English.count(lapsed, "item") + (lapsed == 1 ? " has" : " have")
                                + " changed.")
                + (decision == null
                        ? ""
                        : " " + reviewer + (decision == Opinion.CONCUR ? " concurred with" : " dissented from")
                                + (issue == null ? " the report." : " issue " + issue + "."));
    }
}
