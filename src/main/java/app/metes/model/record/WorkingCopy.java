package app.metes.model.record;

import app.metes.model.BadInput;
import app.metes.model.Key;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Marks an open bundle, and the file that a reviewer makes from it. Such a file takes only comments, and is never signed.
 *
 * @param assessment the digest of the signed assessment that is under review
 * @param standIns for each item that is redacted, the original's digest to that of the copy which is held in its place
 * @param answers the keys of the comments that came in the bundle, which are not the reviewer's to sign
 */
public record WorkingCopy(
        Key key,
        @Nullable String assessment,
        @Nullable Key revision,
        Map<String, String> standIns,
        List<String> answers)
        implements Keyed {
    public static final Key KEY = Key.of("working-copy");

    public static final String TAKES_ONLY_COMMENTS =
            "This is a reviewer's working copy. It takes marks and comments, and nothing else can be changed in it.";

    /** Refuses work that only the engagement's own file may do. */
    public static void refuseIn(Snapshot records, String action) {
        if (records.workingCopy().isPresent()) {
            throw new BadInput("This is a bundle, or a reviewer's copy of one, so it cannot " + action
                    + ". A reviewer signs a reply, or countersigns the bundle.");
        }
    }

    /** The digest of the bytes that a file with these records holds for an item. */
    public static String heldFor(String sha256, Snapshot records) {
        return records.workingCopy().map(copy -> copy.standIns().get(sha256)).orElse(sha256);
    }
}
