package app.metes.ui.surface;

import app.metes.model.Field;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Authority;
import app.metes.model.record.Edit;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Snapshot;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The edits that map interfaces. */
final class Mappings {
    private Mappings() {}

    static List<Edit> noting(Snapshot snapshot, List<InterfaceKey> keys, UnaryOperator<InterfaceNote> change) {
        return keys.stream()
                .map(key -> Edit.put(snapshot, change.apply(snapshot.noteOn(key))))
                .toList();
    }

    static Authority covering(Authority authority, List<InterfaceKey> keys, List<Key> cases) {
        Authority wider = Records.with(authority, Authority::interfaces, union(authority.interfaces(), keys));
        return Records.with(wider, Authority::cases, union(authority.cases(), cases));
    }

    static List<Edit> leavingAuthorities(Snapshot snapshot, InterfaceVerdict verdict) {
        return snapshot.all(Authority.class).stream()
                .filter(authority -> verdict.authorities().contains(authority.key()))
                .map(authority -> Edit.set(
                        authority,
                        Authority::interfaces,
                        authority.interfaces().stream()
                                .filter(key -> !key.equals(verdict.key()))
                                .toList()))
                .toList();
    }

    /** Takes one statement back. A note left blank goes too, since its being listed would itself say "exposed". */
    static <V> Edit clearing(InterfaceNote note, Field<InterfaceNote, V> field, boolean knownFromEvidence) {
        InterfaceNote cleared = field.set(note, null);
        return knownFromEvidence && cleared.equals(Records.blank(InterfaceNote.class, note.key()))
                ? new Edit.Remove(note)
                : new Edit.Update(note, cleared);
    }

    private static <T> List<T> union(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
