package app.metes.model.assessment;

import app.metes.model.Term;
import app.metes.model.record.Reference;
import org.jspecify.annotations.Nullable;

/**
 * One sentence behind a verdict, with the evidence or the record on which it rests.
 *
 * @param workload whose evidence it gives, for what configuration says of an interface
 * @param code for the sentences that a front treats apart
 */
public record Reason(
        Stance stance,
        String text,
        @Nullable Reference reference,
        @Nullable Subject about,
        @Nullable Code code,
        @Nullable String workload) {

    /** How the sentence bears on the verdict that it belongs to. */
    public enum Stance implements Term {
        SUPPORTING,
        CONTRARY,
        CAUTION,
        NOTE
    }

    public enum Code implements Term {
        /** It repeats one of the assessment's obstacles. */
        OBSTACLE,
        /** A supporting citation with no note of its own. */
        BARE_CITATION,
        NO_AUTHORITY,
        NO_EVIDENCE,
        /** It names the tool, or whatever else, for want of which an attempt was not made. */
        LACK,
        /** It only counts further places that say the same. */
        REPEATS,
        /** The interface's own note, in Markdown. */
        OWN_NOTE,
        /** A reviewer cites an attachment, which no reader understands, for an input. */
        CITED_INPUT,
        /** A reader did not understand something that could open the interface. */
        UNREAD,
        CLOSED_ON_REVIEW,
        /** A permit or an exclusion, or what became of its signature. */
        OWNERS_DECISION,
        DOES_NOT_FIT,
        /** What shuts a door, and the case that confirmed it. */
        MECHANISM,
        /** What a refusal that holds nothing did show, and what would be enough. */
        NO_MECHANISM,
        /** In documents of release 2: it does not fit in a workload other than the one that gives the case its outcome. */
        UNFIT_ELSEWHERE,
        FITS_ON_AUTHORS_WORD,
        /** A finding's crossings are answered on a later revision. */
        MENDED,
        /** A finding's door is not there at all on a later revision. */
        REMOVED
    }

    public static Reason supporting(String text) {
        return of(Stance.SUPPORTING, text);
    }

    public static Reason contrary(String text) {
        return of(Stance.CONTRARY, text);
    }

    public static Reason caution(String text) {
        return of(Stance.CAUTION, text);
    }

    public static Reason note(String text) {
        return of(Stance.NOTE, text);
    }

    public static Reason of(Stance stance, String text) {
        return new Reason(stance, text, null, null, null, null);
    }

    public Reason at(@Nullable Reference place) {
        return new Reason(stance, text, place, about, code, workload);
    }

    public Reason about(Subject subject) {
        return new Reason(stance, text, reference, subject, code, workload);
    }

    public Reason coded(Code given) {
        return new Reason(stance, text, reference, about, given, workload);
    }

    public Reason in(@Nullable String name) {
        return new Reason(stance, text, reference, about, code, name);
    }

    public Reason as(Stance other) {
        return new Reason(other, text, reference, about, code, workload);
    }
}
