package app.metes.model.fact;

import java.util.List;
import java.util.stream.Collector;

/** Something to learn from a log's events. It is a record of all that it depends on, so that its answer can be cached. */
public interface EventQuestion<A> {
    /** The log's own times that matter, or empty for all of it. Events outside them may be offered too. */
    List<Span> spans();

    Class<A> answerType();

    /** May be run on parts of the log in parallel; the parts are combined in the order of the file. */
    Collector<Event, ?, A> collector();
}
