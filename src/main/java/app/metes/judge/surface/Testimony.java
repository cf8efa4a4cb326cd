package app.metes.judge.surface;

import app.metes.judge.basis.AssessedRevision;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Place;
import app.metes.model.fact.State;
import app.metes.model.record.Judgement;
import app.metes.model.record.Purge;
import app.metes.model.record.Reference;
import org.jspecify.annotations.Nullable;

/**
 * One observation, weighed by where it comes from.
 *
 * @param state what it can show: an observation that may not close an interface leaves it unknown
 * @param witness the workload that it speaks for, or null for whatever is assessed
 */
public record Testimony(
        Observation observation, State state, @Nullable String witness, Reference reference, String text) {
    static Testimony weigh(AssessedRevision assessed, AssessedRevision.Item item, Observation observation) {
        String text =
                (observation.workload() != null && item.reading().workloads().size() > 1
                                ? observation.workload() + ": "
                                : "")
                        + observation.detail();
        String discount = observation.state() == State.CLOSED ? whyItCannotClose(assessed, item, observation) : null;
        return new Testimony(
                observation,
                discount == null ? observation.state() : State.UNKNOWN,
                speaksForAWorkload(item, observation) ? observation.workload() : null,
                item.at(observation.place()),
                discount == null ? text : text + " " + discount);
    }

    static Testimony frozen(AssessedRevision.Frozen<Purge.FrozenInterface> frozen) {
        Purge.FrozenInterface value = frozen.value();
        Observation observation = new Observation(
                value.key(),
                value.state(),
                Observation.Basis.SETTING,
                null,
                Place.WHOLE_FILE,
                "",
                value.readOnly(),
                null);
        return new Testimony(
                observation,
                value.state(),
                frozen.evidence().label(),
                Reference.to(frozen.evidence(), Place.WHOLE_FILE),
                frozen.reason().text());
    }

    InterfaceKey key() {
        return observation.key();
    }

    public boolean inEffect() {
        return observation.basis() == Observation.Basis.IN_EFFECT;
    }

    private static boolean speaksForAWorkload(AssessedRevision.Item item, Observation observation) {
        return item.evidence().fromHost() && observation.basis() != Observation.Basis.IN_EFFECT;
    }

    private static @Nullable String whyItCannotClose(
            AssessedRevision assessed, AssessedRevision.Item item, Observation observation) {
        if (!speaksForAWorkload(item, observation)) {
            return "Evidence from inside the workload closes nothing.";
        }
        Judgement enforced = assessed.revision().networkPolicyEnforced();
        if (observation.basis() == Observation.Basis.NETWORK_POLICY
                && (enforced == null || !assessed.citesEvidence(enforced.cites()))) {
            return "A NetworkPolicy closes nothing until the revision cites evidence that the cluster enforces it.";
        }
        return null;
    }
}
