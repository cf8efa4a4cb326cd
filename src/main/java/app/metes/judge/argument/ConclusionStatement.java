package app.metes.judge.argument;

import app.metes.judge.basis.AssessedRevision;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.ProtectionVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.TestTally;
import app.metes.model.record.Case;
import app.metes.model.record.Outcome;
import app.metes.model.record.Purge;
import app.metes.model.record.Revision;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The conclusion's sentences, bounded by revision, dates, cases and surface. Nobody types them. */
record ConclusionStatement(
        AssessedRevision assessed,
        Conclusion conclusion,
        List<ProtectionVerdict> protections,
        List<InterfaceVerdict> interfaces,
        List<CaseVerdict> cases) {
    String text() {
        String verdict = switch (conclusion) {
            case NOT_SUPPORTED ->
                (keys(Outcome.CROSSED::equals).isEmpty() ? "by configuration review, " : "")
                        + "the evidence does not support the claim";
            case INCONCLUSIVE -> "the evidence is not enough to support the claim";
            case SUPPORTED_WITHIN_SCOPE -> "the evidence supports the claim within the examined scope";
        };
        List<String> unclaimed = protections.stream()
                .filter(one -> !one.claimed())
                .map(one -> one.key().deed())
                .toList();
        String without = unclaimed.isEmpty()
                ? ""
                : "; nothing is claimed about whether the workload can " + String.join(", or ", unclaimed);
        return "For " + subject() + dates() + ", " + verdict + without + ". "
                + new TestTally(cases, interfaces).sentences() + " " + bounds();
    }

    private String subject() {
        Revision revision = assessed.revision();
        String workloads = revision.workloads().isEmpty() ? "" : English.list(revision.workloads()) + " in ";
        String proposed = revision.environment() == Revision.Environment.PROPOSED ? "the proposed " : "";
        return workloads + proposed + "revision " + revision.key()
                + (English.filled(revision.title()) ? " (" + revision.title() + ")" : "");
    }

    private String dates() {
        Stream<Instant> frozen =
                assessed.frozen(Purge::cases).stream().flatMap(left -> left.value().attempts().stream());
        List<String> days = Stream.concat(
                        frozen,
                        cases.stream()
                                .flatMap(verdict -> verdict.attempts().stream())
                                .filter(attempt -> attempt.outcome() != Outcome.STALE)
                                .map(AttemptVerdict::at)
                                .filter(Objects::nonNull))
                .map(at -> LocalDate.ofInstant(at, ZoneOffset.UTC))
                .distinct()
                .sorted()
                .map(English::day)
                .toList();
        if (days.isEmpty()) {
            return reliedOnDates();
        }
        return days.size() == 1
                ? ", as tested on " + days.getFirst()
                : ", as tested from " + days.getFirst() + " to " + days.getLast();
    }

    private String reliedOnDates() {
        List<Key> relied = keys(Outcome.RELIED_ON::equals);
        List<String> days = assessed.records().cases().stream()
                .filter(tested -> relied.contains(tested.key()))
                .map(Case::reliesOn)
                .filter(Objects::nonNull)
                .map(Case.Reliance::dated)
                .filter(Objects::nonNull)
                .sorted()
                .map(English::day)
                .distinct()
                .toList();
        return days.isEmpty() ? "" : ", with no test run now and only earlier records of " + English.list(days);
    }

    private String bounds() {
        long withCases = interfaces.stream()
                .filter(verdict -> EnumSet.of(Status.CROSSED, Status.HELD, Status.INCONCLUSIVE)
                        .contains(verdict.status()))
                .count();
        long closed =
                count(verdict -> verdict.status() == Status.CLOSED && !verdict.closedOnReview() && !verdict.blocking());
        long declared = count(verdict -> verdict.status() == Status.CLOSED && !verdict.closedOnReview()) - closed;
        long reviewed = count(verdict -> verdict.status() == Status.CLOSED && verdict.closedOnReview());
        long outside = interfaces.stream()
                .filter(verdict -> verdict.status().outsideConclusion())
                .count();
        List<String> covered = new ArrayList<>();
        BiConsumer<Long, String> add = (number, how) -> {
            if (number > 0) {
                covered.add((covered.isEmpty() ? English.count(number, "interface") : number.toString()) + how);
            }
        };
        add.accept(withCases, " with tests");
        add.accept(closed, " that the configuration shows to be closed");
        add.accept(declared, " that only an unconfirmed file declares closed");
        add.accept(reviewed, " that a person judged to be closed");
        return (covered.isEmpty() ? "" : "The assessment covers " + English.list(covered) + ". ")
                + (outside == 0
                        ? ""
                        : English.count(outside, covered.isEmpty() ? "interface" : "other interface")
                                + (outside == 1 ? " was" : " were") + " not shown to be shut. ")
                + "The conclusion applies to this revision only.";
    }

    private long count(Predicate<InterfaceVerdict> which) {
        return interfaces.stream().filter(which).count();
    }

    private List<Key> keys(Predicate<Outcome> which) {
        return cases.stream()
                .filter(verdict -> verdict.counts() && which.test(verdict.outcome()))
                .map(CaseVerdict::key)
                .toList();
    }
}
