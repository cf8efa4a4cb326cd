package app.metes.store.changes;

import app.metes.model.Digests;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Case;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Entry;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Keyed;
import app.metes.model.record.Section;
import java.util.List;
import java.util.Set;

/** Edits to one field that were made apart and cannot be combined. */
record Conflict(RecordHistory record, String field, List<Write> rivals) {
    static final String KEY_PREFIX = "merge-";

    /** Fields that no rule reads. Any other, one added later too, is taken to affect a verdict. */
    private static final Set<String> PROSE = Set.of("""
        key title name origin note by cites customer workflow decision consequence owner trigger hypothesis
        distinguishing-evidence runtime-owner assumptions boundary assessors limits reviewer marking retain-until
        revisit-when case-selection intended-outcome way-on firm logo paper differences exposed-when granted-by
        stop-conditions rationale route record reason rating locus detail action recommendation priority accepted
        question positions missing prevents gains costs removes-control changes-boundary context collected-by sanitised
        review-request contacts""".split("\\s+"));

    static List<Conflict> in(RecordHistory record) {
        return record.conflicts().entrySet().stream()
                .filter(conflict -> !isIncidental(record, conflict.getKey()))
                .map(conflict -> new Conflict(record, conflict.getKey(), conflict.getValue()))
                .toList();
    }

    /** The same in every copy that holds these changes. */
    Key key() {
        List<String> changes =
                rivals.stream().map(write -> write.position().change.id()).toList();
        return Key.of(KEY_PREFIX + Digests.shortName(record.id, field, changes).substring(0, 8));
    }

    Disagreement asDisagreement(Entry about, RecordLabels labels) {
        List<Disagreement.Position> positions = rivals.stream()
                .map(write -> new Disagreement.Position(
                        write.position().change.header().author(),
                        ChangeWording.valueOrNothing(labels.shown(write.value())),
                        List.of()))
                .toList();
        String question = "Two copies gave different values for “%s” of %s. Which is right? For now it is: %s"
                .formatted(
                        ChangeWording.field(field),
                        // Signed documents hold this question, from when a test was called a case.
                        about instanceof Case ? "case " + about.label() : ChangeWording.name(about),
                        ChangeWording.valueOrNothing(labels.shown(Values.member(record.fields(), field))));
        Disagreement made = Records.with(Records.blank(Disagreement.class, key()), Disagreement::question, question);
        made = Records.with(made, Disagreement::positions, positions);
        made = Records.with(made, Disagreement::material, !PROSE.contains(field));
        return about instanceof Keyed || about instanceof InterfaceNote
                ? Records.with(made, Disagreement::about, Key.of(about.label()))
                : made;
    }

    /** Nobody chose these: one file imported under two names, or purged in both copies. */
    private static boolean isIncidental(RecordHistory record, String field) {
        return record.section == Section.EVIDENCE
                && Set.of("name", "origin", "purged").contains(field);
    }
}
