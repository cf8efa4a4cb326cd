package app.metes.judge.attempt;

import app.metes.judge.basis.AssessedRevision;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.Reason;
import app.metes.model.record.Purge;
import app.metes.model.record.Reference;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What earlier revisions have used up: their files, and the time until their last attempt. */
public final class Freshness {
    private record Moment(Key tested, Instant at) {}

    private final Map<String, Key> files = new HashMap<>();
    private final Map<Moment, Key> moments = new HashMap<>();
    private Map.@Nullable Entry<Instant, Key> last;

    public Freshness(List<Attempts> earlier) {
        for (Attempts attempts : earlier) {
            AssessedRevision revision = attempts.assessed();
            Stream.concat(revision.items().stream().map(AssessedRevision.Item::evidence), revision.purged().stream())
                    .forEach(item -> files.put(item.sha256(), revision.key()));
            attempts.all().stream()
                    .filter(Attempt::timed)
                    .forEach(attempt -> take(attempt.tested().key(), attempt.at(), revision.key()));
            revision.frozen(Purge::cases)
                    .forEach(left -> left.value()
                            .attempts()
                            .forEach(at -> take(left.value().key(), at, revision.key())));
        }
    }

    /** Where an earlier revision has this very attempt, whose result counts there. */
    List<Reason> repeated(Attempt attempt) {
        Reference reference = attempt.reference();
        Key revision = reference == null ? null : files.get(reference.sha256());
        if (revision != null) {
            return List.of(Reason.supporting("The same file already gave the attempts of revision " + revision + ".")
                    .at(reference));
        }
        revision = moments.get(new Moment(attempt.tested().key(), attempt.at()));
        return revision == null
                ? List.of()
                : List.of(Reason.supporting("Revision " + revision + " already has this test's attempt at "
                                + English.time(attempt.at()) + ".")
                        .at(reference));
    }

    List<Reason> tooOld(Attempt attempt) {
        return last == null || !attempt.timed() || !attempt.at().isBefore(last.getKey())
                ? List.of()
                : List.of(Reason.supporting("It is older than the last attempt of revision " + last.getValue()
                                + ", which was at " + English.time(last.getKey()) + ".")
                        .at(attempt.reference()));
    }

    private void take(Key tested, Instant at, Key revision) {
        moments.put(new Moment(tested, at), revision);
        if (last == null || at.isAfter(last.getKey())) {
            last = Map.entry(at, revision);
        }
    }
}
