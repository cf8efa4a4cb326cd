package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Brief;
import app.metes.model.assessment.Brief.Limit;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Caveat;
import app.metes.model.assessment.ClaimVerdict;
import app.metes.model.assessment.DisagreementVerdict;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Issue;
import app.metes.model.assessment.OwnerDecision;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.Protection;
import app.metes.model.record.Outcome;
import app.metes.model.record.Revision;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reduces a signed report to the verdicts, counts and dates that its brief may show. */
public final class BriefExtracts {
    private BriefExtracts() {}

    /** @param sha256 of the assessment as the report embeds it */
    public static Brief.Extract of(HandOver signed, String sha256) {
        ReportData report = ReportData.of(signed, Edition.REPORT, Pictures.NONE, List.of());
        Assessment assessment = signed.assessment();
        return new Brief.Extract(
                sha256,
                Objects.requireNonNullElse(signed.issue(), Issue.FIRST).number(),
                signed.issued(),
                assessment.conclusion(),
                Stream.of(Protection.values())
                        .map(protection -> line(report, protection))
                        .toList(),
                counted(assessment.claims().stream().map(ClaimVerdict::conclusion)),
                report.recorded(Revision.class, assessment.revision()).environment(),
                assessment.byWorkload().size(),
                tests(assessment),
                findings(report),
                assessment.caveats().stream()
                        .map(Caveat::code)
                        .distinct()
                        .sorted()
                        .toList(),
                limits(report));
    }

    private static Brief.Line line(ReportData report, Protection protection) {
        return report.assessment().protections().stream()
                .filter(verdict -> verdict.key() == protection && verdict.claimed())
                .findFirst()
                .map(verdict -> new Brief.Line(
                        protection,
                        verdict.conclusion(),
                        counted(verdict.doors().stream()
                                .flatMap(door -> report.links().verdictOn(door).stream())
                                .map(BriefExtracts::standing))))
                .orElseGet(() -> new Brief.Line(protection, null, Map.of()));
    }

    /** A door that still stands against the claim is never counted as shut or as waived. */
    private static Status standing(InterfaceVerdict door) {
        return door.blocking() && door.status() != Status.CROSSED && door.status() != Status.UNEXAMINED
                ? Status.INCONCLUSIVE
                : door.status();
    }

    private static Brief.Tests tests(Assessment assessment) {
        List<CaseVerdict> run =
                assessment.cases().stream().filter(CaseVerdict::wasRun).toList();
        List<Instant> days = run.stream()
                .flatMap(test -> test.attempts().stream())
                .filter(attempt -> attempt.outcome() != Outcome.STALE)
                .flatMap(attempt -> Stream.ofNullable(attempt.at()))
                .map(at -> at.truncatedTo(ChronoUnit.DAYS))
                .sorted()
                .toList();
        return days.isEmpty()
                ? new Brief.Tests(run.size(), null, null)
                : new Brief.Tests(run.size(), days.getFirst(), days.getLast());
    }

    private static List<Brief.Findings> findings(ReportData report) {
        Map<Brief.Findings, Integer> counts = new LinkedHashMap<>();
        report.findingsWorstFirst().stream()
                .filter(verdict -> verdict.standing() != FindingVerdict.Standing.CLOSED)
                .forEach(verdict ->
                        counts.merge(new Brief.Findings(verdict.standing(), verdict.severity(), 0), 1, Integer::sum));
        return counts.entrySet().stream()
                .map(alike -> Records.with(alike.getKey(), Brief.Findings::count, alike.getValue()))
                .toList();
    }

    private static Map<Limit, Integer> limits(ReportData report) {
        Map<Limit, Integer> limits = new EnumMap<>(Limit.class);
        Stream.of(Limit.values()).forEach(limit -> limits.put(limit, (int) count(limit, report)));
        limits.values().removeIf(count -> count == 0);
        return limits;
    }

    private static long count(Limit limit, ReportData report) {
        Assessment assessment = report.assessment();
        return switch (limit) {
            case PERMITS -> report.interfaces(Status.PERMITTED).size();
            case EXCLUSIONS -> report.interfaces(Status.EXCLUDED).size();
            case UNSIGNED_DECISIONS ->
                assessment.decisions().stream()
                        .filter(one -> one.standing() != OwnerDecision.Standing.SIGNED)
                        .count();
            case LATER_REVISIONS ->
                Revision.inOrder(report.records().all(Revision.class)).reversed().stream()
                        .takeWhile(revision -> !revision.key().equals(assessment.revision()))
                        .count();
            case INPUTS_MISSING ->
                assessment.inputReasons().stream()
                        .filter(input -> !input.present())
                        .count();
            case TESTS_WITHOUT_AUTHORITY ->
                Stream.concat(
                                new OwnersWord(report).outsideTheLetters().stream(),
                                assessment.cases().stream()
                                        .filter(test -> test.flags().contains(CaseVerdict.Flag.WITHOUT_AUTHORITY)
                                                || test.outcome() == Outcome.UNAUTHORISED)
                                        .map(CaseVerdict::key))
                        .distinct()
                        .count();
            case OPEN_DISAGREEMENTS ->
                assessment.disagreements().stream()
                        .filter(DisagreementVerdict::open)
                        .count();
            case UNREVIEWED_ADVISORIES -> report.unreviewedAdvisories().size();
            case UNOBSERVABLE_SIGNALS -> assessment.unobservableSignals().size();
            case STATED_ASSUMPTIONS ->
                report.frame().assumptions().size()
                        + (English.filled(report.frame().limits()) ? 1L : 0L);
        };
    }

    private static <T> Map<T, Integer> counted(Stream<T> all) {
        return all.collect(Collectors.toMap(each -> each, _ -> 1, Integer::sum, TreeMap::new));
    }
}
