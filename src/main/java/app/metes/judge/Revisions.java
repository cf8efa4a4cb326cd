package app.metes.judge;

import app.metes.judge.attempt.Attempts;
import app.metes.judge.attempt.CaseRules;
import app.metes.judge.attempt.Reliances;
import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.surface.InterfaceStates;
import app.metes.model.Key;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.record.Case;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Purge;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The revisions of an engagement, each worked out only if and when a rule asks for it. */
final class Revisions {
    private final Snapshot records;
    private final EvidenceLookup lookup;
    private final Map<Key, AssessedRevision> withEvidence = new HashMap<>();
    private final Map<Key, Attempts> attempts = new HashMap<>();
    private final Map<Key, List<CaseVerdict>> cases = new HashMap<>();
    private final Map<Key, InterfaceStates> states = new HashMap<>();

    Revisions(Snapshot records, EvidenceLookup lookup) {
        this.records = records;
        this.lookup = lookup;
    }

    AssessedRevision assessed(Revision revision) {
        return withEvidence.computeIfAbsent(revision.key(), key -> AssessedRevision.of(records, revision, lookup));
    }

    Attempts attempts(Revision revision) {
        return attempts.computeIfAbsent(revision.key(), key -> new Attempts(assessed(revision)));
    }

    InterfaceStates states(Revision revision) {
        return states.computeIfAbsent(
                revision.key(), key -> new InterfaceStates(assessed(revision), testimony -> true));
    }

    List<CaseVerdict> cases(Revision revision) {
        return cases.computeIfAbsent(revision.key(), key -> {
            CaseRules rules = new CaseRules(
                    assessed(revision),
                    attempts(revision),
                    tested -> records.revisions().stream()
                            .filter(other -> !other.key().equals(key) && wasTried(tested, other))
                            .map(Revision::key)
                            .toList());
            return records.cases().stream().map(rules::judge).toList();
        });
    }

    /** The revisions up to and with this one, oldest first. */
    List<Revision> upTo(Revision revision) {
        return Stream.concat(
                        records.revisions().stream()
                                .takeWhile(other -> !other.key().equals(revision.key())),
                        Stream.of(revision))
                .toList();
    }

    private boolean wasTried(Case tested, Revision revision) {
        AssessedRevision assessed = assessed(revision);
        return !attempts(revision).of(tested.key()).isEmpty()
                || new Reliances(assessed, tested).settles().isPresent()
                || assessed.frozen(Purge::cases).stream()
                        .anyMatch(frozen -> frozen.value().key().equals(tested.key()));
    }
}
