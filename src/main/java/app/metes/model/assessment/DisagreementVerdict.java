package app.metes.model.assessment;

import app.metes.model.Key;

/** Whether a disagreement is still open. */
public record DisagreementVerdict(Key key, boolean open, boolean material) {}
