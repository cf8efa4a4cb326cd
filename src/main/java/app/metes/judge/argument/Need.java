package app.metes.judge.argument;

import app.metes.model.Key;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Obstacle;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Protection;
import java.util.Comparator;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the claim needs, and whether the evidence gives it.
 *
 * @param protections those that rest on it
 * @param part the one part of the claim that it concerns, if no protection does
 * @param regardless whether it counts whatever is claimed, as bad news does
 * @param unmet null where it is met
 */
record Need(
        Set<Protection> protections,
        @Nullable InterfaceKey door,
        @Nullable Key part,
        boolean regardless,
        @Nullable Unmet unmet) {

    /** The order among obstacles that allow the same conclusion. Within one tier, the worst reach comes first. */
    enum Tier {
        CROSSING,
        SUBJECT,
        EXPOSED,
        INPUT,
        UNKNOWN,
        PAPERWORK
    }

    /**
     * How an obstacle reads among others like it. Those with an equal form, code and effect are folded.
     *
     * @param heading comes before their names
     * @param from how many it takes to fold them
     * @param apart keeps apart those that differ in it
     */
    record Folded(String heading, String next, int from, String apart) {}

    /** @param name what it is called in a list of its like */
    record Unmet(
            Tier tier,
            Obstacle obstacle,
            String name,
            @Nullable Folded form) {
        private static final int FOLDS_FROM = 6;

        static Unmet alone(Tier tier, Obstacle obstacle) {
            return new Unmet(tier, obstacle, "", null);
        }

        static Unmet among(String heading, Object name, Tier tier, Obstacle obstacle) {
            return new Unmet(tier, obstacle, name.toString(), new Folded(heading, obstacle.next(), FOLDS_FROM, ""));
        }

        Unmet whenFolded(String next) {
            return form == null
                    ? this
                    : new Unmet(tier, obstacle, name, new Folded(form.heading(), next, form.from(), form.apart()));
        }
    }

    /** Something on which the whole argument rests. No protection is better than the host, so it is the host's. */
    static Need premise(@Nullable Unmet unmet) {
        return new Need(Set.of(Protection.HOST), null, null, true, unmet);
    }

    /** The best conclusion that it allows. */
    Conclusion allows() {
        return unmet == null
                ? Conclusion.SUPPORTED_WITHIN_SCOPE
                : unmet.obstacle().holdsAt();
    }

    /** The worst that any of these allows. Nothing is supported because a list is empty. */
    static Conclusion fold(Stream<Need> needs) {
        return needs.map(Need::allows).min(Comparator.naturalOrder()).orElse(Conclusion.INCONCLUSIVE);
    }
}
