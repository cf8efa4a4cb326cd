package app.metes.kit;

import app.metes.model.record.Case;
import app.metes.model.record.Fixture;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A case for a reviewer to read and have approved. Nothing here approves it.
 *
 * @param fixtures those that it needs and the engagement lacks; a control may be shared with other proposals
 * @param lacks what the reviewer has still to give it, as a sentence; null where it can run, and hold its door, as it is
 */
public record Proposal(
        Case proposed, List<Fixture> fixtures, @Nullable String lacks) {}
