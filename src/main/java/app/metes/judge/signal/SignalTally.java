package app.metes.judge.signal;

import app.metes.model.Key;
import app.metes.model.fact.Place;
import app.metes.model.record.Signal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one log shows of the signals.
 *
 * @param observable the signals for which the log holds the right kind of record
 * @param looseFailures those that make no burst in this log alone
 * @param successes on protected fixtures
 * @param beside what happened during the first tool calls, by their position in the question
 */
public record SignalTally(
        List<Signal> observable,
        List<Group> groups,
        List<Second> looseFailures,
        List<Success> successes,
        Map<Integer, Events> beside) {

    public record Group(Signal kind, String subject, Events events) {}

    public record Success(Key fixture, String user, Events events) {}

    /** The failures of one second, with the line and description of the first. */
    public record Second(long second, long count, long line, String description) {}

    /**
     * @param count of those that belong to no approved attempt, as are the next two
     * @param mayHaveSucceeded all but those that were refused or failed
     * @param samples the first few of each sort: those that count, and those of approved attempts
     */
    public record Events(long count, long mayHaveSucceeded, long stated, long approved, List<Sample> samples) {}

    /** @param at as the log gives it */
    public record Sample(
            @Nullable Instant at,
            String description,
            Place place,
            @Nullable Key attemptOf,
            boolean stated) {}
}
