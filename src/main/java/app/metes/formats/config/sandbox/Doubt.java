package app.metes.formats.config.sandbox;

/**
 * A reason why a kind cannot be called closed.
 *
 * @param coversDefaults whether what a default would expose is unknown too, since the setting may have changed it
 */
public record Doubt(boolean coversDefaults, Origin origin, String why) {}
