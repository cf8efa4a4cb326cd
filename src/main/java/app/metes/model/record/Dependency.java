package app.metes.model.record;

import app.metes.model.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evidence that someone else must supply. */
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
