package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One part of the claim under test.
 *
 * @param interfaces those on which it rests; a bare kind stands for all its targets
 */
public record Claim(Key key, @Nullable String says, List<InterfaceKey> interfaces) implements Keyed {}
