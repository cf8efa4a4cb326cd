package app.metes.model.record;

import app.metes.model.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way to reach the frame's intended outcome. Options are compared, never scored.
 *
 * @param revision the proposed revision whose configuration shows it
 */
public record Option(
        Key key,
        @Nullable String title,
        @Nullable Key revision,
        @Nullable String gains,
        @Nullable String costs,
        @Nullable String removesControl,
        @Nullable String changesBoundary,
        List<Citation> cites)
        implements Keyed {}
