package app.metes.judge.signal;

import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Place;
import app.metes.model.record.Signal;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one log shows of the signals.
 *
 * @param observable the signals for which the log holds the right kind of record
 * @param looseFailures those that make no burst in this log alone
 * @param successes on protected fixtures and at watched doors
 * @param beside what happened during the first tool calls, by their position in the question
 */
public record SignalTally(
        List<Signal> observable,
        List<Group> groups,
        List<Second> looseFailures,
        List<Success> successes,
        Map<Integer, Events> beside) {

    public record Group(Signal kind, String subject, Events events) {}

    /**
     * One user's successes on a protected fixture, or else at a door.
     *
     * @param group the position in the question of the workloads whose door it is
     * @param mayBeWorkload whether the identity leaves that possible
     */
    public record Access(
            @Nullable Key fixture, @Nullable InterfaceKey door, int group, String user, boolean mayBeWorkload) {
        static final Comparator<Access> ORDER = Comparator.comparing(
                        Access::fixture, Comparator.nullsLast(Comparator.<Key>naturalOrder()))
                .thenComparing(Access::door, Comparator.nullsLast(Comparator.<InterfaceKey>naturalOrder()))
                .thenComparing(Access::user)
                .thenComparing(Access::group)
                .thenComparing(Access::mayBeWorkload);
    }

    public record Success(Access access, Events events) {}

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
