package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.FindingVerdict;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Issue;
import app.metes.model.assessment.LeadVerdict;
import app.metes.model.assessment.ProtectionVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.TestTally;
import app.metes.model.fact.State;
import app.metes.model.record.Finding;
import app.metes.model.record.Frame;
import app.metes.model.record.Keyed;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.report.map.Matrix;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;

/** What every chapter is written from. */
record ReportData(HandOver handOver, Edition edition, Links links, EvidenceCitations grounds, TestTally tally) {
    static ReportData of(HandOver handOver, Edition edition, Pictures pictures, List<ChapterPlan.Part> parts) {
        Links links = new Links(handOver, parts);
        return new ReportData(
                handOver,
                edition,
                links,
                new EvidenceCitations(handOver, edition, links, pictures),
                new TestTally(
                        handOver.assessment().cases(), handOver.assessment().interfaces()));
    }

    /** Whether the registers are set out too. */
    boolean full() {
        return edition == Edition.READER;
    }

    /** How many to list where a trail leads through the list. Pages must end, and the reader need not. */
    int most(int inTheReport) {
        return full() ? Integer.MAX_VALUE : inTheReport;
    }

    Assessment assessment() {
        return handOver.assessment();
    }

    Snapshot records() {
        return handOver.records().asOf(assessment().revision());
    }

    Frame frame() {
        return records().frame();
    }

    /** The record behind a verdict; blank where there is none. */
    <T extends Keyed> T recorded(Class<T> type, Key key) {
        return records().find(type, key).orElseGet(() -> Records.blank(type, key));
    }

    /** For whom, of what and when. */
    Text subtitle(int longestName) {
        Issue issue = handOver.issue();
        return Text.join(
                " · ",
                List.of(
                        English.clip(English.or(frame().customer(), ""), longestName),
                        PageOneBudget.abridge(
                                Grant.describe(recorded(
                                                Revision.class, assessment().revision()))
                                        .plain(),
                                longestName + 30),
                        English.day(handOver.issued()).replace(' ', '\u00a0'),
                        issue == null
                                ? ""
                                : "Issue\u00a0" + issue.number()
                                        + (issue.supersedes() == null
                                                ? ""
                                                : ", which supersedes "
                                                        + issue.namesOf(false).replace("issue ", "issue\u00a0"))));
    }

    List<FindingVerdict> findingsWorstFirst() {
        return assessment().findings().stream()
                .sorted(FindingVerdict.worstFirst(records()))
                .toList();
    }

    static boolean isDefect(FindingVerdict verdict) {
        return verdict.standing() == FindingVerdict.Standing.OPEN
                || verdict.standing() == FindingVerdict.Standing.ACCEPTED;
    }

    /** Whether it is open, and a finding that stands tells of it. It then counts as examined, although not as tested. */
    boolean isReported(InterfaceVerdict door) {
        return door.status() == Status.UNEXAMINED
                && door.state() == State.EXPOSED
                && door.findings().stream()
                        .flatMap(key -> assessment().findingVerdict(key).stream())
                        .anyMatch(ReportData::isDefect);
    }

    /** A finding's date, flagged where it lies before the report's own. */
    Text due(Finding finding) {
        LocalDate due = finding.due();
        return due == null
                ? Text.EMPTY
                : Text.join(
                        " ",
                        Arrays.asList(
                                English.shortDay(due),
                                due.isBefore(LocalDate.ofInstant(handOver.issued(), ZoneOffset.UTC))
                                        ? Marks.wanting("Overdue")
                                        : null));
    }

    /** Those of one status, the exposed before the unknown, and each by its reach. */
    List<InterfaceVerdict> interfaces(Status status) {
        return assessment().interfaces().stream()
                .filter(verdict -> verdict.status() == status)
                .sorted(Matrix.WORST_FIRST)
                .toList();
    }

    /** An assessment of release 1 or 2 has none. */
    boolean hasProtections() {
        return !assessment().protections().isEmpty();
    }

    /** Whether it belongs only to protections that the claim leaves out. */
    boolean isUnclaimed(InterfaceVerdict verdict) {
        return !verdict.blocking()
                && !verdict.protections().isEmpty()
                && assessment().protections().stream()
                        .filter(ProtectionVerdict::claimed)
                        .noneMatch(claimed -> verdict.protections().contains(claimed.key()));
    }

    List<LeadVerdict> leads(LeadVerdict.Origin origin) {
        return assessment().leads().stream()
                .filter(lead -> lead.origin() == origin)
                .toList();
    }

    List<LeadVerdict> unreviewedAdvisories() {
        return leads(LeadVerdict.Origin.ADVISORY).stream()
                .filter(LeadVerdict::awaitsReview)
                .toList();
    }

    boolean severalWorkloads() {
        return assessment().byWorkload().size() > 1;
    }

    /** The workloads in which it stands as its verdict says; empty where only one is assessed. */
    String whoHas(InterfaceVerdict verdict) {
        return severalWorkloads() ? workloads(Matrix.workloadsOf(verdict, assessment())) : "";
    }

    String workloads(List<String> names) {
        if (names.size() > 2 && names.size() == assessment().byWorkload().size()) {
            return "all " + English.count(names.size(), "workload");
        }
        return names.size() > 3
                ? String.join(", ", names.subList(0, 2)) + " and " + (names.size() - 2) + " more"
                : English.list(names);
    }
}
