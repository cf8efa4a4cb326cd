package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One part of the claim. It gets its own verdict, and the conclusion is no better than the worst.
 *
 * @param says the part, in the customer's own words
 * @param interfaces those on which it rests; a kind with no target stands for all its targets
 */
public record Claim(Key key, @Nullable String says, List<InterfaceKey> interfaces) implements Keyed {}
