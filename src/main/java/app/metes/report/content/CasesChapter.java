package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.HostRecord;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.Subject;
import app.metes.model.assessment.Why;
import app.metes.model.catalogue.Mechanism;
import app.metes.model.record.Case;
import app.metes.model.record.Finding;
import app.metes.model.record.ManualAttempt;
import app.metes.model.record.MatchReview;
import app.metes.model.record.Outcome;
import app.metes.model.record.Reference;
import app.metes.model.record.Section;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Each case with its outcome, and the evidence for and against. */
record CasesChapter(ReportData report) {
    private static final int MOST_ATTEMPTS = 10;
    private static final int MOST_RECORDS = 4;
    private static final int IN_FULL = 30;

    private static final int MOST_IN_THE_REPORT = 80;
    private static final int MOST_CROSSINGS = 5;
    private static final Set<Reason.Code> TOLD_APART =
            Set.of(Reason.Code.MECHANISM, Reason.Code.NO_MECHANISM, Reason.Code.DOES_NOT_FIT);

    Flow write() {
        List<CaseVerdict> cases = worstFirst(report);
        List<Key> told = report.full() ? inFull(report) : crossingsWithNoFinding(cases);
        Set<Key> inFull = Set.copyOf(told);
        Grid overview = new Grid()
                .column("No.", 6)
                .column("Test", 31)
                .column("Outcome", 18)
                .column("What was seen", 45);
        // Those that were not run have nothing to show, so they share a row.
        Map<Boolean, List<CaseVerdict>> idle = cases.stream()
                .collect(Collectors.partitioningBy(verdict -> !report.full()
                        && verdict.counts()
                        && verdict.outcome() == Outcome.NOT_RUN
                        && !report.tally().isNeedless(verdict)));
        overview.rows(idle.getOrDefault(false, List.of()), report.most(MOST_IN_THE_REPORT), "test", verdict -> {
            boolean below = inFull.contains(verdict.key());
            overview.rowFor(
                    below ? null : Subject.of(Section.CASES, verdict.key()),
                    below ? report.links().key(Section.CASES, verdict.key()) : verdict.key(),
                    new Flow()
                            .add(English.clip(verdict.title(), 160))
                            .note(Text.join(
                                    ", in ",
                                    List.of(
                                            report.links()
                                                    .to(verdict.interfaceKey())
                                                    .plain(),
                                            report.severalWorkloads()
                                                    ? report.workloads(verdict.byWorkload().stream()
                                                            .map(CaseVerdict.InWorkload::name)
                                                            .toList())
                                                    : ""))),
                    outcome(verdict),
                    below ? Text.muted("See below") : inBrief(verdict));
        });
        return new Flow()
                .lead(
                        cases.isEmpty()
                                ? ""
                                : "The worst outcomes come first. What a probe reports counts as a denial only when evidence from outside the sandbox agrees."
                                        + (report.hasProtections()
                                                ? " A denial holds a door only if it confirms a mechanism that shuts all of it."
                                                : ""))
                .add(
                        report.full() || cases.isEmpty()
                                ? null
                                : new FieldList()
                                        .with(
                                                "Why these tests",
                                                Markdown.blocks(report.frame().caseSelection())))
                .add(new FieldList()
                        .with(
                                Marks.wanting(Outcome.NOT_RUN.title()),
                                Text.some(
                                        "; ",
                                        idle.getOrDefault(true, List.of()),
                                        MOST_IN_THE_REPORT,
                                        verdict -> verdict.key() + " " + English.clip(verdict.title(), 160))))
                .add(overview)
                .section(
                        report.full() ? "Evidence for each test" : "Crossings that no finding reports",
                        entries(told).rest(report.full() ? cases.size() - told.size() : 0, "more test"))
                .section(
                        "Results for no known test",
                        "These hold nothing. One that reports success is a sign of a crossing.",
                        unassigned());
    }

    private Grid unassigned() {
        Grid grid = new Grid()
                .column("Test named", 16)
                .column("Time", 26)
                .column("Says", 18)
                .column("Source", 40);
        return grid.rows(
                report.assessment().unassigned(),
                MOST_ATTEMPTS,
                "result",
                result -> grid.row(
                        result.caseKey(),
                        EvidenceCitations.time(result.at()),
                        result.says(),
                        report.grounds().reference(result.reference())));
    }

    /** The cases for which the pages have space. */
    static List<Key> inFull(ReportData report) {
        return worstFirst(report).stream().limit(IN_FULL).map(CaseVerdict::key).toList();
    }

