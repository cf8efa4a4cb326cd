package app.metes.seal.bag;

import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Issue;
import app.metes.seal.key.SealState;
import app.metes.seal.key.SignatureCheck;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What checking a bundle found.
 *
 * @param state of its signatures and files; verdicts can differ in a bundle that is intact
 * @param signatures the manifest's, then the PDF's
 * @param problems each item that is missing, added or changed
 * @param signedConclusion as the PDF embeds it
 * @param conclusion as recomputed; null where nothing could be
 * @param agreeing the number of verdicts that were recomputed and are as signed
 * @param differences each fails the check
 * @param byNewerRules verdicts that were signed under older rules or readers, and that today's give otherwise
 * @param objections where the signed conclusion is better than the newer rules give, why they would not give it
 * @param notRecomputed verdicts that rest on evidence which the bundle declares withheld or redacted
 * @param notes what is left out, and why verdicts may differ
 */
public record BundleCheck(
        SealState state,
        List<SignatureCheck> signatures,
        List<String> problems,
        @Nullable Issue issue,
        @Nullable Conclusion signedConclusion,
        @Nullable Conclusion conclusion,
        int agreeing,
        List<Verdicts.Difference> differences,
        List<Verdicts.Difference> byNewerRules,
        List<String> objections,
        List<String> notRecomputed,
        List<String> notes) {

    public static BundleCheck unreadable(String why) {
        return new BundleCheck(
                SealState.UNREADABLE,
                List.of(),
                List.of(why),
                null,
                null,
                null,
                0,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
    }

    public boolean passed() {
        return state == SealState.TRUSTED && differences.isEmpty();
    }
}
