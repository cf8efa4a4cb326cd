package app.metes.report.content;

import app.metes.guide.KindGuide;
import app.metes.model.English;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.fact.State;
import app.metes.model.record.InterfaceNote;
import app.metes.model.record.Outcome;
import app.metes.model.record.Reference;
import app.metes.model.record.Section;
import app.metes.report.map.Matrix;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes the rows of one table of interfaces: what each is, where it stands, and what that rests on. */
final class InterfaceRows {
    private static final int MOST_REASONS = 2;
    private static final int MOST_CASES = 4;

    private final ReportData report;
    private final Set<String> kindsExplained = new HashSet<>();

    InterfaceRows(ReportData report) {
        this.report = report;
    }

    void add(Grid grid, InterfaceVerdict verdict) {
        String access = verdict.readOnly() == null ? null : verdict.readOnly() ? "Read-only" : "Writable";
        String who = report.whoHas(verdict);
        grid.rowFor(
                Subject.of(verdict.key()),
                new Flow()
                        .add(Text.bold(verdict.title()))
                        .note(Text.join(" · ", Arrays.asList(access, who.isEmpty() ? null : "In " + who))),
                standing(verdict),
                new Flow()
                        .add(stakes(verdict))
                        .add(basis(
                                verdict,
                                report.severalWorkloads() || verdict.state() == State.CLOSED ? 1 : MOST_REASONS)));
    }

    /** Its cases, then what the files say. Its authorities and findings stand beside it. What a person decided is never cut. */
    Flow basis(InterfaceVerdict verdict, int mostFromFiles) {
        Set<Section> apart = verdict.status() == Status.CLOSED
                ? Set.of(Section.CASES)
                : Set.of(Section.CASES, Section.AUTHORITIES, Section.FINDINGS);
        Set<String> concerned = Set.copyOf(Matrix.workloadsOf(verdict, report.assessment()));
        Map<Boolean, List<Reason>> fromFiles = verdict.why().reasons().stream()
                .filter(reason -> reason.workload() == null
                        || !report.severalWorkloads()
                        || concerned.contains(reason.workload()))
                .filter(reason -> reason.code() != Reason.Code.REPEATS
                        && reason.code() != Reason.Code.OWN_NOTE
                        && reason.code() != Reason.Code.NO_AUTHORITY)
                .filter(reason ->
                        reason.about() == null || !apart.contains(reason.about().section()))
                .collect(Collectors.partitioningBy(reason -> reason.reference() != null
                        && reason.about() == null
                        && reason.code() != Reason.Code.CLOSED_ON_REVIEW));
        return tests(verdict)
                .add(report.grounds().brief(fromFiles.getOrDefault(true, List.of()), mostFromFiles))
                .add(report.grounds().brief(fromFiles.getOrDefault(false, List.of()), 8))
                .add(Markdown.blocks(report.records().noteOn(verdict.key()).note()));
    }

    /** Why an owner should care that it is exposed and unexamined, said once for each kind. */
    private String stakes(InterfaceVerdict verdict) {
        boolean open = verdict.status() == Status.UNEXAMINED
                && verdict.state() == State.EXPOSED
                && verdict.findings().isEmpty();
        return KindGuide.of(verdict.key())
                .filter(_ -> open && kindsExplained.add(verdict.key().kind()))
                .map(KindGuide::allows)
                .orElse("");
    }

    private Flow standing(InterfaceVerdict verdict) {
        Links links = report.links();
        boolean spare = verdict.isSpareDefence();
        boolean unexamined = verdict.status() == Status.UNEXAMINED;
        boolean exposed = verdict.state() == State.EXPOSED && !spare;
        InterfaceNote note =
                report.records().noteOn(verdict.key()).on(report.assessment().revision());
        return new Flow()
                .add(
                        spare
                                ? verdict.state() == State.EXPOSED ? "Defence missing" : "Not known"
                                : !unexamined
                                        ? Marks.of(verdict)
                                        : exposed
                                                ? Marks.of(verdict.reach())
                                                : "If open: "
                                                        + English.inSentence(
                                                                verdict.reach().title()))
                .add(
                        verdict.findings().isEmpty()
                                ? null
                                : Text.all("See finding ", links.keys(Section.FINDINGS, verdict.findings())))
                .note(Text.lines(
                        !unexamined && exposed && verdict.status() != Status.HELD && verdict.status() != Status.ASSUMED
                                ? verdict.limited()
                                        ? "Reach limited on review"
                                        : verdict.reach().title()
                                : null,
                        unexamined && exposed && verdict.findings().isEmpty()
                                ? English.capitalised(verdict.summary())
                                : null,
                        verdict.status() == Status.PERMITTED
                                        && English.filled(note.permitted())
                                        && !English.filled(note.permittedBy())
                                ? "No name on the permit"
                                : null,
                        verdict.authorised()
                                ? Text.all("Authority ", links.keys(Section.AUTHORITIES, verdict.authorities()))
                                : null,
                        verdict.frozen() ? "Evidence purged" : null));
    }

    /** Each mechanism with the case that confirmed it, and what any other case came to. */
    private Flow tests(InterfaceVerdict door) {
        List<CaseVerdict> cases = door.cases().stream()
                .flatMap(key -> report.assessment().caseVerdict(key).stream())
                .sorted(Comparator.comparing((CaseVerdict tested) -> !tested.counts())
                        .thenComparing(tested -> tested.holds() != (door.status() == Status.HELD))
                        .thenComparing(tested -> tested.outcome() != Outcome.CROSSED))
                .toList();
        boolean lacksOnlyMore = door.status() == Status.INCONCLUSIVE
                && cases.stream().filter(CaseVerdict::counts).allMatch(CaseVerdict::holds);
        Flow flow = new Flow()
                .add(lacksOnlyMore ? Text.bold(English.sentence(English.capitalised(door.summary()))) : null)
                .note(
                        door.status() == Status.UNEXAMINED && report.severalWorkloads() && !cases.isEmpty()
                                ? "In other workloads:"
                                : "");
        Set<Mechanism> stated = new HashSet<>();
        for (CaseVerdict tested : cases.stream().limit(MOST_CASES).toList()) {
            Mechanism mechanism =
                    tested.holds() && (door.status() == Status.HELD || door.status() == Status.INCONCLUSIVE)
                            ? tested.mechanism()
                            : null;
            flow.add(Text.all(
                            mechanism == null
                                    ? Text.all(Marks.of(tested), ": ")
                                    : Text.all(
                                            stated.add(mechanism)
                                                    ? Text.bold(English.capitalised(mechanism.because()) + ". ")
                                                    : null,
                                            "Confirmed by "),
                            report.links().key(Section.CASES, tested.key()),
                            ", " + English.sentence(English.clip(tested.title(), 160)) + " ",
                            Text.join(
                                    "; ",
                                    evidenceOf(tested).stream()
                                            .map(report.grounds()::reference)
                                            .toList())))
                    .add(tested.counts() ? tested.misfit().or(tested::shortfall).orElse(null) : null);
        }
        return flow.rest(cases.size() - MOST_CASES, "more test");
    }

    /** The first place in each of two files, which is commonly the probe's word and what bears it out. */
    private static List<Reference> evidenceOf(CaseVerdict tested) {
        Set<String> files = new HashSet<>();
        return tested.why().reasons().stream()
                .map(Reason::reference)
                .filter(reference -> reference != null && files.add(reference.evidence()))
                .limit(2)
                .toList();
    }
}
