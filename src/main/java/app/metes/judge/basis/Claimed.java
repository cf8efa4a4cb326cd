package app.metes.judge.basis;

import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Protection;
import app.metes.model.catalogue.Role;
import app.metes.model.record.Claim;
import app.metes.model.record.Snapshot;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the claim rests on: its protections, and whatever its parts name. */
public final class Claimed {
    private final Set<Protection> protections;
    private final List<Claim> parts;

    public Claimed(Snapshot records) {
        protections = records.frame().claimed();
        parts = records.all(Claim.class);
    }

    public boolean claims(Protection protection) {
        return protections.contains(protection);
    }

    /** @param its the protections whose need it is */
    public boolean restsOn(@Nullable InterfaceKey door, Set<Protection> its) {
        return !Collections.disjoint(protections, its) || parts.stream().anyMatch(part -> restsOn(part, door, its));
    }

    /** A part rests on the host, on what it names, and on the whole protection of a door that it names with no target. */
    public static boolean restsOn(Claim part, @Nullable InterfaceKey door, Set<Protection> its) {
        return its.contains(Protection.HOST)
                || (door != null && names(part, door))
                || part.interfaces().stream()
                        .filter(named -> named.target() == null)
                        .flatMap(named -> named.builtIn().stream())
                        .anyMatch(kind -> kind.role() == Role.DOOR && its.contains(kind.protection()));
    }

    /** To name a folder is to name what is mounted from under it. */
    public static boolean names(Claim part, InterfaceKey door) {
        return part.interfaces().stream()
                .anyMatch(named ->
                        named.kind().equals(door.kind()) && door.parsed().isWithin(named.parsed()));
    }
}
