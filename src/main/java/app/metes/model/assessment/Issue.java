package app.metes.model.assessment;

import app.metes.model.English;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A report's place among those that its engagement has signed. A draft has the place that it would take.
 *
 * @param number from 1
 * @param supersedes null for the first
 */
public record Issue(int number, @Nullable Earlier supersedes) {
    public static final Issue FIRST = new Issue(1, null);

    /** @param sha256 of the assessment that it embeds, which its countersigned copies share */
    public record Earlier(int number, Instant issued, String sha256) {}

    /** Such as "Issue 2, which supersedes issue 1 of 3 March 2031". */
    public String title() {
        return "Issue " + number
                + (supersedes == null
                        ? ""
                        : ", which supersedes issue " + supersedes.number() + " of "
                                + English.day(supersedes.issued()));
    }
}
