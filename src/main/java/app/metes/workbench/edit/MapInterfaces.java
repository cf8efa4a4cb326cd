package app.metes.workbench.edit;

import app.metes.judge.surface.Decisions;
import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Field;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Surface;
import app.metes.model.fact.State;
import app.metes.model.record.Authority;
import app.metes.model.record.Citation;
import app.metes.model.record.CustomKind;
import app.metes.model.record.Edit;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Judgement;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.model.target.Scope;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The edits that map interfaces: into an authority, permitted, excluded, or reviewed in some way.
 *
 * @param workloads those for which it is said; empty means all
 * @param revision the one in view, which a permit or an exclusion lists and a review must cite; null means all
 */
public record MapInterfaces(
        Snapshot records,
        List<InterfaceKey> keys,
        List<String> workloads,
        @Nullable Key revision) {
    public MapInterfaces {
        records = revision == null ? records : records.asOf(revision);
    }

    public MapInterfaces(Snapshot records, List<InterfaceKey> keys, List<String> workloads) {
        this(records, keys, workloads, null);
    }

    public MapInterfaces(Snapshot records, List<InterfaceKey> keys) {
        this(records, keys, List.of());
    }

    public static boolean canBeLimited(InterfaceVerdict verdict) {
        return Decisions.canBeLimited(verdict.key(), verdict.readOnly());
    }

    /** What a review of an exposed interface must cite: one place in each file that shows it so. */
    public static List<Citation> exposing(InterfaceVerdict verdict) {
        Set<String> files = new HashSet<>();
        return verdict.why().reasons().stream()
                .filter(reason -> verdict.state() == State.EXPOSED && reason.about() == null && reason.code() == null)
                .filter(reason ->
                        reason.stance() == Reason.Stance.SUPPORTING || reason.stance() == Reason.Stance.CAUTION)
                .map(Reason::reference)
                .filter(Objects::nonNull)
                .filter(reference -> files.add(reference.sha256()))
                .map(reference -> CiteEvidence.of(reference, false))
                .toList();
    }

    /** Whether it has a permit or an exclusion that leaves this revision out. */
    public static boolean hasLapsed(InterfaceNote note, Key revision) {
        return note.waives() && !note.holdsOn(revision);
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
        return permit(reason, null, null);
    }

    /** @param reason null lets each keep its own */
    public List<Edit> permit(@Nullable String reason, @Nullable String by, InterfaceNote.@Nullable Access access) {
        return keys.stream()
                .map(key -> decided(
                        key,
                        InterfaceNote::permitted,
                        reason == null ? noteOn(key).permitted() : reason))
                .map(note -> Records.with(note, InterfaceNote::permittedBy, by))
                .map(note ->
                        Records.with(note, InterfaceNote::access, note.key().isMount() ? access : null))
                .map(note -> put(anew(note)))
                .toList();
    }

    /** Each permit keeps its reason, its workloads and its revisions. */
    public List<Edit> permitWriting(String by) {
        return keys.stream()
                .map(this::noteOn)
                .map(note -> Records.with(note, InterfaceNote::access, InterfaceNote.Access.WRITE))
                .map(note -> put(Records.with(note, InterfaceNote::permittedBy, by)))
                .toList();
    }

    /** Puts the owner's one decision, or none, in place of any other that they made. Only a mount's permit keeps its access. */
    List<Edit> decide(
            @Nullable Judgement permit,
            InterfaceNote.@Nullable Access access,
            @Nullable Judgement exclusion,
            @Nullable Judgement answer) {
        return keys.stream()
                .map(this::noteOn)
                .map(before -> {
                    InterfaceNote note = Records.with(before, InterfaceNote::revisions, withRevision(before));
                    note = Records.with(note, InterfaceNote::permitted, permit == null ? null : permit.reason());
                    note = Records.with(note, InterfaceNote::permittedBy, permit == null ? null : permit.by());
                    note = Records.with(note, InterfaceNote::access, note.key().isMount() ? access : null);
                    note = Records.with(note, InterfaceNote::excluded, exclusion);
                    return put(anew(tidied(
                            note.key().is(Kind.LINK_TRAVERSAL)
                                    ? Records.with(note, InterfaceNote::closed, answer)
                                    : note)));
                })
                .toList();
    }

    /** Carries each one's own permit or exclusion over to the revision. */
    public List<Edit> renew() {
        return keys.stream()
                .map(this::noteOn)
                .map(note -> put(Records.with(note, InterfaceNote::revisions, withRevision(note))))
                .toList();
    }

    /** A judgement that cites nothing keeps what the earlier one cited. */
    public List<Edit> judge(Field<InterfaceNote, Judgement> field, Judgement judgement) {
        return keys.stream()
                .map(key -> {
                    Judgement earlier = field.get(noteOn(key));
                    InterfaceNote note = decided(
                            key,
                            field,
                            earlier != null && judgement.cites().isEmpty()
                                    ? Records.with(judgement, Judgement::cites, earlier.cites())
                                    : judgement);
                    return put(field.set(note, null).waivesAlike(note) ? note : anew(note));
                })
                .toList();
    }

    public List<Edit> close(Judgement review) {
        return judge(InterfaceNote::closed, grounded(review));
    }

    public List<Edit> limit(Judgement review) {
        return judge(InterfaceNote::limited, grounded(review));
    }

    public List<Edit> stateMechanism(InterfaceNote.StatedMechanism stated) {
        grounded(stated.judgement());
        if (stated.operations().isEmpty()) {
            throw new BadInput("Name the operations that it stops. It covers no others.");
        }
        return keys.stream()
                .map(key -> put(decided(key, InterfaceNote::mechanism, stated)))
                .toList();
    }

    public List<Edit> annotate(@Nullable String text, InterfaceNote.@Nullable Limit limit) {
        return keys.stream()
                .map(key ->
                        Records.with(Records.with(noteOn(key), InterfaceNote::note, text), InterfaceNote::limit, limit))
                .map(note -> put(note))
                .toList();
    }

    /** Takes one statement back. A permit or an exclusion stays for its other revisions, and a note left blank goes. */
    public <V> List<Edit> takeBack(Field<InterfaceNote, V> field, boolean knownFromEvidence) {
        return keys.stream()
                .map(this::noteOn)
                .<Edit>map(note -> {
                    InterfaceNote cleared = tidied(field.set(note, null));
                    List<Key> others = note.revisions().stream()
                            .filter(one -> !one.equals(revision))
                            .toList();
                    if (!cleared.waives() && note.waives() && !others.isEmpty() && !others.equals(note.revisions())) {
                        return put(Records.with(note, InterfaceNote::revisions, others));
                    }
                    return knownFromEvidence && cleared.equals(Records.blank(InterfaceNote.class, note.key()))
                            ? new Edit.Remove(note)
                            : put(cleared);
                })
                .toList();
    }

    private InterfaceNote noteOn(InterfaceKey key) {
        return records.noteOn(key);
    }

    private Edit put(InterfaceNote note) {
        return Edit.put(records, note);
    }

    /** What is said again in the same words drops the earlier revisions, so that it is weighed against the door as it is now. */
    private InterfaceNote anew(InterfaceNote note) {
        List<Key> all = records.revisions().stream().map(Revision::key).toList();
        return revision == null || all.indexOf(revision) < 1 || !note.waives() || !note.waivesAlike(noteOn(note.key()))
                ? note
                : Records.with(
                        note,
                        InterfaceNote::revisions,
                        all.stream()
                                .skip(all.indexOf(revision))
                                .filter(note::holdsOn)
                                .toList());
    }

    /** Without the terms of what it no longer says. */
    private static InterfaceNote tidied(InterfaceNote note) {
        InterfaceNote left = note.permitted() != null
                ? note
                : Records.with(Records.with(note, InterfaceNote::permittedBy, null), InterfaceNote::access, null);
        left = left.waives() ? left : Records.with(left, InterfaceNote::revisions, List.of());
        return decides(left) ? left : Records.with(left, InterfaceNote::workloads, List.of());
    }

    private Judgement grounded(Judgement review) {
        if (!review.isAttributed() || review.cites().stream().allMatch(Citation::contrary)) {
            throw new BadInput(
                    "Give the reason and a name, and cite the evidence that shows it. Without them it would not count.");
        }
        if (revision != null
                && review.cites().stream()
                        .filter(cited -> !cited.contrary()
                                && (cited.sha256() != null
                                        || revision.equals(
                                                records.firstRevision().key())))
                        .flatMap(cited -> records.cited(cited.evidence(), cited.sha256(), revision).stream())
                        .noneMatch(item -> item.revision().equals(revision))) {
            throw new BadInput("Cite a file of revision " + revision + ". A review covers only what it saw.");
        }
        return review;
    }

    /** One list of workloads and one of revisions serve a whole note, so a second decision must not spread the first. */
    private <V> InterfaceNote decided(InterfaceKey key, Field<InterfaceNote, V> field, @Nullable V value) {
        InterfaceNote before = noteOn(key);
        InterfaceNote alone = field.set(Records.blank(InterfaceNote.class, key), value);
        InterfaceNote rest = field.set(before, null);
        InterfaceNote after = field.set(before, value);
        if (alone.waives()) {
            if (rest.waives() && !withRevision(before).equals(before.revisions())) {
                throw taken(key, English.list(before.revisions()), ".");
            }
            after = Records.with(after, InterfaceNote::revisions, withRevision(before));
        }
        if (!decides(rest)) {
            List<String> both = before.workloads().isEmpty() || workloads.isEmpty()
                    ? List.of()
                    : union(before.workloads(), workloads);
            return Records.with(after, InterfaceNote::workloads, decides(before) ? both : workloads);
        }
        if (decides(alone) && !Scope.of(before.workloads()).isSame(Scope.of(workloads))) {
            throw taken(
                    key,
                    before.workloads().isEmpty() ? "all workloads" : English.list(before.workloads()),
                    ", or choose the same workloads.");
        }
        return after;
    }

    private BadInput taken(InterfaceKey key, String scope, String otherwise) {
        return new BadInput(records.catalogue().titleOf(key) + " already has another decision, for " + scope
                + ". Take that back first" + otherwise);
    }

    /** What stood for every revision still does. */
    private List<Key> withRevision(InterfaceNote before) {
        if (revision == null || (before.waives() && before.revisions().isEmpty())) {
            return List.of();
        }
        return union(before.waives() ? before.revisions() : List.of(), List.of(revision));
    }

    private static boolean decides(InterfaceNote note) {
        return note.waives() || note.closed() != null || note.limited() != null || note.mechanism() != null;
    }

    private static <T> List<T> union(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
