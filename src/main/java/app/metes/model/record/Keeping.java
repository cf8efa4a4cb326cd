package app.metes.model.record;

import app.metes.model.Key;
import app.metes.model.Records;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds to a change the edits that keep each earlier revision's {@link KeptDecisions} right. */
public record Keeping(Snapshot records) {
    /**
     * For every change. The last revision keeps its decisions as soon as another is added after it. A permit or an exclusion
     * that newly lists an earlier revision reaches it.
     */
    public List<Edit> with(List<Edit> edits) {
        Optional<Revision> ending = records.lastRevision().filter(last -> isEndedBy(last, edits));
        Stream<Edit> keeping = records.revisions().stream()
                .filter(revision -> edits.stream().noneMatch(edit -> describes(edit, revision)))
                .flatMap(revision -> {
                    List<Edit> naming = edits.stream()
                            .filter(edit -> newlyLists(edit, revision.key()))
                            .toList();
                    return ending.equals(Optional.of(revision)) || (isKept(revision) && !naming.isEmpty())
                            ? Stream.of(keep(revision, naming))
                            : Stream.empty();
                });
        return Stream.concat(keeping, edits.stream()).toList();
    }

    /**
     * For a change that is made with one revision in view. What it decides holds there, and not before. A note on an
     * interface is changed for an earlier revision alone.
     */
    public List<Edit> madeOn(@Nullable Key revision, List<Edit> edits) {
        Revision inView =
                records.find(Revision.class, revision).or(records::lastRevision).orElse(null);
        List<Edit> deciding = edits.stream().filter(Keeping::mayDecide).toList();
        if (inView == null
                || records.revisions().size() == 1
                || edits.stream().anyMatch(edit -> edit.entry() instanceof Revision)
                || (deciding.stream().noneMatch(Keeping::isNote)
                        && KeptDecisions.of(records.after(deciding)).equals(KeptDecisions.of(records)))) {
            return edits;
        }
        Stream<Edit> before = earlier()
                .filter(other ->
                        records.revisions().indexOf(other) < records.revisions().indexOf(inView))
                .filter(other -> !isKept(other))
                .map(other -> keep(other, List.of()));
        Stream<Edit> own = isKept(inView)
                ? Stream.concat(
                        Stream.of(keep(inView, deciding)), edits.stream().filter(edit -> !isNote(edit)))
                : edits.stream();
        return Stream.concat(before, own).toList();
    }

    /** For a decision that is meant for the earlier revisions too. */
    public List<Edit> madeOnAll(List<Edit> edits) {
        return Stream.concat(earlier().map(revision -> keep(revision, edits)), edits.stream())
                .toList();
    }

    /**
     * For the records that a merge gave. Where only one copy had begun a retest, what the other decided meanwhile was meant for the
     * revision before it.
     */
    public List<Edit> afterMerging(Snapshot ahead, Snapshot behind) {
        return behind.lastRevision().flatMap(last -> records.find(Revision.class, last.key())).stream()
                .filter(revision ->
                        isKept(revision) && ahead.keptBy(revision.key()).isPresent())
                .map(revision -> keep(
                        revision,
                        Stream.concat(ahead.entries().stream(), records.entries().stream())
                                .distinct()
                                .filter(entry -> !like(entry, ahead).equals(like(entry, records)))
                                .map(entry -> like(entry, behind)
                                        .<Edit>map(Edit.Add::new)
                                        .orElse(new Edit.Remove(entry)))
                                .toList()))
                .filter(edit -> !records.revisions().contains(edit.entry()))
                .toList();
    }

    private static Optional<Entry> like(Entry entry, Snapshot among) {
        return among.find(entry.section(), entry.label());
    }

    private Edit keep(Revision revision, List<Edit> edits) {
        return Edit.set(
                revision,
                Revision::decided,
                KeptDecisions.of(records.asOf(revision.key()).after(edits)));
    }

    private Stream<Revision> earlier() {
        return records.revisions().stream()
                .filter(revision -> isKept(revision)
                        || (hasEvidence(revision)
                                && !records.isOption(revision.key())
                                && !records.lastRevision().equals(Optional.of(revision))));
    }

    private boolean isKept(Revision revision) {
        return records.keptBy(revision.key()).isPresent();
    }

    /** One with no evidence is still being planned, and has no verdicts to keep. */
    private boolean hasEvidence(Revision revision) {
        return records.evidence().stream().anyMatch(item -> item.revision().equals(revision.key()));
    }

    private boolean isEndedBy(Revision last, List<Edit> edits) {
        return edits.stream().anyMatch(edit -> edit instanceof Edit.Add(Revision _))
                && hasEvidence(last)
                && !records.after(edits).lastRevision().map(Revision::key).equals(Optional.of(last.key()));
    }

    /** Whether it writes the revision's decisions out, or is the first word on one that an import made. */
    private static boolean describes(Edit edit, Revision revision) {
        return edit instanceof Edit.Update(Revision before, Revision after)
                && before.key().equals(revision.key())
                && !before.equals(after)
                && (before.equals(Records.blank(Revision.class, before.key()))
                        || !Optional.ofNullable(before.decided()).equals(Optional.ofNullable(after.decided())));
    }

    private boolean newlyLists(Edit edit, Key revision) {
        return edit.entry() instanceof InterfaceNote note
                && note.revisions().contains(revision)
                && !records.noteOn(note.key()).revisions().contains(revision);
    }

    /** References follow a rename by themselves, and a deleted test or finding leaves nothing to keep. */
    private static boolean mayDecide(Edit edit) {
        return switch (edit) {
            case Edit.Update(Entry before, Entry after) -> before.label().equals(after.label());
            case Edit.Remove(Entry gone) -> !(gone instanceof Case || gone instanceof Finding);
            case Edit.Add _ -> true;
        };
    }

    private static boolean isNote(Edit edit) {
        return edit.entry() instanceof InterfaceNote;
    }
}
