package app.metes.model.catalogue.guide;

import app.metes.model.catalogue.InterfaceKey;
import java.util.Optional;

/** Moved to the package guide. */
public final class KindGuide {
    private KindGuide() {}

    public static Optional<app.metes.guide.KindGuide> of(InterfaceKey key) {
        return app.metes.guide.KindGuide.of(key);
    }
}
