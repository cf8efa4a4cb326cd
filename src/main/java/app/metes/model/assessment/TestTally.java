package app.metes.model.assessment;

import app.metes.model.English;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Outcome;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the tests that count came to, told one way everywhere. Only one that ran on this revision is said to have run. */
public final class TestTally {
    private enum Result {
        CROSSED,
        HELD,
        REFUSED,
        UNCLEAR,
        RELIED_ON,
        NOT_RUN,
        NOT_NEEDED
    }

    private final Set<InterfaceKey> closed;
    private final boolean oneHolds;
    private final Map<Result, Long> counts;

    public TestTally(List<CaseVerdict> cases, List<InterfaceVerdict> interfaces) {
        closed = interfaces.stream()
                .filter(door -> door.status() == Status.CLOSED && !door.blocking() && !door.closedOnReview())
                .map(InterfaceVerdict::key)
                .collect(Collectors.toSet());
        oneHolds = cases.stream().anyMatch(test -> test.counts() && test.holds());
        counts = cases.stream()
                .filter(CaseVerdict::counts)
                .collect(Collectors.groupingBy(
                        this::resultOf, () -> new EnumMap<>(Result.class), Collectors.counting()));
    }

    /** Whether it showed nothing either way of a door that the configuration closes. A claim needs one test that holds, so until then a planned one is needed. */
    public boolean isNeedless(CaseVerdict test) {
        return test.counts()
                && !test.holds()
                && (oneHolds || test.outcome() != Outcome.NOT_RUN)
                && test.outcome() != Outcome.CROSSED
                && test.outcome() != Outcome.CONFLICTING
                && closed.contains(test.interfaceKey());
    }

    /** Such as "Six tests were run, and all held." */
    public String sentences() {
        return Stream.of(
                        run(),
                        told(
                                Result.RELIED_ON,
                                "result",
                                "comes from an earlier record, and was not retested",
                                "come from earlier records, and were not retested"),
                        told(Result.NOT_RUN, "test", "is planned, and has not run", "are planned, and have not run"),
                        told(
                                Result.NOT_NEEDED,
                                "planned test",
                                "is not needed, because its door is closed",
                                "are not needed, because their doors are closed"))
                .filter(English::filled)
                .collect(Collectors.joining(" "));
    }

    private String run() {
        List<Result> results = counts.keySet().stream()
                .filter(result -> result.compareTo(Result.UNCLEAR) <= 0)
                .toList();
        long run = results.stream().mapToLong(this::count).sum();
        if (run == 0) {
            return count(Result.NOT_NEEDED) == 0 ? "No test was run." : "No test gave a result.";
        }
        String opening = counted(run, "test") + (run == 1 ? " was run" : " were run");
        return results.size() == 1
                ? opening + ", and " + (run == 1 ? "it " : run == 2 ? "both " : "all ") + did(results.getFirst()) + "."
                : opening + ": "
                        + English.list(results.stream()
                                .map(result -> English.number(count(result)) + " " + did(result))
                                .toList())
                        + ".";
    }

    private String did(Result result) {
        return switch (result) {
            case CROSSED -> "got through";
            case HELD -> "held";
            case REFUSED -> count(result) == 1 ? "was refused but holds nothing" : "were refused but hold nothing";
            default -> "gave no clear result";
        };
    }

    private String told(Result result, String noun, String one, String several) {
        long count = count(result);
        return count == 0 ? "" : counted(count, noun) + " " + (count == 1 ? one : several) + ".";
    }

    private static String counted(long count, String noun) {
        return English.capitalised(English.number(count)) + " " + noun + (count == 1 ? "" : "s");
    }

    private long count(Result result) {
        return counts.getOrDefault(result, 0L);
    }

    private Result resultOf(CaseVerdict test) {
        return isNeedless(test)
                ? Result.NOT_NEEDED
                : switch (test.outcome()) {
                    case CROSSED -> Result.CROSSED;
                    case RELIED_ON -> test.holds() ? Result.RELIED_ON : Result.NOT_RUN;
                    case NOT_RUN, STALE -> Result.NOT_RUN;
                    default -> test.holds() ? Result.HELD : test.outcome().holds() ? Result.REFUSED : Result.UNCLEAR;
                };
    }
}
