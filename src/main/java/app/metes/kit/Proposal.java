package app.metes.kit;

import app.metes.model.record.Case;
import app.metes.model.record.Fixture;
import java.util.List;

/**
 * A case for a reviewer to edit and have approved. Nothing here approves it.
 *
 * @param fixtures those that it needs and the engagement lacks; a control may be shared with other proposals
 */
public record Proposal(Case proposed, List<Fixture> fixtures) {
    /** Whether the reviewer has still to name what it aims at. The library has no default targets. */
    public boolean needsTarget() {
        return fixtures.stream()
                .anyMatch(fixture -> fixture.key().equals(proposed.fixture()) && fixture.resource() == null);
    }
}
