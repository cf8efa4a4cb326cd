package app.metes.model.assessment;

import app.metes.model.Key;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A letter of authority that is among the evidence, and whose owner's signature is intact. Whether the key is really the owner's
 * is for the reader to tell, by the fingerprint.
 *
 * @param evidence the letter's label among the evidence
 * @param signer the name in the certificate
 * @param signedAt by the signer's own clock
 * @param current whether it grants all that the authority now records
 * @param differences how the authority now goes beyond the letter, each as a sentence
 * @param selfSigned whether the assessor's own key signed for the owner
 * @param granted null in the documents of release 2
 */
public record SignedLetter(
        Key authority,
        String evidence,
        String sha256,
        String signer,
        String fingerprint,
        @Nullable Instant signedAt,
        boolean current,
        List<String> differences,
        boolean selfSigned,
        @Nullable Granted granted) {

    /**
     * What the letter itself lets run, whatever the authority now records.
     *
     * @param cases those that it lists with their interfaces, and that are still the tests that it describes
     */
    public record Granted(@Nullable Instant from, @Nullable Instant until, List<Key> revisions, List<Key> cases) {
        public boolean covers(Key tested, Key revision, Instant at) {
            return from != null
                    && until != null
                    && !at.isBefore(from)
                    && !at.isAfter(until)
                    && revisions.contains(revision)
                    && cases.contains(tested);
        }
    }
}