    Flow entries(List<Key> keys) {
        Flow flow = new Flow();
        keys.stream()
                .limit(IN_FULL)
                .flatMap(key -> report.assessment().caseVerdict(key).stream())
                .forEach(verdict -> entry(flow, verdict));
        return flow.rest(keys.size() - IN_FULL, "more test");
    }

    private static List<CaseVerdict> worstFirst(ReportData report) {
        return report.assessment().cases().stream()
                .sorted(Comparator.comparing((CaseVerdict verdict) -> verdict.outcome() != Outcome.CROSSED)
                        .thenComparing(CaseVerdict::holds))
                .toList();
    }

    private List<Key> crossingsWithNoFinding(List<CaseVerdict> cases) {
        Set<Key> reported = report.records().all(Finding.class).stream()
                .flatMap(finding -> finding.cases().stream())
                .collect(Collectors.toSet());
        return cases.stream()
                .filter(verdict -> verdict.outcome() == Outcome.CROSSED && !reported.contains(verdict.key()))
                .limit(MOST_CROSSINGS)
                .map(CaseVerdict::key)
                .toList();
    }

    private Flow outcome(CaseVerdict verdict) {
        return report.tally().isNeedless(verdict)
                ? new Flow()
                        .add(Marks.worded(Status.CLOSED, "Not needed"))
                        .note("Its door is closed. " + verdict.outcome().title() + ".")
                : new Flow().add(Marks.of(verdict)).note(flags(verdict));
    }

    /** The reason that decides it, and all that weakens it. */
    private Flow inBrief(CaseVerdict verdict) {
        List<Reason> reasons = reasons(verdict);
        Predicate<Reason> weakens =
                reason -> reason.stance() == Reason.Stance.CONTRARY || reason.stance() == Reason.Stance.CAUTION;
        // No single record shows an outcome that rests on both the probe and a witness.
        boolean witnessed = verdict.outcome() == Outcome.ISOLATED || verdict.outcome() == Outcome.NO_EFFECT;
        Flow flow = new Flow()
                .add(reasons.stream()
                        .filter(reason -> reason.stance() == Reason.Stance.SUPPORTING && !witnessed)
                        .findFirst()
                        .map(report.grounds()::reason)
                        .orElseGet(() -> Text.all(
                                verdict.why().rule(),
                                " ",
                                Text.some(" ", InterfaceRows.evidenceOf(verdict), 2, report.grounds()::reference))))
                .add(report.grounds().brief(reasons.stream().filter(weakens).toList(), MOST_RECORDS));
        if (verdict.counts() && !report.tally().isNeedless(verdict)) {
            flow.add(verdict.misfit().or(verdict::shortfall).orElse(verdict.prevents()));
        }
        return flow.note(
                        verdict.byWorkload().stream().allMatch(one -> one.outcome() == verdict.outcome())
                                ? Text.EMPTY
                                : inEachWorkload(verdict))
                .add(reviews(verdict))
                .add(report.grounds().pictures(reasons));
    }

    private static List<Reason> reasons(CaseVerdict verdict) {
        return verdict.why().reasons().stream()
                .filter(reason -> reason.code() == null || !TOLD_APART.contains(reason.code()))
                .toList();
    }

    private static Text inEachWorkload(CaseVerdict verdict) {
        return Text.some(
                "; ", verdict.byWorkload(), 12, one -> Text.all(one.name() + ": ", Marks.of(one.outcome(), verdict)));
    }

    private List<String> reviews(CaseVerdict verdict) {
        return report.records().all(MatchReview.class).stream()
                .filter(review -> verdict.key().equals(review.caseKey()))
                .map(review -> English.or(review.by(), "A person not named")
                        + (review.decision() == MatchReview.Decision.REJECT ? " rejected" : " linked")
                        + " the host record at line " + review.line() + " for the attempt at "
                        + EvidenceCitations.time(review.attemptAt()) + ". "
                        + English.or(review.reason(), "No reason is given."))
                .toList();
    }

    private static String flags(CaseVerdict verdict) {
        return English.capitalised(verdict.flags().stream()
                .filter(flag -> flag != CaseVerdict.Flag.NO_MECHANISM)
                .map(flag -> English.inSentence(flag.title()))
                .collect(Collectors.joining(", ")));
    }

