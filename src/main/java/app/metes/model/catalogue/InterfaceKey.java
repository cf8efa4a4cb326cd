package app.metes.model.catalogue;

import app.metes.model.NaturalOrder;
import app.metes.model.PosixPaths;
import app.metes.model.Records;
import app.metes.model.target.Target;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A kind, then a colon and a target where it has one. The same interface has the same key wherever it was found. */
public record InterfaceKey(String kind, @Nullable String target) implements Comparable<InterfaceKey>, Records.Name {

    private static final Map<String, Kind> KINDS =
            Arrays.stream(Kind.values()).collect(Collectors.toUnmodifiableMap(Kind::id, kind -> kind));

    public InterfaceKey {
        kind = kind.strip().toLowerCase(Locale.ROOT);
        target = target == null || target.isBlank() ? null : normalise(kind, target.strip());
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static InterfaceKey parse(String text) {
        int colon = text.indexOf(':');
        return colon < 0
                ? new InterfaceKey(text, null)
                : new InterfaceKey(text.substring(0, colon), text.substring(colon + 1));
    }

    public boolean is(Kind builtIn) {
        return builtIn.id().equals(kind);
    }

    public Optional<Kind> builtIn() {
        return Optional.ofNullable(KINDS.get(kind));
    }

    public boolean targetsPath() {
        return typeOf(kind) == TargetType.PATH;
    }

    /** A kind without a target stands for all of them. */
    public Target parsed() {
        return target == null ? Target.EVERY : typeOf(kind).parse(target);
    }

    /** Whether both are one interface, however each is spelt. */
    public boolean isSame(InterfaceKey other) {
        return kind.equals(other.kind) && (equals(other) || parsed().isSame(other.parsed()));
    }

    /** Empty for a kind that an engagement added. */
    public Optional<Aim> aim() {
        return builtIn().map(Kind::aim);
    }

    public InterfaceKey bare() {
        return new InterfaceKey(kind, null);
    }

    @Override
    public int compareTo(InterfaceKey other) {
        return NaturalOrder.compare(toString(), other.toString());
    }

    @JsonValue
    @Override
    public String toString() {
        return target == null ? kind : kind + ":" + target;
    }

    private static String normalise(String kind, String target) {
        TargetType type = typeOf(kind);
        if (type == TargetType.CAPABILITY) {
            return Capabilities.normalise(target);
        }
        return type == TargetType.PATH ? PosixPaths.normalise(target) : target;
    }

    private static TargetType typeOf(String kind) {
        Kind builtIn = KINDS.get(kind);
        return builtIn == null ? TargetType.NAME : builtIn.targetType();
    }

    /** Only the permit of a mount tells reading from writing. */
    public boolean isMount() {
        return aim().filter(Aim.MOUNT::equals).isPresent();
    }
}
