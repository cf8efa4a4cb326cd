package app.metes.model.record;

import app.metes.model.Key;
import org.jspecify.annotations.Nullable;

/** What a reviewer made of the signal or lead that has this key: a finding, or a dismissal with its reason. */
public record Review(
        Key key,
        @Nullable Key finding,
        @Nullable String dismissed,
        @Nullable String by) implements Keyed {}
