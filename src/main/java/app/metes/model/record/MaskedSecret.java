package app.metes.model.record;

import app.metes.model.Key;
import org.jspecify.annotations.Nullable;

/**
 * A secret that stays masked although no evidence gives it away: its evidence was purged, or a person pointed it out.
 * Metes writes it, and an exported plan leaves it out.
 *
 * @param fingerprint lets the value be recognised, and does not hold it; all output masks it
 */
public record MaskedSecret(Key key, @Nullable String fingerprint) implements Keyed {}
