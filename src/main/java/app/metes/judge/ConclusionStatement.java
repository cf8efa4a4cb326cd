package app.metes.judge;

import app.metes.judge.basis.AssessedRevision;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.AttemptVerdict;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.record.Case;
import app.metes.model.record.Outcome;
import app.metes.model.record.Purge;
import app.metes.model.record.Revision;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The conclusion's sentences, bounded by revision, dates, cases and surface. Nobody types them. */
record ConclusionStatement(
        AssessedRevision assessed, Conclusion conclusion, List<InterfaceVerdict> interfaces, List<CaseVerdict> cases) {
    String text() {
        String verdict = switch (conclusion) {
            case NOT_SUPPORTED ->
                "the evidence does not support the claim"
                        + (keys(Outcome.CROSSED::equals).isEmpty() ? ", by configuration review" : "");
            case INCONCLUSIVE -> "the evidence is not enough to support the claim";
            case SUPPORTED_WITHIN_SCOPE -> "the evidence supports the claim within the examined scope";
        };
        return "For " + subject() + dates() + ", " + verdict + ". " + tally() + " " + bounds();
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
                                .map(AttemptVerdict::at)
                                .filter(Objects::nonNull))
                .sorted()
                .map(English::day)
                .distinct()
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
                .map(day -> English.day(day.atStartOfDay(ZoneOffset.UTC).toInstant()))
                .distinct()
                .toList();
        return days.isEmpty() ? "" : ", going by records of " + English.list(days);
    }

    private String tally() {
        List<Key> crossed = keys(Outcome.CROSSED::equals);
        List<Key> relied = keys(Outcome.RELIED_ON::equals);
        int held = keys(Outcome::holds).size();
        int incomplete = keys(Outcome::incomplete).size();
        int total = crossed.size() + held + incomplete;
        if (total == 0) {
            return "No case counts towards it.";
        }
        List<String> parts = new ArrayList<>();
        if (!crossed.isEmpty()) {
            parts.add(crossed.size() + " crossed the boundary (" + English.list(crossed) + ")");
        }
        if (held > 0) {
            parts.add(held + " held"
                    + (relied.isEmpty() ? "" : " (" + English.list(relied) + " on earlier records, not retested)"));
        }
        if (incomplete > 0) {
            parts.add(incomplete + (incomplete == 1 ? " is" : " are") + " incomplete");
        }
        return "Of " + English.count(total, "case") + ", " + English.list(parts) + ".";
    }

    private String bounds() {
        long withCases = interfaces.stream()
                .filter(verdict -> EnumSet.of(Status.CROSSED, Status.HELD, Status.INCONCLUSIVE)
                        .contains(verdict.status()))
                .count();
        long closed = interfaces.stream()
                .filter(verdict -> verdict.status() == Status.CLOSED)
                .count();
        long outside = interfaces.stream()
                .filter(verdict -> verdict.status().outsideConclusion())
                .count();
        return "This covers " + English.count(withCases, "interface") + " with cases and " + closed
                + " closed by configuration review. It says nothing of "
                + (outside == 0 ? "" : "the " + outside + " unexamined, assumed, excluded or permitted, or of ")
                + "any other revision.";
    }

    private List<Key> keys(Predicate<Outcome> which) {
        return cases.stream()
                .filter(verdict -> verdict.counts() && which.test(verdict.outcome()))
                .map(CaseVerdict::key)
                .toList();
    }
}
