package app.metes.model.catalogue;

/** The platforms that can have a kind of interface. */
public enum Habitat {
    ANYWHERE,
    /** Wherever the workload is a process of the host, and not of a guest. */
    PROCESS,
    /** Wherever Linux namespaces make the sandbox. */
    NAMESPACES,
    CONTAINER,
    POD,
    MICROVM,
    AGENT,
    /** None has it unasked. It is listed only where a file shows it, and never stands as unknown. */
    WHERE_SHOWN
}
