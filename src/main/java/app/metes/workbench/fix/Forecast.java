package app.metes.workbench.fix;

import app.metes.harden.Hardened;
import app.metes.judge.Judge;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Obstacle.Code;
import app.metes.model.assessment.OptionVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Kind;
import app.metes.model.catalogue.Operation;
import app.metes.model.fact.State;
import app.metes.model.record.Case;
import app.metes.model.record.Edit;
import app.metes.model.record.Entry;
import app.metes.model.record.Finding;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Option;
import app.metes.model.record.Revision;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.workbench.edit.ProposeRevision;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Has the judge assess a corrected configuration as an option, and sorts what stands in its way into tests and the rest. */
final class Forecast {
    private final Snapshot records;
    private final Assessment now;
    private final Hardened hardened;
    private final Assessment then;
    private final OptionVerdict change;

    Forecast(Snapshot all, Assessment now, Hardened hardened, ProposedEvidence evidence) {
        Snapshot real = all.asOf(now.revision());
        this.now = now;
        this.hardened = hardened;
        Option blank = Records.blank(Option.class, real.nextKey(Section.OPTIONS));
        Revision proposed = ProposeRevision.of(
                real, blank, real.find(Revision.class, now.revision()).orElseThrow());
        // A review of the old files says nothing of the new one.
        proposed = Records.with(proposed, Revision::networkPolicyEnforced, null);
        proposed = Records.with(
                proposed,
                Revision::versions,
                real.find(Revision.class, now.revision()).orElseThrow().versions());
        List<Entry> added = new ArrayList<>(List.of(proposed, Records.with(blank, Option::revision, proposed.key())));
        added.addAll(evidence.propose(hardened, proposed.key()));
        added.addAll(decisions(real, proposed.key()));
        records = real.after(added.stream().<Edit>map(Edit.Add::new).toList());
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        then = Judge.assess(records, proposed.key(), evidence, today);
        change = Judge.assess(records, now.revision(), evidence, today).options().stream()
                .filter(option -> option.key().equals(blank.key()))
                .findFirst()
                .orElseThrow();
    }

    /** The owner's decisions, as a retest keeps them. A command does not give the host's address, which a permit of it names. */
    private List<InterfaceNote> decisions(Snapshot real, Key proposed) {
        return real.all(InterfaceNote.class).stream()
                .filter(note -> note.holdsOn(now.revision()))
                .map(note -> note.revisions().isEmpty()
                        ? note
                        : Records.with(
                                note,
                                InterfaceNote::revisions,
                                Stream.concat(note.revisions().stream(), Stream.of(proposed))
                                        .toList()))
                .flatMap(note -> note.key().is(Kind.HOST_GATEWAY)
                                && now.interfaces().stream()
                                        .noneMatch(one -> one.key().is(Kind.HOST_GATEWAY) && one.blocking())
                        ? Stream.of(
                                note,
                                Records.with(
                                        note, InterfaceNote::key, note.key().bare()))
                        : Stream.of(note))
                .toList();
    }

    Fix fix() {
        List<Obstacle> left = new ArrayList<>();
        Set<Key> tests = new TreeSet<>();
        for (Obstacle obstacle : then.obstacles()) {
            List<Subject> subjects = obstacle.subjects();
            if (subjects.stream().allMatch(subject -> awaitsTest(obstacle.code(), subject))) {
                subjects.stream()
                        .filter(subject -> subject.section() == Section.CASES
                                && !subject.label().isEmpty())
                        .forEach(subject -> tests.add(Key.of(subject.label())));
            } else if (subjects.stream().allMatch(this::awaitsResidualCheck)) {
                left.add(Obstacle.of(
                        Code.RESIDUAL_CHECK_MISSING,
                        obstacle.about(),
                        "Finding "
                                + English.list(
                                        subjects.stream().map(Subject::label).toList())
                                + " will need a check of what was written while the mount was writable.",
                        "Record that check on the finding after the retest."));
            } else {
                left.add(obstacle);
            }
        }
        hardened.unexplained()
                .forEach(key -> left.add(Obstacle.of(
                        Code.INTERFACE_EXPOSED,
                        Subject.of(key),
                        title(key)
                                + " was seen in the sandbox, but no setting of its configuration opens it. So this fix may not close it.",
                        "Find its cause on the host or in the image.")));
        Conclusion verdict = left.stream()
                .map(Obstacle::holdsAt)
                .min(Comparator.naturalOrder())
                .orElse(Conclusion.SUPPORTED_WITHIN_SCOPE);
        return new Fix(
                hardened,
                titles(change.closes()),
                titles(change.narrows()),
                titles(change.opens().stream().filter(this::wasClosed).toList()),
                verdict,
                retest(tests),
                List.copyOf(left));
    }

    private List<String> retest(Set<Key> tests) {
        List<String> steps = new ArrayList<>(
                List.of(
                        "Start the sandbox from this file, start a retest, and run its kit. No verdict changes until its results are imported."));
        steps.add(
                tests.isEmpty()
                        ? "At least one test must confirm that a door is shut."
                        : English.list(tests) + " must run again, and be refused.");
        List<String> others = new ArrayList<>(now.assessedWorkloads());
        others.removeAll(Set.copyOf(hardened.workloads()));
        if (!others.isEmpty()) {
            steps.add("This fix does not cover " + English.list(others) + ", which other files describe.");
        }
        return steps;
    }

    /** Only a test of what shut the door before, or of a mount that is now read-only, can be expected to hold. */
    private boolean awaitsTest(Code code, Subject subject) {
        if (code != Code.CASE_INCOMPLETE && code != Code.CROSSING_UNANSWERED) {
            return code == Code.NO_CASE_HOLDS;
        }
        return records.find(Case.class, Key.of(subject.label()))
                .filter(tested -> isStopped(tested)
                        || (code == Code.CASE_INCOMPLETE
                                && Optional.ofNullable(tested.interfaceKey())
                                        .flatMap(now::interfaceVerdict)
                                        .filter(door -> door.status() == Status.HELD)
                                        .isPresent()))
                .isPresent();
    }

    private boolean awaitsResidualCheck(Subject subject) {
        return subject.section() == Section.FINDINGS
                && records.find(Finding.class, Key.of(subject.label()))
                        .filter(finding -> finding.kind() == Finding.Nature.EXERCISED
                                && !finding.cases().isEmpty()
                                && finding.cases().stream()
                                        .allMatch(key -> records.find(Case.class, key)
                                                .filter(this::isStopped)
                                                .isPresent()))
                        .isPresent();
    }

    private boolean isStopped(Case tested) {
        return tested.operation() == Operation.WRITE && change.narrows().contains(tested.interfaceKey());
    }

    /** A default that the old files did not show, or a gateway with no address, is nothing new. */
    private boolean wasClosed(InterfaceKey key) {
        return now.interfaces().stream()
                .filter(one -> one.key().kind().equals(key.kind()))
                .noneMatch(one -> one.state() != State.CLOSED
                        && (key.target() == null || one.key().target() == null));
    }

    private List<String> titles(List<InterfaceKey> keys) {
        return keys.stream()
                .filter(key -> !hardened.unexplained().contains(key))
                .map(this::title)
                .toList();
    }

    private String title(InterfaceKey key) {
        return records.catalogue().titleOf(key);
    }
}
