package app.metes.formats.config.egress;

import java.util.ArrayList;
import java.util.List;

/** Rules of which the first that matches decides. Two chains are equal only when they are the same object. */
public final class RuleChain {
    private final List<EgressRule> rules = new ArrayList<>();

    public List<EgressRule> rules() {
        return rules;
    }
}
