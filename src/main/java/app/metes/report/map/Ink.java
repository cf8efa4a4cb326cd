package app.metes.report.map;

import app.metes.model.Term;
import app.metes.model.assessment.Status;

/** The role of a colour. Whoever draws may use the printed colour or a theme's own. */
public enum Ink implements Term {
    PAPER(0xffffff),
    PANEL(0xf3f5f7),
    RULE(0xc3cad2),
    MUTED(0x566270),
    TEXT(0x1b242e),
    ACCENT(0x1d4a73),
    ACCENT_WASH(0xe3edf6),
    DANGER(0xb0231c),
    WARNING(0x8f5a00),
    SUCCESS(0x1c6b3c);

    private final int printed;

    Ink(int printed) {
        this.printed = printed;
    }

    public static Ink of(Status status) {
        return switch (status) {
            case CROSSED -> DANGER;
            case HELD -> SUCCESS;
            case INCONCLUSIVE, UNEXAMINED -> WARNING;
            case ASSUMED, EXCLUDED, PERMITTED, CLOSED -> MUTED;
        };
    }

    /** On white, as 0xRRGGBB. */
    public int printed() {
        return printed;
    }
}
