package app.metes.judge.surface;

import app.metes.judge.basis.AssessedRevision;
import app.metes.judge.basis.CaseResult;
import app.metes.judge.basis.Disputes;
import app.metes.judge.basis.Hold;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Role;
import app.metes.model.fact.State;
import app.metes.model.record.Catalogue;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The reasons behind one interface's verdict: its mechanisms and their cases, the evidence, and what people decided. */
record DoorReasons(AssessedRevision assessed, Doors doors, InterfaceKey key) {
    List<Reason> all(
            InterfaceStates.Found found, Map<DoorStanding, List<String>> groups, List<FindingVerdict> findings) {
        List<Reason> reasons = new ArrayList<>();
        doors.signsOn(key)
                .forEach(sign -> reasons.add(Reason.contrary(sign.lead().title() + ".")
                        .at(sign.lead().references().stream().findFirst().orElse(null))
                        .about(Subject.of(Section.REVIEWS, sign.lead().key()))));
        doors.casesOf(key).forEach(result -> reasons.addAll(of(result)));
        reasons.addAll(found.reasons());
        if (found.reasons().isEmpty()) {
            reasons.add(Reason.note("No evidence mentions it.").coded(Reason.Code.NO_EVIDENCE));
        }
        List<Key> covering = doors.authoritiesOf(key);
        if (!covering.isEmpty()) {
            reasons.add(Reason.note("Authority " + English.list(covering) + " covers it.")
                    .about(Subject.of(Section.AUTHORITIES, covering.getFirst())));
        } else if (found.state() != State.CLOSED && Catalogue.roleOf(key) != Role.DEFENCE) {
            reasons.add(Reason.note("No authority covers it.").coded(Reason.Code.NO_AUTHORITY));
        }
        findings.forEach(finding -> reasons.add(
                Reason.note("Finding " + finding.key() + " reports it: " + English.sentence(finding.title()))
                        .about(Subject.of(Section.FINDINGS, finding.key()))));
        doors.decisions().noteOn(key).ifPresent(note -> {
            reasons.addAll(of(
                    note,
                    groups.values().stream()
                            .map(names -> doors.decisions().on(key, names.getFirst()))
                            .toList()));
            reasons.addAll(assessed.cited(note.cites()));
        });
        reasons.addAll(new Disputes(assessed.disagreementsAbout(key)).reasons(false));
        return List.copyOf(reasons);
    }

    private static List<Reason> of(CaseResult result) {
        CaseVerdict verdict = result.verdict();
        Subject about = Subject.of(result.tested());
        String name = verdict.key() + ", " + verdict.title() + ": " + English.inSentence(verdict.verdictTitle()) + ".";
        Hold hold = result.trials().values().stream()
                .flatMap(trial -> trial.holds().stream())
                .findFirst()
                .filter(_ -> verdict.holds())
                .orElse(null);
        if (hold != null) {
            return List.of(Reason.supporting(
                            name + " It confirms that " + hold.mechanism().because() + ".")
                    .at(hold.reference())
                    .about(about)
                    .coded(Reason.Code.MECHANISM));
        }
        Stream<Reason> lacks = Stream.concat(
                verdict
                        .misfit()
                        .map(why -> Reason.caution(verdict.key() + " does not examine it. " + why)
                                .coded(Reason.Code.DOES_NOT_FIT))
                        .stream(),
                verdict
                        .shortfall()
                        .map(why -> Reason.caution(verdict.key() + " holds nothing. " + why)
                                .coded(Reason.Code.NO_MECHANISM))
                        .stream());
        return Stream.concat(Stream.of(Reason.note(name)), lacks.filter(_ -> verdict.counts()))
                .map(reason -> reason.about(about))
                .toList();
    }

    private List<Reason> of(InterfaceNote note, List<Decided> decided) {
        List<Reason> reasons = new ArrayList<>();
        String scope = note.workloads().isEmpty() ? "" : " for " + English.list(note.workloads());
        String when = scope + (note.revisions().isEmpty() ? "" : " on " + English.list(note.revisions()));
        if (English.filled(note.note())) {
            reasons.add(Reason.note(English.or(note.note(), "")).coded(Reason.Code.OWN_NOTE));
        }
        if (English.filled(note.permitted())) {
            reasons.add(Reason.note("Permitted"
                            + (note.access() == null
                                    ? ""
                                    : " to " + note.access().id()) + when
                            + (English.filled(note.permittedBy()) ? " by " + note.permittedBy() : "")
                            + (assessed.citesEvidence(note.cites()) ? ": " : " (assessor's word): ")
                            + English.sentence(English.or(note.permitted(), "")))
                    .coded(Reason.Code.OWNERS_DECISION));
        }
        if (note.excluded() != null) {
            assessed.judged(
                            English.filled(note.excluded().reason())
                                    ? "Excluded from the claim" + when
                                    : "An exclusion counts only with a reason. One was begun",
                            note.excluded())
                    .forEach(reason -> reasons.add(
                            reason.reference() == null ? reason.coded(Reason.Code.OWNERS_DECISION) : reason));
        }
        decided.stream()
                .flatMap(one -> Stream.ofNullable(one.outgrown()))
                .distinct()
                .forEach(why -> reasons.add(Reason.caution(why)));
        if (note.closed() != null) {
            boolean counts = decided.stream().anyMatch(Decided::closed);
            assessed.judged(
                            counts
                                    ? "Closed on review" + scope
                                    : "A review closes it only with a reason and evidence of this revision, which includes each file that shows it exposed. It never closes an exposed way to the host. That was proposed",
                            note.closed())
                    .forEach(reason -> reasons.add(counts ? reason.coded(Reason.Code.CLOSED_ON_REVIEW) : reason));
        }
        if (note.limited() != null) {
            reasons.addAll(assessed.judged(
                    decided.stream().anyMatch(Decided::limited)
                            ? "Its reach is stated to be limited" + scope
                            : "A limit needs a name, a reason and evidence of this revision, and nothing limits what gives everything. One was proposed",
                    note.limited()));
        }
        if (note.mechanism() != null) {
            reasons.addAll(assessed.judged(
                    decided.stream().anyMatch(one -> !one.stated().isEmpty())
                            ? "What stops it was stated"
                            : "A statement needs a name, a reason, its operations and each file that shows the interface exposed. It never covers a way to the host. One was proposed",
                    note.mechanism().judgement()));
        }
        doors.decisions()
                .namesakes(Stream.of(
                                note.closed(),
                                note.limited(),
                                note.mechanism() == null
                                        ? null
                                        : note.mechanism().judgement())
                        .filter(Objects::nonNull)
                        .flatMap(review -> review.cites().stream())
                        .toList())
                .forEach(file -> reasons.add(Reason.caution("The name " + file.name()
                        + " means the first file that bore it. Once you have read this revision's, cite it as "
                        + file.label() + ".")));
        if (note.reviewRequest() != null) {
            reasons.addAll(assessed.judged("A separate review was requested", note.reviewRequest()));
        }
        return reasons;
    }
}
