package app.metes.model.record;

import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Protection;
import app.metes.model.catalogue.Reach;
import app.metes.model.catalogue.Role;
import app.metes.model.catalogue.Surface;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The built-in kinds together with those that an engagement adds. */
public record Catalogue(List<CustomKind> added) {
    public static final Catalogue BUILT_IN = new Catalogue(List.of());

    public List<String> kindNames() {
        return Stream.concat(
                        Arrays.stream(Kind.values()).map(Kind::id),
                        added.stream().map(CustomKind::label))
                .toList();
    }

    public boolean knows(InterfaceKey key) {
        return key.builtIn().isPresent() || custom(key).isPresent();
    }

    /** A kind of unstated surface counts as the host's, where an unexamined interface cannot be overlooked. */
    public Surface surfaceOf(InterfaceKey key) {
        return key.builtIn()
                .map(Kind::surface)
                .or(() -> custom(key).map(CustomKind::surface))
                .orElse(Surface.HOST);
    }

    /** A kind that an engagement added is a door. */
    public static Role roleOf(InterfaceKey key) {
        return key.builtIn().map(Kind::role).orElse(Role.DOOR);
    }

    /** Those of which it is a door, given what it reaches. */
    public static Set<Protection> protectionsOf(InterfaceKey key, Surface surface, Reach reach) {
        Protection own = key.builtIn().map(Kind::protection).orElseGet(() -> switch (surface) {
            case MANAGEMENT, HOST, PRIVILEGE, KERNEL -> Protection.HOST;
            case FILESYSTEM -> Protection.FILES;
            case NETWORK -> Protection.NETWORK;
            case SECRETS -> Protection.SECRETS;
            case TOOLS -> Protection.TOOLS;
            case LIFECYCLE -> Protection.TASKS;
        });
        Set<Protection> all = EnumSet.of(own);
        if (reach.isBeyondWaiving()) {
            all.add(Protection.HOST);
        }
        if (key.is(Kind.SHARED_VOLUME)) {
            all.add(Protection.TASKS);
        }
        return all;
    }

    /** The interface in plain words, such as "Host path /srv/cache". */
    public String titleOf(InterfaceKey key) {
        String kind = key.builtIn()
                .map(Kind::title)
                .or(() -> custom(key).map(CustomKind::title))
                .orElse(key.kind());
        if (key.target() == null) {
            return kind;
        }
        String gloss = key.target().equals("/")
                ? " (the whole filesystem)"
                : key.target().equals(".") ? " (the working folder)" : "";
        return key.targetsPath() ? kind + " " + key.target() + gloss : kind + " (" + key.target() + ")";
    }

    private Optional<CustomKind> custom(InterfaceKey key) {
        return added.stream()
                .filter(kind -> kind.label().equalsIgnoreCase(key.kind()))
                .findFirst();
    }
}
