package app.metes.workbench;

import app.metes.model.fact.Event;
import app.metes.model.fact.EventQuestion;
import app.metes.model.fact.EvidenceLookup;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import app.metes.model.fact.TextHit;
import app.metes.model.record.Evidence;
import java.util.List;
import java.util.stream.Stream;

/** Evidence that yields nothing. */
enum Unread implements EvidenceLookup {
    LOOKUP;

    @Override
    public Reading reading(Evidence item) {
        return Reading.empty(item.format());
    }

    @Override
    public <A> A ask(Evidence item, EventQuestion<A> question) {
        return Stream.<Event>empty().collect(question.collector());
    }

    @Override
    public List<TextHit> find(Evidence item, List<String> texts) {
        return List.of();
    }

    @Override
    public String excerpt(Evidence item, Place place) {
        return "";
    }
}
