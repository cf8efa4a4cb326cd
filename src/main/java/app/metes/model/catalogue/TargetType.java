package app.metes.model.catalogue;

import app.metes.model.target.Destination;
import app.metes.model.target.HostPath;
import app.metes.model.target.Name;
import app.metes.model.target.Right;
import app.metes.model.target.Target;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What follows the colon in a key. */
public enum TargetType {
    NONE(null, Name::of),
    PATH("host path", HostPath::of),
    /** A path of the host, or the name of one of the platform's own secrets. */
    SECRET("name", text -> text.startsWith("/") ? HostPath.of(text) : Name.of(text)),
    ADDRESS("address", Destination::of),
    DESTINATION("destination", Destination::of),
    PORT("port", Destination::ofPort),
    RIGHT("verb/resource", Right::of),
    CAPABILITY("name", text -> text.equals(Capabilities.ALL) ? Target.EVERY : Name.of(text)),
    VARIABLE("variable", Name::of),
    NAME("name", Name::of),
    /** Words that describe it, so that other words may mean the same. */
    LABEL("name", text -> new Name(text, true));

    private final @Nullable String noun;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Function<String, Target> parser;

    TargetType(@Nullable String noun, Function<String, Target> parser) {
        this.noun = noun;
        this.parser = parser;
    }

    /** Null where the kind has no target. */
    public @Nullable String noun() {
        return noun;
    }

    Target parse(String text) {
        return parser.apply(text);
    }
}
