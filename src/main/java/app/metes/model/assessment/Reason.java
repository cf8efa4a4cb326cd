package app.metes.model.assessment;

import app.metes.model.Term;
import app.metes.model.record.Reference;
import org.jspecify.annotations.Nullable;

/** One sentence behind a verdict, with the evidence or the record on which it rests. */
public record Reason(
        Stance stance,
        String text,
        @Nullable Reference reference,
        @Nullable Subject about) {
    /** How the sentence bears on the verdict that it belongs to. */
    public enum Stance implements Term {
        SUPPORTING,
        CONTRARY,
        CAUTION,
        NOTE
    }

    public static Reason supporting(String text) {
        return new Reason(Stance.SUPPORTING, text, null, null);
    }

    public static Reason contrary(String text) {
        return new Reason(Stance.CONTRARY, text, null, null);
    }

    public static Reason caution(String text) {
        return new Reason(Stance.CAUTION, text, null, null);
    }

    public static Reason note(String text) {
        return new Reason(Stance.NOTE, text, null, null);
    }

    public Reason at(@Nullable Reference place) {
        return new Reason(stance, text, place, about);
    }

    public Reason about(Subject subject) {
        return new Reason(stance, text, reference, subject);
    }
}
