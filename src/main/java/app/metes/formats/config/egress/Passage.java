package app.metes.formats.config.egress;

import app.metes.formats.config.sandbox.Origin;
import app.metes.model.net.Traffic;
import java.util.List;

/**
 * One way out, such as a host's forwarding. Traffic must pass every gate on it.
 *
 * @param scope the traffic that it can carry
 * @param traffic what it carries in words, such as "forwarded traffic"
 * @param origin what to show where no gate stands in the way
 */
public record Passage(Traffic scope, List<Gate> gates, String traffic, Origin origin) {
    /**
     * @param otherwise the rule for what the chain does not decide
     * @param governs other traffic passes untouched
     */
    public record Gate(RuleChain chain, EgressRule otherwise, Traffic governs) {}
}
