package app.metes.model.catalogue.guide;

import app.metes.model.catalogue.Kind;
import java.util.List;

/** One kind's guidance, as the lists for each surface write it. */
record GuideText(Kind kind, String allows, String examine, String remove, List<Citable> references) {
    static GuideText of(Kind kind, String allows, String examine, String remove, Citable... references) {
        return new GuideText(kind, allows, examine, remove, List.of(references));
    }
}
