package app.metes.model.assessment;

import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Protection;
import app.metes.model.record.Entry;
import app.metes.model.record.Section;

/** The record that a statement is about, and so the place where it is resolved. Signals and leads lie under {@link Section#REVIEWS}. */
public record Subject(Section section, String label) {
    public static Subject of(Entry entry) {
        return new Subject(entry.section(), entry.label());
    }

    public static Subject of(Section section, Key key) {
        return new Subject(section, key.text());
    }

    /** Protections are claimed in the frame. */
    public static Subject of(Protection protection) {
        return new Subject(Section.ENGAGEMENT, protection.id());
    }

    public static Subject of(InterfaceKey key) {
        return new Subject(Section.INTERFACES, key.toString());
    }
}
