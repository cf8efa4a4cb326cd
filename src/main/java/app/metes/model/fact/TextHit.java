package app.metes.model.fact;

/** Where a literal text occurs in evidence. */
public record TextHit(String text, long line) {}
