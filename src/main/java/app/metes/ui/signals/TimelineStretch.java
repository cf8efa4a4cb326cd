package app.metes.ui.signals;

import app.metes.model.fact.Action;
import app.metes.model.fact.Span;
import app.metes.model.record.Evidence;
import app.metes.ui.form.LoggedEvent;
import app.metes.workbench.evidence.ReadEvidence;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * As much of all the logs, from some moment on, as can be shown with nothing missing from any of them.
 *
 * @param next where the following stretch starts, if there is one
 * @param nextToolCall the first tool call after this stretch, among the events that were read
 */
record TimelineStretch(
        List<LoggedEvent> events,
        @Nullable Instant next,
        @Nullable Instant nextToolCall) {
    static final Instant BEGINNING = Instant.EPOCH;
    private static final Instant END = Instant.parse("2200-01-01T00:00:00Z");
    private static final int FROM_EACH_LOG = 1000;

    /** Not for the JavaFX thread. */
    static TimelineStretch read(ReadEvidence reader, List<Evidence> logs, Instant from) {
        return of(
                logs.stream()
                        .map(log -> LoggedEvent.read(reader, log, new Span(from, END), FROM_EACH_LOG))
                        .toList(),
                from,
                FROM_EACH_LOG);
    }

    /** The stretch ends where the busiest log ran into the limit: past that, a quiet log's events would stand alone. */
    static TimelineStretch of(List<List<LoggedEvent>> logs, Instant from, int limit) {
        Optional<Instant> end = logs.stream()
                .filter(log -> log.size() >= limit)
                .map(log -> log.getLast().at())
                .min(Comparator.naturalOrder());
        Map<Boolean, List<LoggedEvent>> beyond = logs.stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparing(LoggedEvent::at))
                .collect(Collectors.partitioningBy(
                        logged -> end.filter(logged.at()::isAfter).isPresent()));
        return new TimelineStretch(
                beyond.getOrDefault(false, List.of()),
                end.map(last -> last.isAfter(from) ? last : from.plusMillis(1)).orElse(null),
                beyond.getOrDefault(true, List.of()).stream()
                        .filter(TimelineStretch::isToolCall)
                        .map(LoggedEvent::at)
                        .findFirst()
                        .orElse(null));
    }

    static boolean isToolCall(LoggedEvent logged) {
        return logged.event().action() == Action.TOOL_CALL;
    }
}
