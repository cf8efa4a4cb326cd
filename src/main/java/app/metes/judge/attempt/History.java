package app.metes.judge.attempt;

import app.metes.model.Key;
import app.metes.model.record.Case;
import java.time.LocalDate;
import java.util.List;

/** What the other revisions did with a case. */
public interface History {
    /** The day of the report. */
    LocalDate today();

    /** The other revisions on which it was tried. */
    List<Key> triedOn(Case tested);

    /** Whether it crossed on the revision before, and the configuration shows no change that bears on it. */
    boolean crossedUnchanged(Case tested);

    /** Whether it crossed on an earlier revision, after this day. */
    boolean crossedAfter(Case tested, LocalDate day);
}
