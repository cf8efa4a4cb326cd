package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.HostRecord;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.UnassignedResult;
import app.metes.model.record.Case;
import app.metes.model.record.ManualAttempt;
import app.metes.model.record.MatchReview;
import app.metes.model.record.Reference;
import app.metes.model.record.Section;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Each case with its outcome, and the evidence for and against. */
record CasesChapter(ReportData report) {
    private static final int MOST_ATTEMPTS = 25;

    Flow write() {
        List<CaseVerdict> cases = report.assessment().cases();
        Flow flow = Chapter.CASES
                .start()
                .lead(
                        cases.isEmpty()
                                ? "No case was planned, so nothing was tested."
                                : "What a probe reports counts as a denial only when a record from outside the sandbox agrees.");
        Grid overview = new Grid()
                .column("Case", 8)
                .column("Condition", 40)
                .column("Interface", 30)
                .column("Outcome", 22);
        for (CaseVerdict verdict : cases) {
            overview.row(
                    report.links().key(Section.CASES, verdict.key()),
                    verdict.title(),
                    report.links().to(verdict.interfaceKey()),
                    outcome(verdict));
        }
        flow.add(overview);
        if (!cases.isEmpty()) {
            flow.section("Evidence for each case")
                    .lead(
                            "Supporting and contrary evidence bears on the case's outcome, whichever way that falls for the claim.");
        }
        Map<Key, List<MatchReview>> reviews = report.records().all(MatchReview.class).stream()
                .collect(Collectors.groupingBy(review -> Objects.requireNonNullElse(review.caseKey(), Key.of(""))));
        cases.forEach(verdict -> entry(flow, verdict, reviews.getOrDefault(verdict.key(), List.of())));
        Grid unassigned = new Grid()
                .column("Case named", 16)
                .column("Time", 22)
                .column("Says", 20)
                .column("Source", 42);
        List<UnassignedResult> results = report.assessment().unassigned();
        for (UnassignedResult result : results.subList(0, Math.min(results.size(), MOST_ATTEMPTS))) {
            unassigned.row(
                    result.caseKey(),
                    Grounds.time(result.at()),
                    result.says(),
                    report.grounds().reference(result.reference()));
        }
        return unassigned.isEmpty()
                ? flow
                : flow.section("Results for no known case")
                        .lead("These count for nothing.")
                        .add(unassigned)
                        .rest(results.size() - MOST_ATTEMPTS, "more result");
    }

    private static Flow outcome(CaseVerdict verdict) {
        return new Flow().add(Marks.of(verdict)).note(flags(verdict));
    }

    private static String flags(CaseVerdict verdict) {
        return English.capitalised(verdict.flags().stream()
                .map(flag -> English.inSentence(flag.title()))
                .collect(Collectors.joining(", ")));
    }

    private void entry(Flow flow, CaseVerdict verdict, List<MatchReview> reviews) {
        Case planned = report.recorded(Case.class, verdict.key());
        FieldList form = new FieldList()
                .with("Outcome", Text.join(Text.muted(" · "), List.of(Marks.of(verdict), flags(verdict))))
                .with(
                        "Condition",
                        Text.join(
                                " through ",
                                List.of(
                                        RationaleChapter.operation(report, planned),
                                        report.links().to(verdict.interfaceKey()))))
                .with("Rule applied", verdict.why().rule());
        report.grounds().explain(form, verdict.why());
        if (verdict.counts()) {
            form.with("What it prevents", verdict.prevents())
                    .with("What would change it", verdict.why().wouldChange());
        }
        for (MatchReview review : reviews) {
            String did = review.decision() == MatchReview.Decision.REJECT ? " rejected" : " linked";
            form.with(
                    "Match reviewed",
                    English.or(review.by(), "A person not named") + did + " the host record at line " + review.line()
                            + " for the attempt at " + Grounds.time(review.attemptAt()) + ". "
                            + English.or(review.reason(), "No reason is given."));
        }
        flow.entry(planned, verdict.title()).add(form);
        if (!toldInFull(verdict)) {
            attempts(flow, verdict.attempts());
        }
    }

    /** Whether its reasons already give every attempt and every host record. */
    private static boolean toldInFull(CaseVerdict verdict) {
        Set<Reference> told = verdict.why().reasons().stream()
                .map(Reason::reference)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        return verdict.attempts().size() < 2
                && verdict.attempts().stream()
                        .flatMap(attempt -> attempt.hostRecords().stream())
                        .map(HostRecord::reference)
                        .allMatch(told::contains);
    }

    private void attempts(Flow flow, List<AttemptVerdict> attempts) {
        Grid grid = new Grid()
                .column("Attempt", 21)
                .column("The probe reported", 23)
                .column("The host saw", 36)
                .column("Outcome", 20);
        attempts.stream()
                .limit(MOST_ATTEMPTS)
                .forEach(attempt -> grid.row(
                        new Flow()
                                .add(Grounds.time(attempt.at()))
                                .note(attempt.authorised() ? "" : "Without authority"),
                        reported(attempt),
                        seen(attempt),
                        Marks.of(attempt.outcome())));
        flow.add(grid).rest(attempts.size() - MOST_ATTEMPTS, "more attempt");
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
            flow.note("Made by hand (" + manual.key() + "). " + Grounds.attribution(manual.by(), manual.cites()))
                    .add(manual.cites().stream()
                            .map(citation -> report.grounds().named(citation.evidence()))
                            .toList());
        }
        return flow.note(report.grounds().reference(attempt.reference()));
    }

    private Flow seen(AttemptVerdict attempt) {
        Flow flow = new Flow();
        for (HostRecord record :
                attempt.hostRecords().stream().limit(MOST_ATTEMPTS).toList()) {
            flow.add(record.description())
                    .note(Text.join(
                            " · ",
                            Arrays.asList(
                                    report.grounds().reference(record.reference()),
                                    record.weak() ? "weak match" : null,
                                    record.review() == null
                                            ? null
                                            : record.review() == MatchReview.Decision.LINK
                                                    ? "linked by a reviewer"
                                                    : "rejected by a reviewer")));
        }
        for (AttemptVerdict.Sighting witness : attempt.witnesses()) {
            flow.add("Witness: fixture " + witness.says().id())
                    .note(report.grounds().reference(witness.reference()));
        }
        flow.rest(attempt.hostRecords().size() - MOST_ATTEMPTS, "more record");
        return flow.blocks().isEmpty() ? flow.add(Text.muted("No record")) : flow;
    }
}
