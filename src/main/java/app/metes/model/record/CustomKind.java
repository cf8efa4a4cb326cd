package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.catalogue.Surface;
import org.jspecify.annotations.Nullable;

/** A kind of interface that the catalogue lacks. */
public record CustomKind(
        Key key,
        @Nullable String title,
        @Nullable Surface surface,
        @Nullable String exposedWhen) implements Keyed {}
