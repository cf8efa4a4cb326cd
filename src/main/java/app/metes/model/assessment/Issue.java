package app.metes.model.assessment;

import app.metes.model.English;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A report's place among those that its engagement has signed. A draft has the place that it would take.
 *
 * @param number from 1
 * @param supersedes null for the first
 * @param alsoSupersedes those that were signed in other copies of the engagement, and that no issue had superseded
 */
public record Issue(int number, @Nullable Earlier supersedes, List<Earlier> alsoSupersedes) {
    public static final Issue FIRST = new Issue(1, null, List.of());

    /** @param sha256 of the assessment that it embeds, which its countersigned copies share */
    public record Earlier(int number, Instant issued, String sha256) {}

    public List<Earlier> superseded() {
        return Stream.concat(Stream.ofNullable(supersedes), alsoSupersedes.stream())
                .toList();
    }

    /** Such as "Issue 2, which supersedes issue 1 of 3 March 2031". */
    public String title() {
        return "Issue " + number + (supersedes == null ? "" : ", which supersedes " + namesOf(true));
    }

    /** Those that it supersedes, such as "issue 2 and another issue 2". */
    public String namesOf(boolean dated) {
        Set<Integer> seen = new HashSet<>();
        return English.list(superseded().stream()
                .map(one -> (seen.add(one.number()) ? "issue " : "another issue ")
                        + one.number()
                        + (dated ? " of " + English.day(one.issued()) : ""))
                .toList());
    }
}
