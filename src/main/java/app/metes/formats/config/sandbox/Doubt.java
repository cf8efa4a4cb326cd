package app.metes.formats.config.sandbox;

/**
 * A reason why a kind cannot be called closed.
 *
 * @param unread whether something that could open it was not understood, which no other file makes up for
 * @param coversDefaults whether what a default would expose is unknown too, since the setting may have changed it
 */
public record Doubt(boolean unread, boolean coversDefaults, Origin origin, String why) {
    /** Of two reasons the graver is shown, and both have their effect. */
    Doubt and(Doubt next) {
        boolean nextIsGraver = next.unread == unread ? next.coversDefaults && !coversDefaults : next.unread;
        Doubt shown = nextIsGraver ? next : this;
        return new Doubt(shown.unread, coversDefaults || next.coversDefaults, shown.origin, shown.why);
    }
}
