package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.catalogue.Surface;
import org.jspecify.annotations.Nullable;

/**
 * A kind of interface that the catalogue lacks. Its key is the kind as interfaces write it.
 *
 * @param title the kind in plain words
 * @param surface where it belongs; unstated, {@code host}
 * @param exposedWhen what makes it exposed
 */
public record CustomKind(
        Key key,
        @Nullable String title,
        @Nullable Surface surface,
        @Nullable String exposedWhen) implements Keyed {}
