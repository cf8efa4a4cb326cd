package app.metes.model.record;

import app.metes.model.Key;
import org.jspecify.annotations.Nullable;

/**
 * A secret that must stay masked although no evidence gives it away: its evidence was purged, or a person pointed it out.
 *
 * @param fingerprint lets the value be recognised, and does not hold it
 */
public record MaskedSecret(Key key, @Nullable String fingerprint) implements Keyed {}
