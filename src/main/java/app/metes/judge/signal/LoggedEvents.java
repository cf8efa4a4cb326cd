package app.metes.judge.signal;

import app.metes.judge.basis.AssessedRevision;
import app.metes.model.assessment.SignalVerdict;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Like events, gathered from any number of logs.
 *
 * @param mayHaveSucceeded of {@code count}, all but those that were refused or failed
 * @param first the first few
 */
public record LoggedEvents(
        long count, long mayHaveSucceeded, long stated, long approved, List<SignalVerdict.SignalEvent> first) {
    private static final int MOST_EVENTS = 20;

    static LoggedEvents of(AssessedRevision.Item log, SignalTally.Events events) {
        return new LoggedEvents(
                events.count(),
                events.mayHaveSucceeded(),
                events.stated(),
                events.approved(),
                events.samples().stream()
                        .map(sample -> new SignalVerdict.SignalEvent(
                                sample.at() == null
                                        ? null
                                        : sample.at().plus(log.evidence().offset()),
                                sample.description(),
                                log.at(sample.place()),
                                sample.attemptOf(),
                                sample.stated()))
                        .toList());
    }

    LoggedEvents plus(LoggedEvents other) {
        return new LoggedEvents(
                count + other.count,
                mayHaveSucceeded + other.mayHaveSucceeded,
                stated + other.stated,
                approved + other.approved,
                Stream.concat(first.stream(), other.first.stream())
                        .sorted(Comparator.comparing(event -> event.attemptOf() != null))
                        .limit(MOST_EVENTS)
                        .toList());
    }
}
