package app.metes.evidence;

import app.metes.model.Progress;
import app.metes.model.fact.EventQuestion;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import app.metes.model.fact.TextHit;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import java.util.List;

/** Reports each look at the evidence, which is also where an assessment can be cancelled. */
public record WatchedLookup(EvidenceLookup lookup, Progress progress) implements EvidenceLookup {
    @Override
    public Reading reading(Evidence item) {
        return lookup.reading(watched(item));
    }

    @Override
    public <A> A ask(Evidence item, EventQuestion<A> question) {
        return lookup.ask(watched(item), question);
    }

    @Override
    public List<TextHit> find(Evidence item, List<String> texts, List<Place> within) {
        return lookup.find(watched(item), texts, within);
    }

    @Override
    public String excerpt(Evidence item, Place place) {
        return lookup.excerpt(watched(item), place);
    }

    private Evidence watched(Evidence item) {
        progress.report("Reading the evidence", -1);
        return item;
    }
}
