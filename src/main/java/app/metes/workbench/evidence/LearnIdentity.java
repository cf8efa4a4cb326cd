package app.metes.workbench.evidence;

import app.metes.model.Key;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.record.Edit;
import app.metes.model.record.Identity;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.Assess;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gives a revision the user by which the host knows each workload, from the kit that first described it. */
record LearnIdentity(Engagement engagement) {
    /** A user that someone stated for this revision stays. One that a retest carried over yields to the evidence. */
    void run(Key key) {
        Snapshot records = engagement.snapshot();
        Revision revision = records.find(Revision.class, key).orElseThrow();
        Revision before = records.find(Revision.class, revision.follows()).orElse(Records.blank(Revision.class, key));
        Assessment assessment = new Assess(engagement).run(key, Progress.NONE).assessment();
        List<String> workloads = assessment.assessedWorkloads();
        Revision learnt = revision;
        if (workloads.size() == 1 && revision.identities().isEmpty()) {
            learnt = Records.with(
                    revision,
                    Revision::identity,
                    learnt(revision.identity(), before.identity(), assessment, workloads.getFirst()));
        } else if (revision.identity() == null || revision.identity().equals(before.identity())) {
            Map<String, Identity> own = new TreeMap<>(revision.identities());
            workloads.forEach(name -> own.compute(
                    name,
                    (_, stated) -> learnt(
                            stated == null ? revision.identity() : stated,
                            before.identities().getOrDefault(name, before.identity()),
                            assessment,
                            name)));
            learnt = Records.with(revision, Revision::identities, own);
        }
        if (!learnt.equals(revision)) {
            engagement
                    .file()
                    .commit("Take the workload's user from the evidence", List.of(new Edit.Update(revision, learnt)));
        }
    }

    private @Nullable Identity learnt(
            @Nullable Identity stated, @Nullable Identity earlier, Assessment assessment, String workload) {
        Identity identity = Objects.requireNonNullElse(stated, Records.blank(Identity.class));
        boolean carried =
                earlier != null && !identity.uid().isEmpty() && identity.uid().equals(earlier.uid());
        return users(assessment, workload)
                .or(() -> Optional.of(List.<String>of()).filter(_ -> carried && runsAsAnother(assessment, workload)))
                .filter(users -> (carried || identity.uid().isEmpty()) && !users.equals(identity.uid()))
                .map(users -> Records.with(identity, Identity::uid, users))
                .orElse(stated);
    }

    /** The old number would pass the new user's records off as someone else's. */
    private boolean runsAsAnother(Assessment now, String workload) {
        Key before = engagement
                .snapshot()
                .find(Revision.class, now.revision())
                .map(Revision::follows)
                .orElseThrow();
        Assessment then = new Assess(engagement).run(before, Progress.NONE).assessment();
        return !values(then, Trait.Name.USER, workload).equals(values(now, Trait.Name.USER, workload));
    }

    /** Root can become any user, so no number may rule a record out. Empty where the evidence does not say. */
    private static Optional<List<String>> users(Assessment assessment, String workload) {
        State root = state(assessment, Kind.ROOT_USER, workload);
        if (root != State.CLOSED) {
            return Optional.of(List.<String>of()).filter(_ -> root == State.EXPOSED);
        }
        List<String> onHost = numbers(assessment, Trait.Name.HOST_USER, workload);
        return Optional.of(
                        onHost.isEmpty() && state(assessment, Kind.HOST_USERS, workload) == State.EXPOSED
                                ? numbers(assessment, Trait.Name.USER, workload)
                                : onHost)
                .filter(users -> !users.isEmpty());
    }

    private static State state(Assessment assessment, Kind kind, String workload) {
        return assessment
                .interfaceVerdict(kind.key())
                .map(verdict -> verdict.in(List.of(workload)).getFirst().state())
                .orElse(State.UNKNOWN);
    }

    /** None, unless each is a number. */
    private static List<String> numbers(Assessment assessment, Trait.Name name, String workload) {
        List<String> values = values(assessment, name, workload);
        return values.stream().allMatch(value -> value.matches("\\d{1,10}")) ? values : List.of();
    }

    private static List<String> values(Assessment assessment, Trait.Name name, String workload) {
        return assessment.traits().stream()
                .filter(trait -> trait.name() == name && workload.equals(trait.workload()))
                .map(Trait::value)
                .distinct()
                .toList();
    }
}
