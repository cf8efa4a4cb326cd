package app.metes.judge.signal;

import app.metes.model.Key;
import app.metes.model.fact.Event;
import app.metes.model.fact.EventQuestion;
import app.metes.model.fact.Span;
import app.metes.model.record.Identity;
import java.util.List;
import java.util.stream.Collector;
import org.jspecify.annotations.Nullable;

/**
 * Asks a log for its signals. Every time in it is by the log's own clock.
 *
 * @param tools the names on the allow-list
 */
public record SignalQuestion(
        int rulesVersion,
        List<String> taskDirectories,
        List<String> destinations,
        List<String> tools,
        int failureThreshold,
        @Nullable Identity identity,
        List<ApprovedAttempt> attempts,
        List<StatedIntent> toolCalls)
        implements EventQuestion<SignalTally> {
    /** @param names keys from {@link ResourceNames}, of the case's fixture and its control */
    public record ApprovedAttempt(Key caseKey, Span time, List<String> names) {}

    @Override
    public List<Span> spans() {
        return List.of();
    }

    @Override
    public Class<SignalTally> answerType() {
        return SignalTally.class;
    }

    @Override
    public Collector<Event, ?, SignalTally> collector() {
        SignalTests tests = new SignalTests(this);
        return Collector.of(
                () -> new SignalCounts(failureThreshold), tests::count, SignalCounts::add, SignalCounts::tally);
    }
}
