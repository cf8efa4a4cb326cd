package app.metes.model.record;

import app.metes.model.Digests;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Term;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One imported file and its provenance. The same bytes may serve several revisions.
 *
 * @param name which item, by its path within what was imported
 * @param sha256 which item, by its digest or the start of it; this decides where both are given
 * @param origin the archive or compressed file that it was taken from
 * @param revision the revision that it shows. Where the only such item has another revision or source, a plan moves it
 * @param source where it was collected; {@code host} is anywhere that the workload cannot write
 * @param clockOffset seconds added to its times
 * @param tolerance seconds within which its records match an attempt, where wider than the rules'
 * @param zone the zone of times that carry none
 * @param date the day on which it starts, for times that carry no year or no date
 * @param mapping the mapping of its columns
 * @param owner whose it is
 * @param context the operating context
 * @param collectedBy who collected it
 * @param sanitised how it differs from the real thing
 * @param confirmed a review of a file whose reader the lab does not prove
 */
public record Evidence(
        String name,
        String sha256,
        long size,
        String format,
        long records,
        @Nullable String origin,
        Key revision,
        Source source,
        double clockOffset,
        @Nullable Double tolerance,
        @Nullable String zone,
        @Nullable LocalDate date,
        @Nullable Key mapping,
        @Nullable String owner,
        @Nullable String context,
        @Nullable Collector collectedBy,
        @Nullable String sanitised,
        @Nullable Confirmation confirmed,
        List<CaseBinding> bindings,
        @Nullable Purge purged)
        implements Entry {
    public static final String ATTACHMENT = "attachment";

    public enum Collector implements Term {
        ASSESSOR,
        CUSTOMER
    }

    /**
     * A reviewer's word that the tool reads this file as Metes does.
     *
     * @param by who confirms it
     * @param version the version of the tool that reads it
     * @param reason the grounds
     */
    public record Confirmation(
            @Nullable String by,
            @Nullable String version,
            @Nullable String reason) {
        public boolean counts() {
            return English.filled(by) && English.filled(version);
        }
    }

    /** Ties a case key written in the file to the case that had it at import, and to that case's criteria and fixture then. */
    public record CaseBinding(
            String written,
            @JsonProperty("case") Key caseKey,
            String criteria,
            @Nullable String resource) {}

    /** The same for the same bytes, revision and source, whatever the order of import. */
    @Override
    public String label() {
        return "E-" + Digests.shortName(sha256, revision, source);
    }

    public boolean fromHost() {
        return source == Source.HOST;
    }

    public Duration offset() {
        return Duration.ofMillis(Math.round(clockOffset * 1000));
    }

    public boolean isCalled(String cited) {
        return name.equals(cited) || name.endsWith("/" + cited) || label().equals(cited);
    }
}
