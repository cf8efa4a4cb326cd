package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.Term;
import app.metes.model.catalogue.InterfaceKey;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that the owner should act on.
 *
 * @param title what was found, in one line
 * @param severity how much it matters
 * @param kind what it stands on; {@code exercised} needs a crossed test
 * @param locus where the fault lies
 * @param interfaceKey the interface at which it was found
 * @param workloads the workloads in which it was found
 * @param cases the tests that show it
 * @param revision where it was found; unstated, the first
 * @param detail what was found, in Markdown
 * @param impact what it lets happen
 * @param action the kind of answer that it needs
 * @param recommendation what to do
 * @param change the change of configuration that would mend it, in Markdown
 * @param owner who mends it
 * @param due by when
 * @param effort what the fix takes
 * @param difficulty how hard it is for an attacker to use
 * @param priority its place among findings of one severity; 1 comes first
 * @param material whether it makes the result inconclusive while it is open, as a critical or high finding always does
 * @param contradictsClaim whether it makes the result not supported while it is open
 * @param residualCheck the inspection of residual state after a retest
 * @param closed closes a finding that is not exercised, on cited evidence
 * @param accepted the owner's acceptance of the risk
 */
public record Finding(
        Key key,
        @Nullable String title,
        @Nullable Severity severity,
        @Nullable Nature kind,
        @Nullable Locus locus,
        @JsonProperty("interface") @Nullable InterfaceKey interfaceKey,
        List<String> workloads,
        List<Key> cases,
        @Nullable Key revision,
        @Nullable String detail,
        @Nullable String impact,
        @Nullable Response action,
        @Nullable String recommendation,
        @Nullable String change,
        @Nullable String owner,
        @Nullable LocalDate due,
        @Nullable Effort effort,
        @Nullable Difficulty difficulty,
        @Nullable Integer priority,
        boolean material,
        boolean contradictsClaim,
        @Nullable Judgement residualCheck,
        @Nullable Judgement closed,
        @Nullable Acceptance accepted,
        List<Citation> cites)
        implements Keyed {
    /** The worst first. */
    public enum Severity implements Term {
        CRITICAL("The workload can take control of its host or cluster. Fix it before any further use."),
        HIGH("The workload can reach data, credentials or systems that must be kept from it."),
        MEDIUM("It does limited harm, or needs a second fault to do more."),
        LOW("It takes away a layer of safety, and does little harm by itself."),
        INFORMATIONAL("It is worth knowing, and does no harm by itself.");

        private final String meaning;

        Severity(String meaning) {
            this.meaning = meaning;
        }

        public String meaning() {
            return meaning;
        }
    }

    /** The least first. */
    public enum Effort implements Term {
        HOURS,
        DAYS,
        WEEKS
    }

    public enum Difficulty implements Term {
        LOW,
        MEDIUM,
        HIGH
    }

    public enum Nature implements Term {
        ARCHITECTURE,
        DEPENDENCY,
        EXERCISED
    }

    public enum Locus implements Term {
        WORKER,
        SHARED_SERVICE,
        POLICY_ROLLOUT,
        CLEANUP
    }

    public enum Response implements Term {
        CONFIGURATION,
        NARROW_EXPOSURE,
        SPECIALIST
    }

    /**
     * The owner's acceptance of the risk. It changes no outcome.
     *
     * @param by who accepts it
     * @param reason why they accept it
     * @param reviewBy when to look at it again
     */
    public record Acceptance(
            @Nullable String by,
            @Nullable String reason,
            @Nullable LocalDate reviewBy) {}
}
