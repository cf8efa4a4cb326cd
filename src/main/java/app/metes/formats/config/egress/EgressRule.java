package app.metes.formats.config.egress;

import app.metes.formats.config.sandbox.Origin;
import app.metes.model.net.HostSets;
import app.metes.model.net.Ranges;
import app.metes.model.net.Traffic;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One rule of any firewall, proxy or policy.
 *
 * @param senders the addresses from which it matches
 * @param title who decides, to start a sentence, such as "The policy web"
 * @param written the destinations as its author named them; where there are none, they are worked out
 * @param target where it jumps to
 */
public record EgressRule(
        Traffic match,
        Ranges senders,
        Certainty certainty,
        Effect effect,
        @Nullable RuleChain target,
        Origin origin,
        String title,
        Map<String, Traffic> written) {

    /** Whether traffic in {@link #match} meets the rule's other conditions. The surest comes first. */
    public enum Certainty {
        ALWAYS,
        /** It depends on what the file cannot show, such as who sends or how often. */
        SOMETIMES,
        /** A condition was not understood. */
        UNREAD;

        public Certainty and(Certainty other) {
            return compareTo(other) >= 0 ? this : other;
        }
    }

    public enum Effect {
        ALLOW,
        DENY,
        /** The traffic goes to another address or program, whatever the other rules say. */
        DIVERT,
        RETURN,
        JUMP,
        /** A jump that does not come back. */
        GOTO
    }

    public static EgressRule of(Traffic match, Certainty certainty, Effect effect, Origin origin, String title) {
        return new EgressRule(match, HostSets.ALL, certainty, effect, null, origin, title, Map.of());
    }

    /** A rule for all traffic, as at the end of a chain. */
    public static EgressRule always(Effect effect, Origin origin, String title) {
        return of(Traffic.ALL, Certainty.ALWAYS, effect, origin, title);
    }

    /** Stands for something that was not read, and may let anything through. */
    public static EgressRule unread(Origin origin, String title) {
        return of(Traffic.ALL, Certainty.UNREAD, Effect.DIVERT, origin, title);
    }

    public static EgressRule jump(RuleChain chain, Origin origin) {
        return new EgressRule(Traffic.ALL, HostSets.ALL, Certainty.ALWAYS, Effect.JUMP, chain, origin, "", Map.of());
    }

    public EgressRule naming(Map<String, Traffic> destinations) {
        Traffic all = Traffic.union(List.copyOf(destinations.values()));
        return new EgressRule(all, senders, certainty, effect, target, origin, title, destinations);
    }

    public EgressRule atMost(Certainty other) {
        return new EgressRule(match, senders, certainty.and(other), effect, target, origin, title, written);
    }
}
