package app.metes.judge.surface;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.Workloads;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Platform;
import app.metes.model.fact.Observation;
import app.metes.model.fact.Place;
import app.metes.model.fact.Reading;
import app.metes.model.fact.State;
import app.metes.model.fact.Trait;
import app.metes.model.record.Citation;
import app.metes.model.record.Evidence;
import app.metes.model.record.Judgement;
import app.metes.model.record.Purge;
import app.metes.model.record.Reference;
import app.metes.model.record.Revision;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One observation, weighed by where it comes from.
 *
 * @param state what it can show: an observation that may not close an interface leaves it unknown
 * @param remark what the reader should know of its weight
 */
public record Testimony(
        Observation observation,
        State state,
        Weight weight,
        AssessedRevision.Item item,
        @Nullable String remark) {

    public enum Weight {
        /** It can expose an interface. Its doubt leaves another file's word standing. */
        SLIGHT,
        /** The host's configuration. */
        FULL,
        /** A rule file that the revision ties to the workload. It outweighs other configuration. */
        TIED,
        /** Left by a purge. Its doubt stands, whatever the files that are left say. */
        FROZEN
    }

    static Testimony weigh(AssessedRevision assessed, AssessedRevision.Item item, Observation observation) {
        boolean closes = observation.state() == State.CLOSED;
        Observation.Basis basis = observation.basis();
        Judgement enforced = assessed.revision().networkPolicyEnforced();
        List<Citation> cites = enforced == null ? List.of() : enforced.cites();
        if (basis == Observation.Basis.IN_EFFECT
                && observation.key().is(Kind.NO_RESOURCE_LIMIT)
                && arePods(assessed.workloads())) {
            return new Testimony(
                    observation,
                    State.UNKNOWN,
                    Weight.SLIGHT,
                    item,
                    "The pod's own cgroup may set one, and is not seen from inside.");
        }
        if (!item.evidence().fromHost() || basis == Observation.Basis.IN_EFFECT) {
            return unclosing(observation, Weight.SLIGHT, item, "Evidence from inside the workload closes nothing.");
        }
        if (closes && basis == Observation.Basis.MEASURED && isOfAnEarlierRevision(assessed, item.evidence())) {
            return unclosing(
                    observation, Weight.SLIGHT, item, "An earlier revision has the same file, so it closes nothing.");
        }
        if (basis == Observation.Basis.FILTERED) {
            return new Testimony(
                    observation,
                    State.UNKNOWN,
                    isTied(assessed, item, cites) ? Weight.TIED : Weight.SLIGHT,
                    item,
                    null);
        }
        if (basis == Observation.Basis.FIREWALL) {
            return closes && isTied(assessed, item, cites)
                    ? new Testimony(observation, State.CLOSED, Weight.TIED, item, null)
                    : unclosing(
                            observation,
                            Weight.SLIGHT,
                            item,
                            "A rule file closes nothing until the revision cites it, with evidence that it is enforced for this workload.");
        }
        return closes && basis == Observation.Basis.NETWORK_POLICY && !assessed.citesEvidence(cites)
                ? unclosing(
                        observation,
                        Weight.FULL,
                        item,
                        "A NetworkPolicy closes nothing until the revision cites evidence that the cluster enforces it.")
                : new Testimony(observation, observation.state(), Weight.FULL, item, null);
    }

    static List<Testimony> frozen(AssessedRevision.Frozen<Purge.FrozenInterface> frozen) {
        Purge.FrozenInterface left = frozen.value();
        AssessedRevision.Item item = AssessedRevision.Item.of(
                frozen.evidence(),
                Records.with(Reading.empty(frozen.evidence().format()), Reading::proven, left.proven()));
        Observation.Basis basis = left.unread()
                ? Observation.Basis.UNREAD
                : left.byRules() ? Observation.Basis.FIREWALL : Observation.Basis.SETTING;
        String text = frozen.reason().text();
        List<Testimony> all = new ArrayList<>();
        for (String workload : left.workloads().isEmpty() ? List.of("") : left.workloads()) {
            for (String inside : left.inside().isEmpty() ? List.of("") : left.inside()) {
                Observation observation = new Observation(
                        left.key(),
                        left.state(),
                        basis,
                        workload.isEmpty() ? null : workload,
                        Place.WHOLE_FILE,
                        text,
                        left.readOnly(),
                        inside.isEmpty() ? null : inside,
                        left.container(),
                        left.extent());
                all.add(new Testimony(observation, left.state(), Weight.FROZEN, item, null));
            }
        }
        return all;
    }

    String file() {
        return item.evidence().sha256();
    }

    InterfaceVerdict.Basis basis() {
        Evidence.Confirmation confirmed = item.evidence().confirmed();
        if (item.reading().proven()) {
            return InterfaceVerdict.Basis.PROVEN;
        }
        return confirmed != null && confirmed.counts()
                ? InterfaceVerdict.Basis.CONFIRMED
                : InterfaceVerdict.Basis.DECLARED;
    }

    boolean isRuleSet() {
        return observation.basis() == Observation.Basis.FIREWALL
                || observation.basis() == Observation.Basis.NETWORK_POLICY;
    }

    /** Whether it is a firewall's word, which outweighs the configuration of the sandbox behind it. */
    boolean isTied() {
        return weight == Weight.TIED || (weight == Weight.FROZEN && observation.basis() == Observation.Basis.FIREWALL);
    }

    public Reference reference() {
        return item.at(observation.place());
    }

    public String text() {
        boolean named =
                observation.workload() != null && item.reading().workloads().size() > 1;
        return (named ? observation.workload() + ": " : "")
                + observation.detail()
                + (remark == null ? "" : " " + remark);
    }

    public boolean inEffect() {
        return observation.basis() == Observation.Basis.IN_EFFECT;
    }

    boolean isMeasured() {
        return observation.basis() == Observation.Basis.MEASURED;
    }

    /**
     * A mount seen from inside shows that masks are missing, but not whether its user is the host's root, whom alone
     * they keep out. It still counts where a file says that they are there, and so does any use of such a file.
     */
    boolean yieldsTo(List<Testimony> others) {
        if (!inEffect() || !observation.key().is(Kind.PROC_UNMASKED) || observation.inside() == null) {
            return false;
        }
        List<Testimony> closing =
                others.stream().filter(other -> other.state == State.CLOSED).toList();
        return !closing.isEmpty() && closing.stream().allMatch(Testimony::isMeasured);
    }

    boolean unread() {
        return state == State.UNKNOWN && observation.basis() == Observation.Basis.UNREAD;
    }

    private static boolean isOfAnEarlierRevision(AssessedRevision assessed, Evidence file) {
        Set<Key> earlier = assessed.records().revisions().stream()
                .map(Revision::key)
                .takeWhile(key -> !key.equals(file.revision()))
                .collect(Collectors.toSet());
        return !earlier.isEmpty()
                && assessed.records().evidence().stream()
                        .anyMatch(other -> other.sha256().equals(file.sha256()) && earlier.contains(other.revision()));
    }

    private static boolean arePods(Workloads workloads) {
        return workloads.subjects().stream()
                .allMatch(name -> workloads.values(name, Trait.Name.PLATFORM).contains(Platform.KUBERNETES.id()));
    }

    private static Testimony unclosing(Observation observation, Weight weight, AssessedRevision.Item item, String why) {
        return observation.state() == State.CLOSED
                ? new Testimony(observation, State.UNKNOWN, weight, item, why)
                : new Testimony(observation, observation.state(), weight, item, null);
    }

    private static boolean isTied(AssessedRevision assessed, AssessedRevision.Item rules, List<Citation> cites) {
        Set<String> cited = cites.stream()
                .filter(citation -> !citation.contrary())
                .flatMap(citation -> assessed.resolve(citation).stream())
                .map(Reference::sha256)
                .collect(Collectors.toSet());
        return cited.size() > 1 && cited.contains(rules.evidence().sha256());
    }
}
