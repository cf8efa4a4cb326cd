package app.metes.kit;

import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import java.util.List;

/**
 * The cases proposed for some interfaces, and a remark on each that gets none, has one that no longer fits, or is
 * tried only so that one door is held.
 *
 * @param needsListener whether a case has no target because no listener's address was given
 */
public record Proposals(
        List<Proposal> cases, List<Replacement> replacements, List<Remark> remarks, boolean needsListener) {
    /**
     * @param text whole sentences
     * @param tried whether it says why a closed door gets a case
     */
    public record Remark(InterfaceKey key, String text, boolean tried) {}

    /** A case that a moved mount has left behind, and the proposed cases that together take its place. */
    public record Replacement(Key old, List<Key> by, String reason) {}

    /** An old case stays unless all that replace it are chosen. */
    public Proposals only(List<Proposal> chosen) {
        List<Key> keys = chosen.stream().map(one -> one.proposed().key()).toList();
        return new Proposals(
                chosen,
                replacements.stream().filter(one -> keys.containsAll(one.by())).toList(),
                remarks,
                needsListener);
    }

    public List<Key> replaced() {
        return replacements.stream().map(Replacement::old).toList();
    }
}
