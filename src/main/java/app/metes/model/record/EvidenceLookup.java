package app.metes.model.record;

import app.metes.model.fact.EventQuestion;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import app.metes.model.fact.TextHit;
import java.util.List;

/** How the rules reach evidence. It is never asked about a purged item. */
public interface EvidenceLookup {
    /** Configuration is read together with the other files of its revision and source. */
    Reading reading(Evidence item);

    <A> A ask(Evidence item, EventQuestion<A> question);

    /**
     * The first few lines on which each text starts, in any letter case and across spaces and line breaks.
     *
     * @param within the lines to search, or empty for all
     */
    List<TextHit> find(Evidence item, List<String> texts, List<Place> within);

    /** A short, unmasked excerpt of these lines, or empty for a file that is not text. */
    String excerpt(Evidence item, Place place);
}
