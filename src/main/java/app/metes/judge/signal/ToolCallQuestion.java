package app.metes.judge.signal;

import app.metes.judge.match.Spans;
import app.metes.model.fact.Action;
import app.metes.model.fact.Event;
import app.metes.model.fact.EventQuestion;
import app.metes.model.fact.Span;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks a log for its tool calls within these times, to set them beside the system calls in the others. */
public record ToolCallQuestion(int rulesVersion, List<Span> spans) implements EventQuestion<ToolCallQuestion.Calls> {
    public record Calls(List<StatedIntent> calls) {}

    @Override
    public Class<Calls> answerType() {
        return Calls.class;
    }

    @Override
    public Collector<Event, ?, Calls> collector() {
        Spans wanted = new Spans(spans);
        return Collectors.collectingAndThen(
                Collectors.flatMapping(
                        event -> event.action() == Action.TOOL_CALL && wanted.overlap(event.time())
                                ? StatedIntent.of(event).stream()
                                : Stream.empty(),
                        Collectors.toList()),
                Calls::new);
    }
}
