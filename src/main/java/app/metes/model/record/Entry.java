package app.metes.model.record;

/** Any record of an engagement. */
public sealed interface Entry permits Keyed, Frame, ThreatModel, Policy, InterfaceNote, ControlReview, Evidence {
    /** What tells this record from the others in its section; empty where a section has only one. */
    default String label() {
        return "";
    }

    default Section section() {
        return Section.of(getClass());
    }
}
