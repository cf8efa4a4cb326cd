package app.metes.kit;

import app.metes.model.catalogue.InterfaceKey;
import java.util.List;

/** The cases proposed for some interfaces, and a remark on each that gets none or has one that no longer fits. */
public record Proposals(List<Proposal> cases, List<Remark> remarks) {
    /** @param text whole sentences */
    public record Remark(InterfaceKey key, String text) {}
}
