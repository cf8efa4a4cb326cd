package app.metes.model.record;

import app.metes.model.Key;
import org.jspecify.annotations.Nullable;

/**
 * A reviewer's reply, exactly as it was signed. Only a merge of the reply's file writes it, and nothing changes it.
 *
 * @param signed the text of its JSON
 * @param signature detached, in Base64
 */
public record Reply(
        Key key, @Nullable String signed, @Nullable String signature) implements Keyed {}
