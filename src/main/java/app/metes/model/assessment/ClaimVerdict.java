package app.metes.model.assessment;

import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import java.util.List;

/**
 * What the evidence does for one part of the claim.
 *
 * @param interfaces those on which it rests, with each bare kind spelt out
 * @param permitted those of them that are open on purpose, which must be named beside the part
 */
public record ClaimVerdict(
        Key key,
        String says,
        Conclusion conclusion,
        List<InterfaceKey> interfaces,
        List<InterfaceKey> permitted,
        Why why) {}
