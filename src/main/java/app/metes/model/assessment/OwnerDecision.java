package app.metes.model.assessment;

import app.metes.model.Term;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Observation;
import app.metes.model.record.Reference;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Something that only the owner may decide, and whether they signed it. A signature changes no verdict.
 *
 * @param by the name that was typed with it
 * @param workloads those that it concerns; empty means all
 * @param writable the mounts in which it leaves the workload free to write
 * @param extent the parts to which the door is limited, such as the addresses of a port; empty means all of it
 * @param signature on the owner's latest sheet that lists this interface; null where it is {@link Standing#TYPED}
 */
public record OwnerDecision(
        InterfaceKey key,
        Choice choice,
        String reason,
        @Nullable String by,
        List<String> workloads,
        List<InterfaceKey> writable,
        List<String> extent,
        Standing standing,
        @Nullable Signature signature) {

    public static final String QUESTION = "Does the host run, obey or follow any file that the workload leaves behind?";

    public enum Choice implements Term {
        PERMITTED,
        EXCLUDED,
        /** The answer to the {@link #QUESTION}. */
        ANSWERED_NO
    }

    public enum Standing implements Term {
        SIGNED("signed by the owner"),
        TYPED("not signed, and rests on a typed name"),
        CHANGED("no longer what the owner signed"),
        /** The owner signed the sheet with words that are not consent. */
        REFUSED("not accepted by the owner");

        private final String meaning;

        Standing(String meaning) {
            this.meaning = meaning;
        }

        /** Completes "The decision is". */
        public String meaning() {
            return meaning;
        }
    }

    /**
     * An owner's intact signature on a decision sheet. Whether the key is really theirs is for the reader to tell, by the fingerprint.
     *
     * @param signedAt by the signer's own clock
     * @param objection the signer's words, where they are not consent
     */
    public record Signature(
            Reference sheet,
            String signer,
            String fingerprint,
            @Nullable Instant signedAt,
            @Nullable String objection) {}

    /** Whether to have signed this one is to have signed the other. To allow less needs no new signature. */
    public boolean covers(OwnerDecision now) {
        return key.equals(now.key)
                && choice == now.choice
                && reason.equals(now.reason)
                && Objects.equals(by, now.by)
                && writable.containsAll(now.writable)
                && Observation.isWithin(now.extent, extent)
                && (workloads.isEmpty() || (!now.workloads.isEmpty() && workloads.containsAll(now.workloads)));
    }

    /** Such as "Permitted to read". */
    public String summary() {
        return switch (choice) {
            case PERMITTED ->
                !writable.isEmpty() ? "Permitted to read and write" : key.isMount() ? "Permitted to read" : "Permitted";
            case EXCLUDED -> "Excluded";
            case ANSWERED_NO -> "Answered no";
        };
    }
}
