package app.metes.ui.form;

import app.metes.model.Key;
import app.metes.model.fact.Event;
import app.metes.model.fact.Span;
import app.metes.model.record.Evidence;
import app.metes.model.record.Reference;
import app.metes.model.record.Revision;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.evidence.ReadEvidence;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * An event of one of the engagement's logs.
 *
 * @param at after the clock offset
 * @param loggedAt before it
 */
public record LoggedEvent(Reference reference, Instant at, Instant loggedAt, Event event) {
    /** The first events of an item within a span of corrected time, in order of time. Not for the JavaFX thread. */
    public static List<LoggedEvent> read(ReadEvidence reader, Evidence item, Span span, int limit) {
        return reader.events(item, span.plus(item.offset().negated()), limit).stream()
                .flatMap(event -> Stream.ofNullable(event.time())
                        .map(time -> new LoggedEvent(
                                Reference.to(item, event.place()),
                                time.from().plus(item.offset()),
                                time.from(),
                                event)))
                .sorted(Comparator.comparing(LoggedEvent::at))
                .toList();
    }

    /** The items of the assessed revision that may hold events. */
    public static List<Evidence> logs(Workspace workspace) {
        Key revision = workspace.revision().map(Revision::key).orElse(null);
        return workspace.snapshot().evidence().stream()
                .filter(item -> item.revision().equals(revision)
                        && item.purged() == null
                        && !item.format().equals(Evidence.ATTACHMENT))
                .toList();
    }
}
