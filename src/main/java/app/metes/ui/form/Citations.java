package app.metes.ui.form;

import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Why;
import app.metes.model.fact.Place;
import app.metes.model.record.Citation;
import app.metes.model.record.Reference;
import java.util.List;
import java.util.Objects;

/** Turns places in the evidence into citations, and back. */
public final class Citations {
    private Citations() {}

    public static Citation of(Reference reference, boolean contrary) {
        Place place = reference.place();
        return new Citation(
                reference.name(),
                reference.sha256(),
                place.line() == 0 ? null : place.line(),
                place.endLine() > place.line() ? place.endLine() : null,
                contrary,
                null);
    }

    /** The evidence behind a verdict, with what speaks against it marked as contrary. */
    public static List<Citation> behind(Why why) {
        return why.reasons().stream()
                .filter(reason -> reason.reference() != null)
                .map(reason ->
                        of(Objects.requireNonNull(reason.reference()), reason.stance() == Reason.Stance.CONTRARY))
                .distinct()
                .toList();
    }

    public static Place place(Citation citation) {
        long line = Objects.requireNonNullElse(citation.line(), 0L);
        return new Place(line, Objects.requireNonNullElse(citation.endLine(), line), null);
    }
}
