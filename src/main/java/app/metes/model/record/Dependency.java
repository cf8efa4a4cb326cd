package app.metes.model.record;

import app.metes.model.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Evidence that someone else must supply.
 *
 * @param material whether it bears on the conclusion
 * @param missing the evidence
 * @param prevents what cannot be concluded without it
 * @param owner who supplies it
 * @param revisitWhen when to look again
 * @param resolved that it has been supplied
 */
public record Dependency(
        Key key,
        boolean material,
        @Nullable String missing,
        @Nullable String prevents,
        @Nullable String owner,
        @Nullable String revisitWhen,
        @Nullable Judgement resolved,
        List<Citation> cites)
        implements Keyed {}
