package app.metes.formats.config.sandbox;

/** How far a sandbox's network leads, before any policy. */
public enum Network {
    NONE,
    /** To other workloads only. */
    INTERNAL,
    CONNECTED
}
