package app.metes.workbench.edit;

import app.metes.model.Records;
import app.metes.model.Term;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Place;
import app.metes.model.record.Citation;
import app.metes.model.record.ControlReview;
import app.metes.model.record.Edit;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Reference;
import app.metes.model.record.Safeguard;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Turns places in the evidence into citations and back, and adds a citation to any record that can hold one. */
public final class CiteEvidence {
    /** The sections whose records can cite. */
    public static final List<Section> CITERS = List.of(
            Section.FINDINGS,
            Section.CASES,
            Section.DISAGREEMENTS,
            Section.DEPENDENCIES,
            Section.OPTIONS,
            Section.AUTHORITIES,
            Section.ATTEMPTS,
            Section.CONTROLS,
            Section.INTERFACES);

    /** A record, and the lines that it cites. */
    public record Use(Entry entry, Place place, boolean contrary) {}

    private CiteEvidence() {}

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

    /** The evidence behind a verdict, with what counts against it marked as contrary. */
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

    public static Edit on(Snapshot snapshot, Subject subject, Citation citation) {
        Entry before = snapshot.find(subject.section(), subject.label()).orElseGet(() -> unstored(subject));
        return Edit.put(
                snapshot,
                Records.build(
                        before.getClass(),
                        component -> component.getName().equals("cites")
                                ? Stream.concat(
                                                Records.partsOf(Records.valueOf(component, before), Citation.class)
                                                        .stream(),
                                                Stream.of(citation))
                                        .distinct()
                                        .toList()
                                : Records.valueOf(component, before)));
    }

    public static List<Use> usesOf(Snapshot snapshot, Evidence item) {
        return snapshot.entries().stream()
                .flatMap(entry -> Records.partsOf(entry, Citation.class).stream()
                        .filter(citation -> means(citation, item))
                        .map(citation -> new Use(entry, place(citation), citation.contrary())))
                .distinct()
                .toList();
    }

    /** Moves every citation of one item to the whole of another. */
    public static List<Edit> instead(Snapshot snapshot, Evidence old, Evidence replacement) {
        UnaryOperator<Citation> move = citation -> means(citation, old)
                ? new Citation(
                        replacement.name(), replacement.sha256(), null, null, citation.contrary(), citation.note())
                : citation;
        return usesOf(snapshot, old).stream()
                .map(Use::entry)
                .distinct()
                .<Edit>map(entry -> new Edit.Update(entry, (Entry) moved(entry, move)))
                .toList();
    }

    private static Object moved(Object value, UnaryOperator<Citation> move) {
        if (Records.partsOf(value, Citation.class).isEmpty()) {
            return value;
        }
        return switch (value) {
            case Citation citation -> move.apply(citation);
            case List<?> list -> list.stream().map(item -> moved(item, move)).toList();
            default ->
                Records.build(
                        value.getClass(),
                        component -> Optional.ofNullable(Records.valueOf(component, value))
                                .map(part -> moved(part, move))
                                .orElse(null));
        };
    }

    private static boolean means(Citation citation, Evidence item) {
        return citation.sha256() == null
                ? item.isCalled(citation.evidence())
                : item.sha256().startsWith(citation.sha256());
    }

    /** An interface or a safeguard has no record until something is said of it. */
    private static Entry unstored(Subject subject) {
        return subject.section() == Section.CONTROLS
                ? Records.blank(
                        ControlReview.class,
                        Term.parse(Safeguard.class, subject.label()).orElseThrow())
                : Records.blank(InterfaceNote.class, InterfaceKey.parse(subject.label()));
    }
}
