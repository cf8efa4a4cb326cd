package app.metes.model.record;

import app.metes.model.Key;

/** A record that others refer to by its key. */
public sealed interface Keyed extends Entry
        permits Claim,
                Revision,
                CustomKind,
                Authority,
                Fixture,
                Case,
                ManualAttempt,
                MatchReview,
                Review,
                Finding,
                Disagreement,
                Dependency,
                Option,
                LogMapping,
                Retraction,
                MaskedSecret,
                Comment,
                Reply,
                WorkingCopy {
    Key key();

    @Override
    default String label() {
        return key().text();
    }
}
