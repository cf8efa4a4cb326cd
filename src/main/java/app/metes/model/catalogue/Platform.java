package app.metes.model.catalogue;

import app.metes.model.Term;
import java.util.EnumSet;
import java.util.Set;

/** What a workload is started with, which decides the commands that describe, enter and mend it. */
public enum Platform implements Term {
    DOCKER(Habitat.PROCESS, Habitat.NAMESPACES, Habitat.CONTAINER),
    PODMAN(Habitat.PROCESS, Habitat.NAMESPACES, Habitat.CONTAINER),
    COMPOSE(Habitat.PROCESS, Habitat.NAMESPACES, Habitat.CONTAINER),
    KUBERNETES(Habitat.PROCESS, Habitat.NAMESPACES, Habitat.CONTAINER, Habitat.POD),
    OCI(Habitat.PROCESS, Habitat.NAMESPACES, Habitat.CONTAINER),
    BUBBLEWRAP(Habitat.PROCESS, Habitat.NAMESPACES),
    MICROVM(Habitat.MICROVM),
    AGENT(Habitat.PROCESS, Habitat.AGENT),
    OTHER(Habitat.PROCESS, Habitat.NAMESPACES);

    @SuppressWarnings("ImmutableEnumChecker")
    private final Set<Habitat> habitats;

    Platform(Habitat... habitats) {
        this.habitats = EnumSet.of(Habitat.ANYWHERE, habitats);
    }

    public boolean canHave(Kind kind) {
        return has(kind.habitat());
    }

    public boolean has(Habitat habitat) {
        return habitats.contains(habitat);
    }
}
