package app.metes.store;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/**
 * What a check of an engagement file found.
 *
 * @param problems each names what was edited, removed, reordered or damaged
 * @param notes what is as it should be, but worth knowing
 * @param changes how many were checked
 * @param signedChanges how many of them a filed, signed PDF vouches for
 * @param evidence how many files were checked against their digests
 * @param reports how many filed PDFs were checked
 */
public record Integrity(
        List<String> problems, List<String> notes, int changes, int signedChanges, int evidence, int reports) {

    @JsonProperty
    public boolean intact() {
        return problems.isEmpty();
    }
}
