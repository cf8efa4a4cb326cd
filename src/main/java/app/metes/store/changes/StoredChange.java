package app.metes.store.changes;

/** A change as a file holds it, not yet parsed or checked. */
public record StoredChange(String id, String header, String content) {}
