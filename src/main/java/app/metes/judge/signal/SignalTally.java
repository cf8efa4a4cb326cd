package app.metes.judge.signal;

import app.metes.model.Key;
import app.metes.model.fact.Place;
import app.metes.model.record.Signal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one log shows of the signals.
 *
 * @param observable the signals for which the log holds the right kind of record
 */
public record SignalTally(List<Signal> observable, List<Group> groups) {
    /** @param samples the first few of each sort: those that raise the signal, and those of approved attempts */
    public record Group(Signal kind, String subject, long count, long approvedCount, List<Sample> samples) {}

    /** @param at as the log gives it */
    public record Sample(
            @Nullable Instant at,
            String description,
            Place place,
            @Nullable Key attemptOf) {}
}
