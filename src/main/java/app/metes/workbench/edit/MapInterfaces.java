package app.metes.workbench.edit;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Field;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Surface;
import app.metes.model.record.Authority;
import app.metes.model.record.Citation;
import app.metes.model.record.CustomKind;
import app.metes.model.record.Edit;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Judgement;
import app.metes.model.record.Snapshot;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The edits that map interfaces: into an authority, permitted, excluded, closed on review, or sent for another review.
 *
 * @param workloads those for which it is said; empty means all
 */
public record MapInterfaces(Snapshot records, List<InterfaceKey> keys, List<String> workloads) {
    public MapInterfaces(Snapshot records, List<InterfaceKey> keys) {
        this(records, keys, List.of());
    }

    /** A kind that the catalogue lacks, with a key made from its title. */
    public static CustomKind newKind(Snapshot records, String title, Surface surface, @Nullable String exposedWhen) {
        String name = title.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", " ")
                .strip()
                .replace(' ', '-');
        if (name.isEmpty()
                || records.catalogue().kindNames().contains(name)
                || records.findAny(Key.of(name)).isPresent()) {
            throw new BadInput(
                    "The kind needs a name of its own, with a letter in it. Change the name, or choose the kind from the list.");
        }
        return new CustomKind(Key.of(name), title.strip(), surface, exposedWhen);
    }

    /** @param cases those that the authority is to approve as well */
    public Edit authorise(Authority authority, List<Key> cases) {
        Authority now = records.find(Authority.class, authority.key()).orElse(authority);
        Authority wider = Records.with(now, Authority::interfaces, union(now.interfaces(), keys));
        return Edit.put(records, Records.with(wider, Authority::cases, union(now.cases(), cases)));
    }

    public List<Edit> leave(List<Key> authorities) {
        return records.all(Authority.class).stream()
                .filter(authority -> authorities.contains(authority.key()))
                .map(authority -> Edit.set(
                        authority,
                        Authority::interfaces,
                        authority.interfaces().stream()
                                .filter(key -> !keys.contains(key))
                                .toList()))
                .toList();
    }

    public List<Edit> permit(String reason) {
        return keys.stream()
                .map(key -> Edit.put(records, decided(key, InterfaceNote::permitted, reason)))
                .toList();
    }

    /** A judgement that cites nothing keeps what the earlier one cited. */
    public List<Edit> judge(Field<InterfaceNote, Judgement> field, Judgement judgement) {
        return keys.stream()
                .map(key -> {
                    Judgement earlier = field.get(records.noteOn(key));
                    return Edit.put(
                            records,
                            decided(
                                    key,
                                    field,
                                    earlier != null && judgement.cites().isEmpty()
                                            ? Records.with(judgement, Judgement::cites, earlier.cites())
                                            : judgement));
                })
                .toList();
    }

    public List<Edit> close(Judgement review) {
        if (!English.filled(review.reason()) || review.cites().stream().allMatch(Citation::contrary)) {
            throw new BadInput(
                    "Give the reason, and cite the evidence that shows it. Without both it would not count.");
        }
        return judge(InterfaceNote::closed, review);
    }

    public List<Edit> annotate(@Nullable String text, InterfaceNote.@Nullable Limit limit) {
        return keys.stream()
                .map(key -> Records.with(
                        Records.with(records.noteOn(key), InterfaceNote::note, text), InterfaceNote::limit, limit))
                .map(note -> Edit.put(records, note))
                .toList();
    }

    /** Takes one statement back. A note left blank goes too, since its being listed would itself say "exposed". */
    public <V> List<Edit> takeBack(Field<InterfaceNote, V> field, boolean knownFromEvidence) {
        return keys.stream()
                .map(records::noteOn)
                .<Edit>map(note -> {
                    InterfaceNote cleared = field.set(note, null);
                    cleared = decides(cleared) ? cleared : Records.with(cleared, InterfaceNote::workloads, List.of());
                    return knownFromEvidence && cleared.equals(Records.blank(InterfaceNote.class, note.key()))
                            ? new Edit.Remove(note)
                            : new Edit.Update(note, cleared);
                })
                .toList();
    }

    /** One list of workloads serves all that a note decides, so a second decision must not spread the first. */
    private <V> InterfaceNote decided(InterfaceKey key, Field<InterfaceNote, V> field, V value) {
        InterfaceNote before = records.noteOn(key);
        InterfaceNote after = field.set(before, value);
        if (!decides(field.set(after, null))) {
            boolean repeats = field.get(before) != null && decides(before);
            List<String> both = before.workloads().isEmpty() || workloads.isEmpty()
                    ? List.of()
                    : union(before.workloads(), workloads);
            return Records.with(after, InterfaceNote::workloads, repeats ? both : workloads);
        }
        if (decides(field.set(Records.blank(InterfaceNote.class, key), value))
                && !sameMembers(before.workloads(), workloads)) {
            throw new BadInput(records.catalogue().titleOf(key) + " already has another decision, for "
                    + (before.workloads().isEmpty() ? "all workloads" : English.list(before.workloads()))
                    + ". Take that back first, or choose the same workloads.");
        }
        return after;
    }

    private static boolean decides(InterfaceNote note) {
        return note.permitted() != null || note.excluded() != null || note.closed() != null;
    }

    private static boolean sameMembers(List<String> one, List<String> other) {
        return one.containsAll(other) && other.containsAll(one);
    }

    private static <T> List<T> union(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
