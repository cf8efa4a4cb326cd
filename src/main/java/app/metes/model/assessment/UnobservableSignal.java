package app.metes.model.assessment;

import app.metes.model.record.Signal;

/** A signal with no policy or no log to go by. It has no count: silence proves nothing. */
public record UnobservableSignal(Signal kind, String needs) {}
