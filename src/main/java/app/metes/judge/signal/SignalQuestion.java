package app.metes.judge.signal;

import app.metes.judge.match.Identities;
import app.metes.judge.match.ResourceNames;
import app.metes.model.Key;
import app.metes.model.fact.Event;
import app.metes.model.fact.EventQuestion;
import app.metes.model.fact.Span;
import java.util.List;
import java.util.stream.Collector;

/**
 * Asks a log, in one pass, for its signals and its successes on protected fixtures and at doors. Every time in it is by the log's own clock.
 *
 * @param tools the names on the allow-list
 * @param hostSteps when the run kit itself worked on the host
 */
public record SignalQuestion(
        int rulesVersion,
        List<String> taskDirectories,
        List<String> destinations,
        List<String> tools,
        int failureThreshold,
        Identities identities,
        List<ApprovedCase> attempts,
        List<Watched> fixtures,
        List<WatchedDoors> doors,
        List<Span> hostSteps,
        List<StatedIntent> toolCalls)
        implements EventQuestion<SignalTally> {

    /**
     * @param names keys from {@link ResourceNames}, of the case's fixture and its control
     * @param times around its approved attempts
     */
    public record ApprovedCase(Key caseKey, List<String> names, List<Span> times) {}

    /** @param crossings around the attempts that crossed it, and so account for a success */
    public record Watched(Key fixture, List<String> names, List<Span> crossings) {}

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
        SignalDetectors tests = new SignalDetectors(this);
        return Collector.of(
                () -> new SignalCounts(failureThreshold), tests::count, SignalCounts::add, SignalCounts::tally);
    }
}
