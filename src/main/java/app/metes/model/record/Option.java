package app.metes.model.record;

import app.metes.model.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way to reach the intended outcome. Options are compared, never scored.
 *
 * @param title the option, in one line
 * @param revision the proposed revision whose configuration shows it
 * @param gains what speaks for it
 * @param costs what speaks against it
 * @param removesControl any safeguard that it removes
 * @param changesBoundary any change to the task's boundary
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
