package app.metes.formats.stream;

import app.metes.model.fact.Event;
import java.util.function.Consumer;

/** Is shown a long log's events while it is first read, so that it need not be parsed again for them. */
@FunctionalInterface
public interface Onlooker {
    /** Is called on any thread, once for each slice. */
    Look at(Slice slice);

    /** @param keep is run after the slice's last event, for one slice at a time, in the order of the file */
    record Look(Consumer<Event> events, Runnable keep) {}
}