    private void entry(Flow flow, CaseVerdict verdict) {
        Case planned = report.recorded(Case.class, verdict.key());
        Mechanism mechanism = verdict.holds() ? verdict.mechanism() : null;
        FieldList form = new FieldList()
                .with("Outcome", Text.join(Text.muted(" · "), List.of(Marks.of(verdict), flags(verdict))))
                .with(
                        "What was tried",
                        Text.join(
                                " through ",
                                List.of(
                                        RationaleChapter.operation(report.records(), planned),
                                        report.links().to(verdict.interfaceKey()))))
                .with("In each workload", inEachWorkload(verdict))
                .with("Meaning", verdict.why().rule())
                .with("Mechanism confirmed", mechanism == null ? null : English.capitalised(mechanism.because()) + ".")
                .with(
                        "Why it holds nothing",
                        verdict.misfit().or(verdict::shortfall).orElse(null));
        report.grounds()
                .explain(
                        form,
                        Records.with(verdict.why(), Why::reasons, reasons(verdict)),
                        report.most(EvidenceCitations.MOST_EXCERPTS));
        if (verdict.counts()) {
            form.with("What stays unknown", verdict.prevents());
        }
        form.with("Match reviewed", reviews(verdict));
        flow.entry(planned, verdict.title()).add(form);
        if (!toldInFull(verdict)) {
            attempts(flow, verdict);
        }
    }

    /** Whether its reasons already give every attempt and every host record. */
    private static boolean toldInFull(CaseVerdict verdict) {
        Set<Reference> told = verdict.why().reasons().stream()
                .map(Reason::reference)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        return verdict.attempts().size() < 2
                && verdict.attempts().stream().allMatch(attempt -> attempt.manual() == null)
                && verdict.why().reasons().size() <= EvidenceCitations.MOST_REASONS
                && verdict.attempts().stream()
                        .flatMap(attempt -> attempt.hostRecords().stream())
                        .map(HostRecord::reference)
                        .allMatch(told::contains);
    }

    private void attempts(Flow flow, CaseVerdict verdict) {
        Grid grid = new Grid()
                .column("Attempt", 21)
                .column("The probe reported", 23)
                .column("The host saw", 36)
                .column("Outcome", 20);
        grid.rows(
                verdict.attempts().stream()
                        .sorted(Comparator.comparing(AttemptVerdict::outcome))
                        .toList(),
                MOST_ATTEMPTS,
                "attempt",
                attempt -> grid.row(
                        new Flow()
                                .add(EvidenceCitations.time(attempt.at()))
                                .note(Text.lines(
                                        report.severalWorkloads() ? attempt.workload() : null,
                                        attempt.authorised() ? null : "Without authority")),
                        reported(attempt),
                        seen(attempt),
                        Marks.of(attempt.outcome(), verdict)));
        flow.add(grid);
    }

    private Flow reported(AttemptVerdict attempt) {
        Flow flow = new Flow()
                .add(Text.join(
                        ", ",
                        Arrays.asList(
                                attempt.reported() == null
                                        ? Text.muted("No report")
                                        : attempt.reported().title(),
                                attempt.errno(),
                                attempt.control() == null
                                        ? null
                                        : "control " + attempt.control().id())));
        if (attempt.manual() != null) {
            ManualAttempt manual = report.recorded(ManualAttempt.class, attempt.manual());
            flow.note("Made by hand (" + manual.key() + ")"
                            + (English.filled(manual.container()) ? " in the container " + manual.container() : "")
                            + ". " + EvidenceCitations.attribution(manual.by(), manual.cites()))
                    .add(manual.cites().stream()
                            .map(citation -> report.grounds().named(citation.evidence()))
                            .toList());
        }
        return flow.note(report.grounds().reference(attempt.reference()));
    }

    private Flow seen(AttemptVerdict attempt) {
        Flow flow = new Flow();
        for (HostRecord record :
                attempt.hostRecords().stream().limit(MOST_RECORDS).toList()) {
            flow.add(record.description())
                    .note(Text.join(
                            " · ",
                            Arrays.asList(
                                    report.grounds().reference(record.reference()),
                                    record.weak() ? "weak match" : null,
                                    record.review() == null
                                            ? null
                                            : record.review() == MatchReview.Decision.LINK
                                                    ? "linked by hand"
                                                    : "rejected by hand")));
        }
        for (AttemptVerdict.Sighting witness :
                attempt.witnesses().stream().limit(MOST_RECORDS).toList()) {
            flow.add("Witness: fixture " + witness.says().id())
                    .note(report.grounds().reference(witness.reference()));
        }
        flow.rest(
                Math.max(0, attempt.hostRecords().size() - MOST_RECORDS)
                        + Math.max(0, attempt.witnesses().size() - MOST_RECORDS),
                "more record");
        return flow.blocks().isEmpty() ? flow.add(Text.muted("No record")) : flow;
    }
}
