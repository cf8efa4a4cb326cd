package app.metes.model.assessment;

import app.metes.model.English;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Protection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the evidence does for one protection.
 *
 * @param claimed where false, its doors stand in nobody's way, and the conclusion is what it would be if they did
 * @param summary a sentence or two on its doors, such as "Two mounts, both tested."
 * @param ownSummary the same without the host, where the host's protection lowers this one
 * @param doors the worst first
 * @param except the titles of the doors that the owner left out
 */
public record ProtectionVerdict(
        Protection key,
        boolean claimed,
        Conclusion conclusion,
        String summary,
        @Nullable String ownSummary,
        List<InterfaceKey> doors,
        List<String> except,
        Why why) {

    /** Such as "supported, except Peer network (workers)", or "not claimed". */
    public String verdict() {
        if (!claimed) {
            return "not claimed";
        }
        return switch (conclusion) {
            case NOT_SUPPORTED -> "not supported";
            case INCONCLUSIVE -> "inconclusive";
            case SUPPORTED_WITHIN_SCOPE -> except.isEmpty() ? "supported" : "supported, except " + English.list(except);
        };
    }

    /** Such as "Reads and changes only its task's files: supported. Two mounts, both tested." */
    public String line() {
        return (key.says() + ": " + verdict() + ". " + summary).strip();
    }
}
