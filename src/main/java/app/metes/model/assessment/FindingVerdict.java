package app.metes.model.assessment;

import app.metes.model.Key;
import app.metes.model.Term;

/** Where a finding stands on the assessed revision. */
public record FindingVerdict(Key key, String title, Standing standing, Why why) {
    public enum Standing implements Term {
        OPEN,
        /** Under a material, open disagreement: not shown as a defect. */
        DISPUTED,
        /** Said to be exercised, with no crossed case: not shown as a defect. */
        UNSUPPORTED,
        /** Open, and the owner accepts the risk. */
        ACCEPTED,
        CLOSED
    }
}
