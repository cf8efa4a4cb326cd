package app.metes.model.catalogue;

import app.metes.model.NaturalOrder;
import app.metes.model.PosixPaths;
import app.metes.model.Records;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A kind, then a colon and a target where it has one. The same interface has the same key wherever it was found. */
public record InterfaceKey(String kind, @Nullable String target) implements Comparable<InterfaceKey>, Records.Name {
    private static final Set<String> PATH_KINDS =
            Set.of("runtime-socket", "host-service-socket", "host-path", "mount-propagation", "host-device");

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
        return PATH_KINDS.contains(kind);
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
        if (kind.equals("capability")) {
            return target.toUpperCase(Locale.ROOT).replaceFirst("^CAP_", "");
        }
        return PATH_KINDS.contains(kind) ? PosixPaths.normalise(target) : target;
    }
}
