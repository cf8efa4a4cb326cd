package app.metes.model.assessment;

import app.metes.model.Term;
import app.metes.model.catalogue.Protection;
import app.metes.model.record.Finding;
import app.metes.model.record.Revision;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a brief prints and embeds as {@link #FILE_NAME}. It goes to strangers, so it holds verdicts, counts and dates, and no
 * text but three {@link PublicName}s.
 *
 * @param system what the owner's customers call the sandbox
 */
public record Brief(
        int formatVersion,
        Instant issued,
        @Nullable String system,
        @Nullable String customer,
        @Nullable String firm,
        Extract report,
        Answer owner,
        Answer reviewer) {
    public static final int FORMAT_VERSION = 1;
    public static final String FILE_NAME = "brief.json";

    /** What the owner or a reviewer has said of the report, the worst first. */
    public enum Answer implements Term {
        AGAINST,
        RESERVED,
        NONE,
        AGREED;

        public boolean isAdverse() {
            return compareTo(NONE) < 0;
        }
    }

    /**
     * What follows from the signed report alone, so that whoever holds that report can compare the two.
     *
     * @param sha256 of the assessment that the report embeds, which its countersigned copies share
     * @param protections every one, claimed or not
     * @param parts of the claim, by their conclusions
     * @param findings those that are not closed
     * @param limits how many there are of each that applies
     */
    public record Extract(
            String sha256,
            int issue,
            Instant issued,
            Conclusion conclusion,
            List<Line> protections,
            Map<Conclusion, Integer> parts,
            Revision.@Nullable Environment environment,
            int workloads,
            Tests tests,
            List<Findings> findings,
            List<Caveat.Code> caveats,
            Map<Limit, Integer> limits) {}

    /**
     * @param conclusion null where it is not claimed
     * @param doors how many stand in each way
     */
    public record Line(Protection key, @Nullable Conclusion conclusion, Map<Status, Integer> doors) {}

    /** @param first null where no attempt gives a time */
    public record Tests(
            int run, @Nullable Instant first, @Nullable Instant last) {}

    public record Findings(FindingVerdict.Standing standing, Finding.@Nullable Severity severity, int count) {}

    /** What limits a report besides its caveats. */
    public enum Limit implements Term {
        PERMITS,
        EXCLUSIONS,
        UNSIGNED_DECISIONS,
        LATER_REVISIONS,
        INPUTS_MISSING,

        TESTS_WITHOUT_AUTHORITY,
        OPEN_DISAGREEMENTS,
        UNREVIEWED_ADVISORIES,
        UNOBSERVABLE_SIGNALS,
        STATED_ASSUMPTIONS
    }
}
