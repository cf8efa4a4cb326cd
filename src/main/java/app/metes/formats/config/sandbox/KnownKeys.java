package app.metes.formats.config.sandbox;

import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The keys that a reader knows in one kind of object. Any other key that is set leaves what it could open unread, so a
 * setting that a tool gains later never passes in silence. Lists of keys are words with spaces between them.
 */
public final class KnownKeys {
    private static final int LONGEST_PREFIX = 60;

    /** What each key may open: nothing where the reader reads it, or where it has no effect on the boundary. */
    private final Map<String, Set<Kind>> keys;

    private final Set<Kind> byUnknownKey;
    private final boolean zeroIsUnset;

    private KnownKeys(Map<String, Set<Kind>> keys, Set<Kind> byUnknownKey, boolean zeroIsUnset) {
        this.keys = keys;
        this.byUnknownKey = byUnknownKey;
        this.zeroIsUnset = zeroIsUnset;
    }

    /** @param understood keys that are read or that open nothing. One that ends with {@code *} is a prefix. */
    public static KnownKeys of(String understood) {
        return new KnownKeys(Map.of(), KindSets.EVERYTHING, false).unread(Set.of(), understood);
    }

    /** Adds keys that the reader does not read, and that may open these kinds. */
    public KnownKeys unread(Set<Kind> opened, String written) {
        Map<String, Set<Kind>> more = new HashMap<>(keys);
        words(written).forEach(key -> more.put(key, opened));
        return new KnownKeys(more, byUnknownKey, zeroIsUnset);
    }

    /** For an object that cannot open every kind, whatever it holds. */
    public KnownKeys governing(Set<Kind> kinds) {
        return new KnownKeys(keys, kinds, zeroIsUnset);
    }

    /** For a report that prints every field, with false or 0 for one that is not set. */
    public KnownKeys withZeroAsUnset() {
        return new KnownKeys(keys, byUnknownKey, true);
    }

    public static Set<String> words(String text) {
        return Set.copyOf(List.of(text.strip().split("\\s+")));
    }

    /** Checks an object, or each object of a list. */
    public void check(Node objects, Sandbox sandbox, SourceFile file) {
        check(objects, sandbox, file::at);
    }

    /** @param origins where each node stands, for a tree that was written inside a string */
    public void check(Node objects, Sandbox sandbox, Function<Node, Origin> origins) {
        sandbox.everySettingIsChecked();
        for (Node object : objects.itemsOrSelf()) {
            if (!object.isObject() && isSet(object)) {
                sandbox.notUnderstood(objects.name(), byUnknownKey, origins.apply(object));
            }
            for (Node key : object.fields().values()) {
                if (!Set.of().equals(keys.get(key.name())) && isSet(key)) {
                    check(key.name(), sandbox, origins.apply(key));
                }
            }
        }
    }

    /** Checks one key or flag that is set. */
    public void check(String key, Sandbox sandbox, Origin origin) {
        Set<Kind> opened = opens(key);
        if (opened == null) {
            sandbox.unknownSetting(key, byUnknownKey, origin);
        } else if (!opened.isEmpty()) {
            sandbox.doubt(opened, origin, "Metes does not read " + key + ".", "What it may open stays unknown.");
        }
    }

    public boolean knows(String key) {
        return opens(key) != null;
    }

    private @Nullable Set<Kind> opens(String key) {
        Set<Kind> opened = keys.get(key);
        for (int end = Math.min(key.length(), LONGEST_PREFIX); opened == null && end >= 0; end--) {
            opened = keys.get(key.substring(0, end) + "*");
        }
        return opened;
    }

    private boolean isSet(Node value) {
        if (value.isScalar()) {
            return !value.textOr("").isEmpty() && !(zeroIsUnset && (value.isFalse() || "0".equals(value.text())));
        }
        return zeroIsUnset ? value.children().stream().anyMatch(this::isSet) : value.isPresent();
    }
}
