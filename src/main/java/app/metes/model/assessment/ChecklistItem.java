package app.metes.model.assessment;

import app.metes.model.Term;

/** Something missing or overclaimed, shown before signing. */
public record ChecklistItem(Concern concern, String text, Subject about) {
    public enum Concern implements Term {
        OVERCLAIMED,
        MISSING,
        WORTH_A_LOOK
    }
}
