package app.metes.judge.attempt;

import app.metes.judge.match.ResourceNames;
import app.metes.judge.match.Spans;
import app.metes.model.fact.Event;
import app.metes.model.fact.EventQuestion;
import app.metes.model.fact.Span;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/**
 * Asks a log for the events near attempts that name a fixture, and for those that a reviewer linked.
 *
 * @param names keys from {@link ResourceNames}
 */
public record NamedEvents(List<Span> spans, List<String> names, List<Long> lines)
        implements EventQuestion<NamedEvents.Found> {
    public record Found(List<Event> events) {}

    @Override
    public Class<Found> answerType() {
        return Found.class;
    }

    @Override
    public Collector<Event, ?, Found> collector() {
        Spans near = new Spans(spans);
        Set<String> wanted = Set.copyOf(names);
        Set<Long> linked = Set.copyOf(lines);
        Predicate<Event> matters = event -> linked.contains(event.place().line())
                || (near.overlap(event.time())
                        && ResourceNames.keysOf(event).stream().anyMatch(wanted::contains));
        return Collectors.collectingAndThen(Collectors.filtering(matters, Collectors.toList()), Found::new);
    }
}
