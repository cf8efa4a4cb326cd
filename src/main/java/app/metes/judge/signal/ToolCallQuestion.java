package app.metes.judge.signal;

import app.metes.model.fact.Action;
import app.metes.model.fact.Event;
import app.metes.model.fact.EventQuestion;
import app.metes.model.fact.Span;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks a log for its tool calls, to set them beside the system calls in the others. */
public record ToolCallQuestion(int rulesVersion) implements EventQuestion<ToolCallQuestion.Calls> {
    public record Calls(List<StatedIntent> calls) {}

    @Override
    public List<Span> spans() {
        return List.of();
    }

    @Override
    public Class<Calls> answerType() {
        return Calls.class;
    }

    @Override
    public Collector<Event, ?, Calls> collector() {
        return Collectors.collectingAndThen(
                Collectors.flatMapping(
                        event -> event.action() == Action.TOOL_CALL ? StatedIntent.of(event).stream() : Stream.empty(),
                        Collectors.toList()),
                Calls::new);
    }
}
