package app.metes.model.assessment;

import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.record.Finding;
import app.metes.model.record.Snapshot;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Where a finding stands on the assessed revision.
 *
 * @param blocking whether it keeps the claim from being supported
 */
public record FindingVerdict(
        Key key, String title, Finding.@Nullable Severity severity, Standing standing, boolean blocking, Why why) {
    /** The defects first, then those not established, then the closed; each by severity and then by priority. */
    public static Comparator<FindingVerdict> worstFirst(Snapshot records) {
        return Comparator.comparing((FindingVerdict verdict) ->
                        verdict.standing != Standing.OPEN && verdict.standing != Standing.ACCEPTED)
                .thenComparing(verdict -> verdict.standing == Standing.CLOSED)
                .thenComparing(FindingVerdict::severity, Comparator.nullsLast(Comparator.naturalOrder()))
                .thenComparing(verdict -> records.find(Finding.class, verdict.key)
                        .map(Finding::priority)
                        .orElse(Integer.MAX_VALUE));
    }

    /** Its standing, in words that say how it was closed. */
    public String standingInWords() {
        return why.reasons().stream().anyMatch(reason -> reason.code() == Reason.Code.REMOVED)
                ? "Fixed by removal"
                : standing.title();
    }

    public enum Standing implements Term {
        OPEN("Open", "It has not been fixed."),
        DISPUTED("Disputed", "People disagree about it. It does not count as a defect until they agree."),
        UNSUPPORTED("Not shown by a test", "It is said to come from a test, but none crossed."),
        SET_ASIDE("Set aside", "It was agreed that this was intended, or that the test was not valid."),
        ACCEPTED("Open, risk accepted", "It has not been fixed, and the owner accepts the risk."),
        CLOSED("Closed", "Evidence shows that it has been fixed.");

        private final String title;
        private final String meaning;

        Standing(String title, String meaning) {
            this.title = title;
            this.meaning = meaning;
        }

        @Override
        public String title() {
            return title;
        }

        public String meaning() {
            return meaning;
        }
    }
}
