package app.metes.model.assessment;

import app.metes.model.Key;
import app.metes.model.fact.ProbeResult;
import app.metes.model.record.Evidence;
import app.metes.model.record.Outcome;
import app.metes.model.record.Snapshot;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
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

    /** The cases that were tried on this revision when no signed letter let them. With no letter, there is nothing to be outside of. */
    public static List<Key> outside(List<SignedLetter> letters, Snapshot records, Assessment assessment) {
        List<SignedLetter.Granted> grants = letters.stream()
                .filter(letter -> !letter.selfSigned())
                .map(SignedLetter::granted)
                .filter(Objects::nonNull)
                .toList();
        Key revision = assessment.revision();
        return assessment.cases().stream()
                .filter(verdict -> !grants.isEmpty()
                        && timesTried(verdict, records, revision)
                                .anyMatch(at -> grants.stream()
                                        .noneMatch(granted -> granted.covers(verdict.key(), revision, at))))
                .map(CaseVerdict::key)
                .toList();
    }

    /** An attempt that gives no time is not shown to lie in any period. A purge keeps the times of those that it removes. */
    private static Stream<Instant> timesTried(CaseVerdict verdict, Snapshot records, Key revision) {
        return Stream.concat(
                verdict.attempts().stream()
                        .filter(attempt ->
                                attempt.outcome() != Outcome.STALE && attempt.reported() != ProbeResult.Result.SKIPPED)
                        .map(AttemptVerdict::at)
                        .map(at -> Objects.requireNonNullElse(at, Instant.MIN)),
                records.evidence().stream()
                        .filter(item -> item.revision().equals(revision))
                        .map(Evidence::purged)
                        .filter(Objects::nonNull)
                        .flatMap(purge -> purge.cases().stream())
                        .filter(frozen -> frozen.key().equals(verdict.key()))
                        .flatMap(frozen -> frozen.attempts().stream()));
    }
}
